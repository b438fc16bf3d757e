import { button, html } from '../dom.js';
import { t } from '../language/language.js';
import { playerName, resultSigns, variantTitle } from '../panels/words.js';

/** @import {Game} from '../game/game.js' */
/** @import {Result} from '../types.js' */

/**
 * One game in a list to choose from.
 * @param {Game} game
 * @param {Result} result
 * @param {string} date
 * @param {() => void} open
 */
export function gameButton(game, result, date, open) {
  const facts = [variantTitle(game.variant), t('plies', { count: game.root.sequel().length }), date];
  return button(
    { class: 'entry' },
    open,
    html('strong', {}, `${playerName(game, 'white')} – ${playerName(game, 'black')}`),
    html('span', { class: 'result' }, result !== '*' && resultSigns(result)),
    html('small', { class: 'muted' }, facts.filter(Boolean).join(' · ')),
  );
}
