import { ask } from '../api.js';
import { exportedRecord } from '../game/export.js';
import { t } from '../language/language.js';
import { numberedMove, resultWords } from '../panels/words.js';
import { writeFragment } from './link.js';

/** @import {Game} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Line} from '../types.js' */

/**
 * A player's plans are not for the opponent's eyes.
 * @param {Game} game
 * @returns {Line}
 */
function playedLine(game) {
  const { comment, moves } = game.record().line;
  return { comment, moves: moves.slice(0, game.mainLine.length).map((move) => ({ ...move, variations: [] })) };
}

/**
 * Throws BadLink if the game is too long for one.
 * @param {Game} game
 */
export async function linkTo(game) {
  const people = game.isBetweenPeople;
  const record = exportedRecord(game, false);
  const { text } = await ask('pgn', people ? { ...record, line: playedLine(game) } : record);
  const { thread, drawOffer } = game.company;
  const letter = { pgn: text, thread, people, offer: drawOffer, reason: game.ending?.reason ?? '' };
  return location.origin + location.pathname + (await writeFragment(letter));
}

/**
 * What a post says: the last move, and any offer or result.
 * @param {Table} table
 */
export function postWords({ game, variant }) {
  const { head, outcome, company } = game;
  const parts = [
    head.move && numberedMove(variant, head.move),
    company.drawOffer && !outcome && t(`offers.${company.drawOffer}`),
    outcome && resultWords(variant, outcome.result),
  ];
  return parts.filter(Boolean).join(' · ');
}
