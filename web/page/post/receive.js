import { Refusal, ask } from '../api.js';
import { Game } from '../game/game.js';
import { storedGames } from '../game/store.js';
import { t } from '../language/language.js';
import { Table } from '../play/table.js';
import { BadLink, readFragment } from './link.js';

/** @import {Reading} from '../types.js' */

/** @param {string} fragment */
async function gameIn(fragment) {
  const { pgn, thread, people, offer, reason } = await readFragment(fragment);
  /** @type {Reading} */
  const { games } = await ask('read', { text: pgn });
  const [{ record, message }] = games;
  if (message) throw new Refusal(message);
  if (!record || games.length > 1) throw new BadLink('link.damaged');
  const game = new Game(record, people ? { engine: null, level: 1, seed: 0, clock: null, matchTime: null } : null);
  game.cursor = game.head;
  const { side, result } = await Table.load(game);
  if (game.ending) game.ending = result === '*' ? { ...game.ending, reason } : null;
  // An offer or a resignation may come with no new move.
  const ownSide = offer ? (offer === 'white' ? 'black' : 'white') : side;
  game.company = { thread, ownSide: people ? ownSide : null, drawOffer: people ? offer : null, wantsHelp: false };
  game.flipped = game.company.ownSide === 'black';
  return game;
}

/** @param {Game} game */
async function startOf(game) {
  await Table.load(game);
  const { fen } = await ask('position', game.request(game.root));
  return JSON.stringify([game.variant, game.rulebook?.variant.definition, game.rulebook?.rules, fen]);
}

/**
 * Whether `later` has all the moves of `earlier`, and its ending if it has one.
 * @param {Game} later
 * @param {Game} earlier
 */
function goesOnFrom(later, earlier) {
  const [long, short] = [later.mainLine, earlier.mainLine];
  if (!short.every(({ move }, at) => move?.uci === long[at]?.move?.uci)) return false;
  return !earlier.ending || (long.length === short.length && later.ending?.result === earlier.ending.result);
}

/**
 * @param {Game} kept
 * @param {Game} sent
 */
function extend(kept, sent) {
  const news = sent.mainLine.slice(kept.mainLine.length);
  for (const { move, comment, marks } of news) {
    const ply = move && kept.extend(move);
    if (ply && comment) ply.comment = comment;
    if (ply && marks.length > 0) ply.marks = marks;
  }
  kept.ending ??= sent.ending;
  // A player who opens a link of their own learns nothing about their side.
  if (news.length > 0) kept.company.ownSide ??= sent.company.ownSide;
  kept.company.drawOffer = kept.ending ? null : (sent.company.drawOffer ?? kept.company.drawOffer);
  if (kept.play && news.length > 0) kept.analysing = false;
  return news.length;
}

/**
 * Opens the game in a link. Throws BadLink or a Refusal, or aborts, and then changes nothing.
 * @param {Table} table
 * @param {string} fragment
 * @param {AbortSignal} [signal]
 */
export async function openLink(table, fragment, signal) {
  const sent = await gameIn(fragment);
  const start = await startOf(sent);
  const thread = storedGames()
    .filter(({ company, id }) => (company?.thread ?? id) === sent.company.thread)
    .map((stored) => Game.restore(stored))
    .sort((a, b) => b.mainLine.length - a.mainLine.length);
  const starts = await Promise.all(thread.map(startOf));
  const alike = thread.filter((_, at) => starts[at] === start);
  const ahead = alike.find((kept) => goesOnFrom(kept, sent) && !goesOnFrom(sent, kept));
  const behind = ahead ? undefined : alike.find((kept) => goesOnFrom(sent, kept));
  const count = behind ? extend(behind, sent) : 0;
  const game = ahead ?? behind ?? sent;
  game.cursor = game.head;
  const remark = ahead ? 'link.older' : behind ? count > 0 && 'link.extends' : thread.length > 0 && 'link.differs';
  await table.open(game, { remarks: remark ? [() => t(remark, { count })] : [], signal });
  table.save();
}
