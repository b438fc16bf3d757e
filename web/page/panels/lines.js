import { byId, fill, html, promptButton, setText, whenChanged } from '../dom.js';
import { language, t } from '../language/language.js';
import { notation } from '../pieces.js';
import { LINES } from '../play/analyst.js';
import { numberedMove, resultText, scoreText } from './words.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */
/** @import {BestLine} from '../types.js' */

/** @type {Record<string, number>} */
const POINTS = { '1-0': 1, '0-1': 0, '1/2-1/2': 0.5 };

/**
 * A click on a move plays the line as far as that move.
 * @param {Table} table
 * @param {BestLine | undefined} line
 * @param {number} rank
 */
function lineRow(table, line, rank) {
  // While a new search starts, the row holds the keyboard's place.
  if (!line) return html('li', { tabindex: -1, 'data-key': `${rank}-0` });
  const moves = line.moves.map((move, index) =>
    promptButton(
      { tabindex: index === 0 ? 0 : -1, 'data-key': `${rank}-${index}` },
      () => table.play(table.game.cursor, ...line.moves.slice(0, index + 1)),
      index === 0 || move.side === 'white' ? numberedMove(table.variant, move) : notation(table.variant, move.san),
    ),
  );
  const leader = line.score.points >= 0.5 ? 'white' : 'black';
  return html('li', {}, html('span', { class: `score ${leader}` }, scoreText(line.score)), html('div', {}, ...moves));
}

/**
 * The evaluation bar and the best lines.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showLines(table, analyst) {
  const bar = byId('eval-bar');
  byId('deeper').onclick = () => analyst.goDeeper();
  const drawLines = whenChanged(
    () => [analyst.report, language],
    () =>
      fill(byId('lines'), ...Array.from({ length: LINES }, (_, at) => lineRow(table, analyst.report?.lines[at], at))),
  );

  function draw() {
    const { report, search } = analyst;
    const { result } = table.position;
    const score = report?.lines[0]?.score ?? table.game.cursor.review?.score;
    const text = result !== '*' ? resultText(table.variant, result) : score ? scoreText(score) : '…';
    const points = POINTS[result] ?? score?.points;
    // With no news the bar stays where it was, rather than bouncing through the middle.
    if (points !== undefined) {
      bar.style.setProperty('--white', String(points));
      bar.setAttribute('aria-valuenow', String(Math.round(points * 100)));
    }
    bar.setAttribute('aria-valuetext', text);
    bar.classList.toggle('flipped', table.game.flipped);
    setText(byId('main-score'), text);
    const speed = report?.time ? t('speed', { speed: Math.round(report.nodes / report.time) }) : '';
    const effort = report?.depth ? [t('depth', { depth: report.depth }), search.running && speed] : [];
    setText(byId('effort'), effort.filter(Boolean).join(' · '));
    byId('deeper').hidden = !report?.depth || search.running || report.lines[0]?.score.mate !== undefined;
    byId('engine').classList.toggle('working', search.running);
    drawLines();
  }
  table.on('change', draw);
  table.on('advice', draw);
}
