import { ask } from '../api.js';
import { exportedRecord } from '../game/export.js';
import { newCompany } from '../game/game.js';
import { preference } from '../game/store.js';
import { t } from '../language/language.js';
import { moveNumber, numberedMove, resultWords } from '../panels/words.js';
import { diagramOf } from '../picture.js';
import { writeFragment } from './link.js';

/** @import {Game} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Move} from '../types.js' */

/** Nobody else can reach a page that comes from the player's own machine. */
export const isLocal = /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

/**
 * The address of a page without its query and fragment, or nothing if the text is none.
 * @param {string} text
 */
export function pageAddress(text) {
  const url = URL.canParse(text) && new URL(text);
  return url && /^https?:$/.test(url.protocol) ? url.origin + url.pathname : '';
}

/** Where links lead. With nowhere, a link is only its fragment, which Import reads. */
export const siteAddress = () => pageAddress(isLocal ? (preference('site') ?? '') : location.href);

/**
 * The moves that were played and nothing else, as a player's plans are not for the opponent's eyes.
 * @param {Game} game
 */
const playedMoves = ({ mainLine }) => mainLine.map(({ move }) => /** @type {Move} */ (move));

/**
 * A link with notes is a game to look at, and never one to play on. Throws BadLink if the game is too long for a link.
 * @param {Game} game
 */
export async function linkTo(game, { withNotes = false, message = '' } = {}) {
  const record = exportedRecord(game, false);
  const { text } = await ask('pgn', withNotes ? record : { ...record, line: { moves: playedMoves(game) } });
  const people = game.isBetweenPeople && !withNotes;
  const { thread, drawOffer, stamp } = people ? game.company : newCompany(game.company.thread);
  const letter = { pgn: text, thread, people, offer: drawOffer, reason: game.ending?.reason ?? '', stamp, message };
  return siteAddress() + (await writeFragment(letter));
}

/**
 * The last move, and any offer or result.
 * @param {Table} table
 */
function news({ game, variant }) {
  const { head, outcome, company } = game;
  const parts = [
    head.move && numberedMove(variant, head.move),
    company.drawOffer && !outcome && t(`offers.${company.drawOffer}`),
    outcome && resultWords(variant, outcome.result),
  ];
  return parts.filter(Boolean).join(' · ');
}

/**
 * @typedef {object} Post
 * @property {string[]} paragraphs
 * @property {string} link Empty if it leads nowhere. The paragraphs then have its fragment.
 * @property {string} text All of it, for a plain text box.
 */

/**
 * With no site to link to, a post spells the game out, for a reader who has no Gambeta. Throws BadLink.
 * @param {Table} table
 * @param {string} message
 * @returns {Promise<Post>}
 */
export async function writePost(table, message) {
  const { game, variant } = table;
  const link = await linkTo(game, { message });
  const opening = [news(table), message].filter(Boolean);
  if (siteAddress()) return { paragraphs: opening, link, text: [...opening, link].join('\n') };

  const moves = playedMoves(game).map((move, at, all) => {
    const isNumbered = move.side === 'white' || all[at - 1]?.side !== 'white';
    return numberedMove(variant, move).slice(isNumbered ? 0 : moveNumber(move).length + 1);
  });
  const words = moves.length > 1 ? [...opening, moves.join(' ')] : opening;
  const board = (await diagramOf(game, game.head, [])).text.trimEnd();
  const code = t('post.code', { code: link });
  return { paragraphs: [...words, code], link: '', text: [...words, board, code].join('\n\n') };
}
