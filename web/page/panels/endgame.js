import { listen } from '../api.js';
import { byId, fill, html, promptButton, whenChanged } from '../dom.js';
import { capitalised, explain, language, say } from '../language/language.js';
import { notation } from '../pieces.js';
import { Errand } from '../play/errand.js';

/** @import {Table} from '../play/table.js' */
/** @import {Message, TableVerdict} from '../types.js' */

/** No table has more. */
const MOST_MEN = 4;

/**
 * What the endgame tables say of the position under analysis, and of each of its moves.
 * @param {Table} table
 */
export function showEndgame(table) {
  const probing = new Errand((error) => table.complain(error));
  /** @type {{verdict: TableVerdict | null, warningMessages: Message[]} | null} */
  let answer = null;

  /** @param {TableVerdict['moves'][number]} choice */
  const row = ({ move, outcome, label }) =>
    promptButton(
      { class: outcome, 'data-key': move.uci },
      () => table.play(table.game.cursor, move),
      html('span', { class: 'san' }, notation(table.variant, move.san)),
      html('span', {}, capitalised(say(label))),
    );

  const draw = whenChanged(
    () => [answer, language],
    () => {
      const { verdict, warningMessages = [] } = answer ?? {};
      byId('endgame').hidden = !verdict && warningMessages.length === 0;
      fill(
        byId('endgame'),
        ...warningMessages.map(({ text }) => html('p', { class: 'notice' }, explain(text))),
        verdict && html('strong', {}, capitalised(say(verdict.label))),
        verdict && html('div', {}, ...verdict.moves.map(row)),
      );
    },
  );

  table.on('change', () => {
    const { game, position } = table;
    const isWanted = game.analysing && !game.isUnaided && position === game.cursor.position;
    if (!isWanted || probing.subject !== position) {
      probing.stop();
      answer = null;
    }
    if (isWanted && position.pieces.length <= MOST_MEN && position.result === '*') {
      probing.start(position, async (signal) => {
        await listen('tables', game.request(game.cursor), signal, (given) => (answer = given));
        draw();
      });
    }
    draw();
  });
}
