// Lines over and under the pieces, in units of one square.
import { svg } from '../dom.js';

/** @import {Layout} from './layout.js' */
/** @import {Match, Step} from '../types.js' */

/**
 * @param {Layout} layout
 * @param {string} square
 */
function centre(layout, square) {
  const { x, y } = layout.place(square);
  return { x: x + 0.5, y: y + 0.5 };
}

/**
 * @param {Layout} layout
 * @param {Match} match
 */
export function pitch(layout, match) {
  const { files, ranks } = layout;
  const { x } = centre(layout, match.goals.white);
  const boxes = `M${x - 1.5} 0v2h3V0M${x - 1.5} ${ranks}v-2h3v2`;
  const arcs = `M${x - 0.6} 2a.75 .75 0 0 0 1.2 0M${x - 0.6} ${ranks - 2}a.75 .75 0 0 1 1.2 0`;
  const corners = `M.3 0a.3 .3 0 0 1 -.3 .3M${files} .3a.3 .3 0 0 1 -.3 -.3
    M0 ${ranks - 0.3}a.3 .3 0 0 1 .3 .3M${files - 0.3} ${ranks}a.3 .3 0 0 1 .3 -.3`;
  return [
    svg('path', { class: 'chalk', d: `M0 ${ranks / 2}H${files}${boxes}${arcs}${corners}` }),
    svg('circle', { class: 'chalk', cx: x, cy: ranks / 2, r: 1.12 }),
    svg('path', { class: 'posts', d: `M${x - 0.46} 1v-.96h.92V1M${x - 0.46} ${ranks - 1}v.96h.92v-.96` }),
  ];
}

/**
 * The ball's path, with the number of each kick where it began.
 * @param {Layout} layout
 * @param {Step[]} steps
 */
export function kickTrail(layout, steps) {
  const kicks = steps.filter((step) => step.kick).map(({ from, to }) => [centre(layout, from), centre(layout, to)]);
  return [
    ...kicks.map(([from, to]) => svg('path', { class: 'kick', d: `M${from.x} ${from.y}L${to.x} ${to.y}` })),
    ...kicks.map(([{ x, y }], index) =>
      svg(
        'g',
        { class: 'kick-number', transform: `translate(${x} ${y}) scale(.01)` },
        svg('circle', { r: 17 }),
        svg('text', { y: 8 }, String(index + 1)),
      ),
    ),
  ];
}

/**
 * One arrow for each step of a turn.
 * @param {Layout} layout
 * @param {Step[]} steps
 * @param {'best' | 'other'} rank
 */
export function arrows(layout, steps, rank) {
  const half = rank === 'best' ? 0.085 : 0.055;
  const head = half * 2.9;
  const shapes = steps.map((step) => {
    const from = centre(layout, step.from);
    const to = centre(layout, step.to);
    const tip = Math.hypot(to.x - from.x, to.y - from.y) - 0.08;
    const neck = tip - head * 1.5;
    const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    return svg('path', {
      class: step.kick ? 'by-ball' : undefined,
      d: `M.25 ${half}a${half} ${half} 0 0 1 0 ${-2 * half}H${neck}V${-head}L${tip} 0L${neck} ${head}V${half}z`,
      transform: `translate(${from.x} ${from.y}) rotate(${angle})`,
    });
  });
  return svg('g', { class: `arrow ${rank}` }, ...shapes);
}
