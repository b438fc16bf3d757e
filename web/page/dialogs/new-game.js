import { Refusal } from '../api.js';
import { byId, fill, html, setText } from '../dom.js';
import { gameFrom } from '../game/setup.js';
import { explain, t } from '../language/language.js';
import { variantTitle } from '../panels/words.js';
import { picture } from '../pieces.js';
import { choice, ruleField, ruleValue, setting } from './fields.js';

/** @import {Setup} from '../game/setup.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Variant} from '../types.js' */

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8];
const CLOCKS = ['1+0', '3+2', '5+3', '10+5', '15+10', '30+20'];
const LONGEST_MATCH_MINUTES = 600;

/** @type {Record<string, string>} */
const EMBLEMS = { bulldog: 'white-angel', bulldog10: 'white-joker', football: 'ball', football8: 'ball' };

/**
 * @param {Variant[]} variants
 * @param {Setup} setup
 */
function mainFields(variants, setup) {
  const card = (/** @type {Variant} */ { name, family, files, ranks }) => [
    html('span', { class: `figure ${family}` }, picture(EMBLEMS[name] ?? 'white-knight')),
    variantTitle(name).replace(/ \d+×\d+$/, ''),
    html('small', { class: 'muted' }, `${files}×${ranks}`),
  ];
  const disc = (/** @type {string} */ side) => html('span', { class: `disc ${side}` });
  return [
    choice(
      'variant',
      t('game'),
      variants.map((variant) => [variant.name, ...card(variant)]),
      setup.variant,
    ),
    choice(
      'opponent',
      t('opponent'),
      ['engine', 'person', 'none'].map((who) => [who, t(`opponent.${who}`)]),
      setup.opponent,
    ),
    choice(
      'side',
      t('yourSide'),
      ['white', 'random', 'black'].map((side) => [side, disc(side), t(side)]),
      setup.side,
    ),
    choice(
      'level',
      t('level'),
      LEVELS.map((level) => [level, String(level)]),
      setup.level,
    ),
    choice(
      'clock',
      t('clock'),
      ['', ...CLOCKS].map((clock) => [clock, clock || t('noClock')]),
      setup.clock,
    ),
  ];
}

/**
 * @param {Variant} variant
 * @param {Setup} setup
 */
function optionFields(variant, { rules, minutes, fen }) {
  const time = html('input', { type: 'number', name: 'minutes', value: minutes, min: 0, max: LONGEST_MATCH_MINUTES });
  const start = html('input', {
    type: 'text',
    name: 'fen',
    value: fen,
    placeholder: t('usualStart'),
    spellcheck: 'false',
  });
  return [
    ...variant.options.map((option) => ruleField(option, rules[option.name] ?? option.default)),
    variant.family === 'football' && setting(t('matchMinutes'), t('matchMinutesHelp'), time),
    html('label', { class: 'stacked' }, t('startingFen'), start),
  ];
}

/**
 * Asks for a new game, with `setup` as the first offer.
 * @param {Table} table
 * @param {Variant[]} variants
 * @param {Setup} setup
 */
export function askNewGame(table, variants, setup) {
  const dialog = byId('new-game-dialog', HTMLDialogElement);
  const form = byId('new-game-form', HTMLFormElement);
  const more = byId('more-options', HTMLDetailsElement);
  const chosenVariant = () => variants.find(({ name }) => name === new FormData(form).get('variant')) ?? variants[0];

  fill(byId('main-fields'), ...mainFields(variants, setup));
  fill(byId('option-fields'), ...optionFields(chosenVariant(), setup));
  setText(byId('new-game-error'), '');
  more.open = Boolean(setup.fen);

  form.onchange = ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.name !== 'variant') return;
    fill(byId('option-fields'), ...optionFields(chosenVariant(), { ...setup, fen: '' }));
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const text = (/** @type {string} */ name) => String(data.get(name) ?? '').trim();
    const { name, options } = chosenVariant();
    const game = gameFrom({
      variant: name,
      rules: Object.fromEntries(options.map((option) => [option.name, ruleValue(option, data)])),
      fen: text('fen'),
      opponent: text('opponent'),
      side: /** @type {Setup['side']} */ (text('side')),
      level: Number(text('level')),
      clock: text('clock'),
      minutes: Number(text('minutes')),
    });
    try {
      await table.open(game);
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      more.open = true;
      setText(byId('new-game-error'), explain(error.message));
    }
  };
  dialog.showModal();
}
