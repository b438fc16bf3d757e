import { html, svg } from '../dom.js';
import { t } from '../language/language.js';
import { kindOf, piecePicture } from '../pieces.js';

/** @import {Side, Stride, Variant} from '../types.js' */

/** Squares on each side of the piece. No leap in Betza's notation is longer. */
const REACH = 3;
const SIZE = 2 * REACH + 1;

/** @typedef {{x: number, y: number, moves: boolean, captures: boolean, initial: boolean, lame: boolean}} Spot */

/**
 * Where the strides lead on an empty board. A hopper is given a piece to jump, next to it.
 * @param {Stride[]} strides
 * @param {number} facing 1 for up the screen, or -1.
 */
function trace(strides, facing) {
  /** @type {Map<string, Spot>} */
  const spots = new Map();
  const hurdles = [];
  const rays = [];
  for (const { files, ranks, range, mode, moves, captures, initial } of strides) {
    const at = (/** @type {number} */ leaps) => ({ x: facing * files * leaps, y: -facing * ranks * leaps });
    const hops = mode === 'cannon' || mode === 'grasshopper';
    const fitting = Math.floor(REACH / Math.max(Math.abs(files), Math.abs(ranks)));
    const most = mode === 'grasshopper' ? 2 : range;
    if (hops) hurdles.push(at(1));
    if (most > fitting) rays.push(at(fitting + 1));
    for (let leaps = hops ? 2 : 1; leaps <= Math.min(most, fitting); leaps += 1) {
      const old = spots.get(JSON.stringify(at(leaps)));
      spots.set(JSON.stringify(at(leaps)), {
        ...at(leaps),
        moves: moves || Boolean(old?.moves),
        captures: captures || Boolean(old?.captures),
        initial: initial && (old?.initial ?? true),
        lame: mode === 'lame' && (old?.lame ?? true),
      });
    }
  }
  return { spots: [...spots.values()], hurdles, rays };
}

/** @param {Spot} spot */
const useOf = ({ moves, captures }) => (moves && captures ? 'both' : moves ? 'move' : 'capture');

/** @param {Spot} spot */
function sign(spot) {
  const { x, y, moves, initial } = spot;
  const attributes = { class: `spot ${useOf(spot)}`, opacity: initial && 0.5, transform: `translate(${x} ${y})` };
  return moves
    ? svg('circle', { ...attributes, r: 0.24 })
    : svg('path', { ...attributes, d: 'M-.24-.24l.48.48m0-.48l-.48.48' });
}

/**
 * How a piece moves, drawn from its definition, and the key to the signs.
 * @param {Variant} variant
 * @param {{side: Side, letter: string, power?: string | null}} piece
 * @param {number} facing
 */
export function moveDiagram(variant, { side, letter, power }, facing = 1) {
  const given = kindOf(variant, power ?? letter).strides;
  // In a game with goals nothing is ever captured.
  const strides = variant.hasScore ? given.map((stride) => ({ ...stride, captures: false })) : given;
  const { spots, hurdles, rays } = trace(strides, facing);
  const corner = -REACH - 0.5;
  const darkSquares = Array.from({ length: SIZE * SIZE }, (_, at) =>
    at % 2 ? `M${corner + (at % SIZE)} ${corner + Math.floor(at / SIZE)}h1v1h-1z` : '',
  );
  const drawing = svg(
    'svg',
    { viewBox: `${corner} ${corner} ${SIZE} ${SIZE}`, 'aria-hidden': 'true' },
    svg('path', { class: 'dark', d: darkSquares.join('') }),
    ...rays.map(({ x, y }) => svg('path', { class: 'ray', d: `M0 0L${x} ${y}` })),
    ...hurdles.map(({ x, y }) => svg('rect', { class: 'hurdle', x: x - 0.36, y: y - 0.36, width: 0.72, height: 0.72 })),
    ...spots.map(sign),
  );
  const keys = [
    ...new Set(spots.map(useOf)),
    rays.length > 0 && 'ray',
    hurdles.length > 0 && 'hurdle',
    spots.some(({ lame }) => lame) && 'lame',
    spots.some(({ initial }) => initial) && 'initial',
  ];
  return {
    figure: html('div', { class: 'move-diagram', 'data-letter': letter }, drawing, piecePicture(variant, side, letter)),
    legend: html('ul', { class: 'legend' }, ...keys.map((key) => key && html('li', {}, t(`sign.${key}`)))),
  };
}
