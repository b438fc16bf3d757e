import { MARK_SIGNS, isWon } from '../panels/words.js';
import { SIDES } from '../pieces.js';
import { FAULTS, summaryOf } from './summary.js';
import { withVerdict } from './tree.js';

/** @import {GameRecord, Line, RecordedMove} from '../types.js' */
/** @import {Game} from './game.js' */

/**
 * In the form that `gambeta analyse` writes, and replacing what it wrote.
 * @param {RecordedMove} move
 * @returns {RecordedMove}
 */
function withReview({ review, ...move }) {
  if (!review) return move;
  const { score, better, text } = review;
  const value = score.mate === undefined ? ((score.cp ?? 0) / 100).toFixed(2) : `#${score.mate}`;
  const earlier = /\[%eval [^\]]*\]( (Inaccuracy|Mistake|Blunder)\. .*? was better\.)?/;
  const words = `${text?.en ?? ''} ${(move.comment ?? '').replace(earlier, '')}`.trim();
  const variations = move.variations ?? [];
  const isNew = better && !variations.some((line) => line.moves[0].uci === better[0].uci);
  return {
    ...move,
    comment: score.mate === 0 || isWon(score) ? words : `[%eval ${value}] ${words}`,
    marks: withVerdict(move.marks ?? [], review),
    variations: isNew ? [...variations, { moves: better }] : variations,
  };
}

/**
 * The tags that `gambeta analyse` writes.
 * @param {Game} game
 */
function reviewTags(game) {
  const depths = game.mainLine.map(({ review }) => review?.depth ?? 0).sort((a, b) => a - b);
  const tags = SIDES.flatMap((side, at) => {
    const summary = summaryOf(game, side);
    if (!summary) return [];
    const name = ['White', 'Black'][at];
    const faults = FAULTS.map((mark, index) => `${summary.counts[index]} ${MARK_SIGNS[mark]}`);
    return [
      { name: `${name}Accuracy`, value: String(summary.accuracy) },
      { name: `${name}Faults`, value: faults.join(', ') },
    ];
  });
  return tags.length === 0 ? [] : [{ name: 'AnalysisDepth', value: String(depths[depths.length >> 1]) }, ...tags];
}

/**
 * @param {RecordedMove[]} moves
 * @returns {string}
 */
const movetext = (moves) =>
  moves
    .flatMap(({ number, side, san, comment, variations = [] }) => [
      `${number}${side === 'white' ? '.' : '...'} ${san}`,
      comment ?? [],
      variations.map((line) => `(${movetext(line.moves)})`),
    ])
    .flat()
    .join(' ');

/**
 * PGN has no place for tries that go on from the end of a game. They become a variation that repeats its last move,
 * or a comment if it has none.
 * @param {Line} tree
 * @param {number} length Of the main line.
 * @returns {Line}
 */
function withTriesAside(tree, length) {
  const [moves, tries] = [tree.moves.slice(0, length), tree.moves.slice(length)];
  const last = moves.pop();
  if (tries.length === 0) return tree;
  if (!last) return { comment: `${tree.comment ?? ''} Tried: ${movetext(tries)}`.trim(), moves };
  const { uci, san, side, number, variations = [] } = last;
  const aside = { moves: [{ uci, san, side, number }, ...tries] };
  return { ...tree, moves: [...moves, { ...last, variations: [...variations, aside] }] };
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
  const { clock } = game.timing;
  const judged = reviewed ? reviewTags(game) : [];
  const tags = [...record.tags.filter(({ name }) => !judged.some((tag) => tag.name === name)), ...judged];
  const engine = SIDES.findIndex((side) => side === play?.engine);
  if (engine >= 0) tags.push({ name: ['White', 'Black'][engine], value: `Gambeta level ${play?.level}` });
  if (clock) tags.push({ name: 'TimeControl', value: `${clock.start / 1000}+${clock.increment / 1000}` });
  if (ending?.reason === 'time') tags.push({ name: 'Termination', value: 'time forfeit' });
  const line = withTriesAside(record.line, game.mainLine.length);
  return { ...record, tags, line: reviewed ? { ...line, moves: line.moves.map(withReview) } : line };
}
