import { byId, fill, html, onPress, svg, whenChanged } from '../dom.js';
import { language, t } from '../language/language.js';
import { numberedMove, scoreText } from './words.js';

/** @import {Table} from '../play/table.js' */

const HEIGHT = 100;
const EDGE = 5;

/**
 * White's share of the point after each move, with a dot for each fault. A click goes to that move.
 * @param {Table} table
 */
export function showGraph(table) {
  const graph = byId('graph');
  const draw = whenChanged(
    () => [table.game, table.game.edits, table.game.cursor, language],
    () => {
      const plies = table.game.mainLine;
      graph.hidden = plies.length === 0;
      const pending = plies.findIndex((ply) => !ply.review);
      const known = plies
        .slice(0, pending < 0 ? undefined : pending)
        .map(({ review }, index) => ({
          x: index + 1,
          y: HEIGHT - EDGE - (review?.score.points ?? 0) * (HEIGHT - 2 * EDGE),
          mark: review?.mark,
        }));
      graph.setAttribute('aria-busy', String(pending >= 0));
      const curve = `M0 ${HEIGHT / 2}${known.map(({ x, y }) => `L${x} ${y}`).join('')}`;
      const cursor = plies.indexOf(table.game.cursor) + 1;
      const columns = plies.map((ply, index) => {
        const words = [
          ply.move && numberedMove(table.variant, ply.move),
          ply.review && scoreText(ply.review.score),
        ].join('  ');
        const column = svg('rect', { x: index + 0.5, width: 1, height: HEIGHT }, svg('title', {}, words));
        return onPress(column, () => table.show(ply));
      });
      fill(
        graph,
        pending >= 0 && html('small', {}, t('reviewing', { percent: Math.floor((100 * pending) / plies.length) })),
        svg(
          'svg',
          { viewBox: `0 0 ${plies.length} ${HEIGHT}`, preserveAspectRatio: 'none' },
          svg('path', { class: 'black-share', d: `${curve}V0H0z` }),
          svg('path', { class: 'white-share', d: `${curve}V${HEIGHT}H0z` }),
          svg('path', { class: 'level', d: `M0 ${HEIGHT / 2}H${plies.length}` }),
          svg('path', { class: 'cursor', d: `M${cursor} 0V${HEIGHT}` }),
          ...known.map(
            ({ x, y, mark }) => !!mark && svg('path', { class: 'dot', 'data-mark': mark, d: `M${x} ${y}h0` }),
          ),
          ...columns,
        ),
      );
    },
  );
  table.on('change', draw);
  table.on('advice', draw);
}
