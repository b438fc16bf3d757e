import { Refusal, ask } from '../api.js';
import { chosen } from '../dialogs/question.js';
import { Game, newCompany } from '../game/game.js';
import { storedGames } from '../game/store.js';
import { t } from '../language/language.js';
import { numberedMove } from '../panels/words.js';
import { Table } from '../play/table.js';
import { BadLink, readFragment } from './link.js';
import { BEARINGS, adopt, bearingOn, sharedPlies } from './merge.js';

/** @import {Move, Reading} from '../types.js' */

/** @param {string} fragment */
async function postIn(fragment) {
  const { pgn, thread, people, offer, reason, stamp, message: said } = await readFragment(fragment);
  /** @type {Reading} */
  const { games } = await ask('read', { text: pgn });
  const [{ record, message }] = games;
  if (message) throw new Refusal(message);
  if (!record || games.length > 1) throw new BadLink('link.damaged');
  const sent = new Game(record, people ? { engine: null, level: 1, seed: 0, clock: null, matchTime: null } : null);
  sent.cursor = sent.head;
  const { result } = await Table.load(sent);
  if (sent.ending) sent.ending = result === '*' ? { ...sent.ending, reason } : null;
  // A link cannot tell who opens it, so the side is left for the player to say.
  sent.company = { ...newCompany(thread), ...(people && { isByPost: true, drawOffer: offer, stamp, heard: stamp.at }) };
  return { sent, said };
}

/** @param {Game} game */
const progressOf = ({ mainLine, ending, company }) => mainLine.length + (ending ? 0.5 : company.drawOffer ? 0.25 : 0);

/**
 * The latest of the posts that can be read, and the fault of one that cannot.
 * @param {string[]} fragments
 */
async function latestPost(fragments) {
  const attempts = await Promise.allSettled(fragments.map(postIn));
  const fault = attempts.findLast((attempt) => attempt.status === 'rejected')?.reason;
  const post = attempts
    .flatMap((attempt) => (attempt.status === 'fulfilled' ? [attempt.value] : []))
    .sort(({ sent: a }, { sent: b }) => a.company.stamp.at - b.company.stamp.at || progressOf(a) - progressOf(b))
    .at(-1);
  if (!post) throw fault;
  return { ...post, fault };
}

/** @param {Game} game */
async function startOf(game) {
  await Table.load(game);
  const { fen } = await ask('position', game.request(game.root));
  return JSON.stringify([game.variant, game.rulebook?.variant.definition, game.rulebook?.rules, fen]);
}

/**
 * Copies of the games here that a link is about, the most alike first.
 * @param {Game} onShow It may have changes that the store has refused.
 * @param {Game} sent
 */
async function copiesOf(onShow, sent) {
  const thread = [onShow.stored(), ...storedGames().filter(({ id }) => id !== onShow.id)]
    .filter(({ company }) => company.thread === sent.company.thread)
    .map((stored) => Game.restore(stored))
    .filter((kept) => kept.isBetweenPeople === sent.isBetweenPeople);
  const [start, ...starts] = await Promise.all([sent, ...thread].map(startOf));
  return thread
    .map((kept) => ({ kept, bearing: bearingOn(kept, sent), shared: sharedPlies(kept, sent) }))
    .filter((_, at) => starts[at] === start)
    .sort((a, b) => BEARINGS.indexOf(a.bearing) - BEARINGS.indexOf(b.bearing) || b.shared - a.shared);
}

/**
 * A take-back needs the consent of both players, and so does its undoing.
 * @param {Table} table
 * @param {Game} sent
 * @param {'revives' | 'retracts'} bearing
 */
async function askToAdopt(table, sent, bearing) {
  const { id, company } = table.game;
  const { move } = (bearing === 'revives' ? sent : table.game).mainLine[sharedPlies(table.game, sent)];
  const question = t(`link.${bearing}`, { move: numberedMove(table.variant, /** @type {Move} */ (move)) });
  const answer = await chosen(question, { both: t('keepBoth'), accept: t('accept') });
  if (table.game.id !== id) return;
  if (answer === 'accept') await table.reshape(() => adopt(table.game, sent));
  if (answer !== 'both') return;
  sent.goByPost(company.ownSide);
  await table.open(sent, { remarks: [() => t('link.differs')] });
}

/**
 * Opens the game in the latest of some links. Throws BadLink or a Refusal, or aborts, and then changes nothing.
 * @param {Table} table
 * @param {string[]} fragments
 * @param {AbortSignal} [signal]
 */
export async function openLinks(table, fragments, signal) {
  const { sent, said, fault } = await latestPost(fragments);
  const [{ kept = sent, bearing = undefined, shared = 0 } = {}] = await copiesOf(table.game, sent);
  const count = sent.mainLine.length - shared;
  const isSame = count === 0 && progressOf(kept) === progressOf(sent);
  // With no news in the links that can be read, the damaged one was the reply.
  if (fault && bearing && (bearing === 'old' || isSame)) throw fault;

  const game = bearing === 'differs' ? sent : kept;
  const remarks = said ? [() => t('link.says', { message: said })] : [];
  if (bearing === 'old' && !isSame) remarks.push(() => t('link.older'));
  if (bearing === 'extends' && count > 0) remarks.push(() => t('link.extends', { count }));
  if (bearing === 'differs') remarks.push(() => t('link.differs'));
  if (bearing === 'extends') adopt(kept, sent);
  game.cursor = game.head;
  game.isUnsaved = true;
  await table.open(game, { remarks, signal });
  if (bearing === 'revives' || bearing === 'retracts') askToAdopt(table, sent, bearing);
}
