import { button, html } from '../dom.js';
import { t } from '../language/language.js';
import { pairing, resultText, variantTitle } from '../panels/words.js';

/** @import {Game} from '../game/game.js' */
/** @import {Result, Variant} from '../types.js' */

/**
 * One game in a list to choose from.
 * @param {Game} game
 * @param {Variant[]} variants
 * @param {Result} result
 * @param {string} date
 * @param {() => void} open
 */
export function gameButton(game, variants, result, date, open) {
  const variant = variants.find(({ name }) => name === game.variant);
  const facts = [variantTitle(variants, game.variant), t('plies', { count: game.mainLine.length }), date];
  return button(
    { class: 'entry' },
    open,
    html('strong', {}, pairing(game)),
    html('span', { class: 'result' }, result !== '*' && resultText(variant, result)),
    html('small', { class: 'muted' }, facts.filter(Boolean).join(' · ')),
  );
}
