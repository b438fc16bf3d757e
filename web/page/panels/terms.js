import { byId, fill, html, whenChanged } from '../dom.js';
import { capitalised, language, say, t } from '../language/language.js';
import { pawns } from './words.js';

/** @import {Table} from '../play/table.js' */

/** The smallest lead, in centipawns, that fills a bar. */
const FULL_BAR = 100;

/**
 * The evaluation term by term.
 * @param {Table} table
 */
export function showTerms(table) {
  const draw = () => {
    if (table.game.isUnaided) return fill(byId('terms'), html('p', { class: 'empty' }, t('noHelp')));
    const { terms, total } = table.position.evaluation;
    const scale = Math.max(FULL_BAR, ...terms.map(({ white, black }) => Math.abs(white - black)));
    const plain = (/** @type {number} */ value) => html('td', { class: 'muted' }, pawns(value).replace('+', ''));
    const rows = terms.map(({ label, white, black }) => {
      const bar = html('span', { class: `lead ${white >= black ? 'white' : 'black'}` });
      bar.style.setProperty('--size', String(Math.abs(white - black) / scale));
      const title = html('th', { scope: 'row' }, capitalised(say(label)));
      return html(
        'tr',
        {},
        title,
        plain(white),
        plain(black),
        html('td', {}, pawns(white - black)),
        html('td', {}, bar),
      );
    });
    const headings = ['term', 'white', 'black', 'lead'].map((key) => html('th', { scope: 'col' }, t(key)));
    const sum = html('tr', {}, html('th', { colspan: 3 }, t('total')), html('td', {}, pawns(total)), html('td'));
    fill(
      byId('terms'),
      html(
        'table',
        {},
        html('thead', {}, html('tr', {}, ...headings, html('td'))),
        html('tbody', {}, ...rows),
        html('tfoot', {}, sum),
      ),
      html('p', { class: 'muted' }, t('termsHelp')),
    );
  };
  table.on(
    'change',
    whenChanged(() => [table.position, table.game.isUnaided, language], draw),
  );
}
