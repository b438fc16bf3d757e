import { listen } from '../api.js';
import { button, byId, fill, html, promptButton, whenChanged } from '../dom.js';
import { capitalised, explain, language, say, t } from '../language/language.js';
import { notation } from '../pieces.js';
import { Errand } from '../play/errand.js';

/** @import {Game} from '../game/game.js' */
/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */
/** @import {TableAnswer, TableVerdict} from '../types.js' */

/** No table has more. */
const MOST_MEN = 4;

/**
 * What the endgame tables say of the position under analysis and of each of its moves, or an offer to solve it.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showEndgame(table, analyst) {
  const probing = new Errand((error) => table.complain(error));
  const progress = html('progress');
  /** @type {TableAnswer | null} */
  let answer = null;
  /** @type {Game | null} The game whose ending is being solved. The work goes on while its moves are looked through. */
  let solving = null;

  /** @param {Game | null} game */
  function setSolving(game) {
    solving = game;
    progress.removeAttribute('value');
    probing.stop();
    table.announce();
  }

  /** @param {TableVerdict['moves'][number]} choice */
  const row = ({ move, outcome, label }) =>
    promptButton(
      { class: outcome, 'data-key': move.uci },
      () => table.play(table.game.cursor, move),
      html('span', { class: 'san' }, notation(table.variant, move.san)),
      html('span', {}, capitalised(say(label))),
    );

  /** @param {NonNullable<TableAnswer['unsolved']>} unsolved */
  const offer = (unsolved) =>
    html(
      'p',
      { class: 'solving' },
      html('span', {}, t('unsolved', unsolved)),
      button({ class: 'primary', 'data-key': 'solve' }, () => setSolving(table.game), t('solve')),
    );

  const work = () =>
    html(
      'p',
      { class: 'solving' },
      html('label', {}, t('solving'), progress),
      button({ class: 'plain', 'data-key': 'solve' }, () => setSolving(null), t('stop')),
    );

  const draw = whenChanged(
    () => [answer, solving, probing.subject, language],
    () => {
      const { verdict, unsolved, warningMessages = [] } = answer ?? {};
      fill(
        byId('endgame'),
        ...warningMessages.map(({ text }) => html('p', { class: 'notice' }, explain(text))),
        solving && probing.subject ? work() : unsolved && offer(unsolved),
        verdict && html('strong', {}, capitalised(say(verdict.label))),
        verdict && html('div', {}, ...verdict.moves.map(row)),
      );
      byId('endgame').hidden = byId('endgame').childElementCount === 0;
    },
  );

  /** @param {AbortSignal} signal */
  async function probe(signal) {
    const { game } = table;
    const request = { ...game.request(game.cursor), solve: game === solving };
    const hear = (/** @type {TableAnswer | {share: number}} */ message) => {
      if ('share' in message) progress.value = Math.max(progress.value, message.share);
      else answer = message;
    };
    // A large ending outlasts the limit on one search.
    do await listen('tables', request, signal, hear);
    while (request.solve && answer?.unsolved);
    solving = null;
    if (answer?.verdict) analyst.takeVerdict(answer.verdict);
    draw();
  }

  table.on('change', () => {
    const { game, position } = table;
    const isWanted = game.analysing && !game.isUnaided && position === game.cursor.position;
    if (solving !== game) solving = null;
    if (!isWanted || probing.subject !== position) {
      probing.stop();
      answer = null;
    }
    if (isWanted && position.pieces.length <= MOST_MEN && position.result === '*') probing.start(position, probe);
    draw();
  });
}
