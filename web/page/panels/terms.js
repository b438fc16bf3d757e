import { listen } from '../api.js';
import { connection } from '../connection.js';
import { byId, fill, html, whenChanged } from '../dom.js';
import { capitalised, language, say, t } from '../language/language.js';
import { Errand } from '../play/errand.js';
import { pawns } from './words.js';

/** @import {Table} from '../play/table.js' */
/** @import {Evaluation} from '../types.js' */

/** The smallest lead, in centipawns, that fills a bar. */
const FULL_BAR = 100;

/**
 * The evaluation term by term.
 * @param {Table} table
 */
export function showTerms(table) {
  const asking = new Errand((error) => table.complain(error));

  /** @param {Evaluation} evaluation */
  const draw = ({ terms, total }) => {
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
  const update = () => {
    const { game, position } = table;
    asking.stop();
    if (game.isUnaided) fill(byId('terms'), html('p', { class: 'empty' }, t('noHelp')));
    else if (!byId('terms').hidden && position === game.cursor.position)
      asking.start(position, (signal) => listen('evaluation', game.request(game.cursor), signal, draw));
  };
  const inputs = () => [
    table.position,
    table.game.cursor,
    table.game.isUnaided,
    byId('terms').hidden,
    connection.withoutNetwork,
    language,
  ];
  table.on('change', whenChanged(inputs, update));
}
