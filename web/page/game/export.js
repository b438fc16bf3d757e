import { SIDES } from '../pieces.js';

/** @import {GameRecord, RecordedMove} from '../types.js' */
/** @import {Game} from './game.js' */

/**
 * In the form that `gambeta analyse` writes, and replacing what it wrote.
 * @param {RecordedMove} move
 * @returns {RecordedMove}
 */
function withReview({ review, ...move }) {
  if (!review) return move;
  const { score, mark, better } = review;
  const value = score.mate === undefined ? ((score.cp ?? 0) / 100).toFixed(2) : `#${score.mate}`;
  const words = (move.comment ?? '').replace(/\[%eval [^\]]*\]/, '');
  const variations = move.variations ?? [];
  const isNew = better && !variations.some((line) => line.moves[0].uci === better[0].uci);
  return {
    ...move,
    comment: score.mate === 0 ? words : `[%eval ${value}] ${words}`,
    marks: move.marks ?? (mark ? [mark] : []),
    variations: isNew ? [...variations, { moves: better }] : variations,
  };
}

/**
 * The game as it should be written in PGN.
 * @param {Game} game
 * @param {boolean} reviewed
 * @returns {GameRecord}
 */
export function exportedRecord(game, reviewed) {
  const record = game.record();
  const { play, ending } = game;
  const tags = [...record.tags];
  const engine = SIDES.findIndex((side) => side === play?.engine);
  if (engine >= 0) tags.push({ name: ['White', 'Black'][engine], value: `Gambeta level ${play?.level}` });
  if (play?.clock)
    tags.push({ name: 'TimeControl', value: `${play.clock.start / 1000}+${play.clock.increment / 1000}` });
  if (ending?.reason === 'time') tags.push({ name: 'Termination', value: 'time forfeit' });
  return {
    ...record,
    tags,
    line: reviewed ? { ...record.line, moves: record.line.moves.map(withReview) } : record.line,
  };
}
