import { html } from '../dom.js';
import { say } from '../language/language.js';
import { pieceName, piecePicture } from '../pieces.js';

/** @import {Child} from '../dom.js' */
/** @import {RuleOption, Variant} from '../types.js' */

/**
 * A row of buttons of which one is chosen.
 * @param {string} name
 * @param {string} legend
 * @param {[string | number, ...Child[]][]} options Each value, then what shows it.
 * @param {string | number} chosen
 */
export function choice(name, legend, options, chosen) {
  const labels = options.map(([value, ...content]) =>
    html('label', {}, html('input', { type: 'radio', name, value, checked: value === chosen }), ...content),
  );
  return html(
    'fieldset',
    { 'data-field': name },
    html('legend', {}, legend),
    html('div', { class: 'choices' }, ...labels),
  );
}

/**
 * @param {string} title
 * @param {string} help
 * @param {HTMLElement} control
 */
export function setting(title, help, control) {
  const words = html('span', {}, title, html('small', { class: 'muted' }, help));
  return html(control.matches('div') ? 'div' : 'label', { class: 'setting' }, words, control);
}

/**
 * @param {Variant} variant
 * @param {RuleOption} option
 * @param {string} value
 */
function ruleControl(variant, { name, type, min, max, choices, choiceLabels, default: usual }, value) {
  if (type === 'check') return html('input', { type: 'checkbox', name, checked: value === 'true' });
  if (type === 'spin') return html('input', { type: 'number', name, value, min, max, required: true });
  if (type === 'combo') {
    const option = (/** @type {string} */ word) =>
      html('option', { value: word, selected: word === value }, say(choiceLabels[word]));
    return html('select', { name }, ...choices.map(option));
  }
  if (type !== 'letters') return html('input', { type: 'text', name, value });
  const boxes = [...usual].map((letter) =>
    html(
      'label',
      { title: pieceName(variant, letter) },
      html('input', { type: 'checkbox', name, value: letter, checked: value.includes(letter) }),
      piecePicture(variant, 'white', letter, pieceName(variant, letter)),
    ),
  );
  return html('div', { class: 'choices letters' }, ...boxes);
}

/**
 * @param {Variant} variant
 * @param {RuleOption} option
 * @param {string} value
 */
export function ruleField(variant, option, value) {
  return setting(say(option.label), say(option.helpLabel), ruleControl(variant, option, value));
}

/**
 * @param {RuleOption} option
 * @param {FormData} form
 */
export const ruleValue = ({ name, type }, form) =>
  type === 'check' ? String(form.has(name)) : form.getAll(name).join('');
