import { moveDiagram } from '../board/move-diagram.js';
import { byId, fill, html, whenChanged } from '../dom.js';
import { capitalised, language, say, t } from '../language/language.js';
import { kindOf, notation, picture, piecePicture } from '../pieces.js';

/** @import {Table} from '../play/table.js' */
/** @import {RuleNote, RuleOption, Variant} from '../types.js' */

/**
 * @param {Variant} variant
 * @param {RuleNote} note
 */
function paragraph(variant, { message, piece, warning }) {
  const [heading, ...rest] = say(message.text).split(': ');
  const letter = piece?.toUpperCase() ?? '';
  const side = letter === piece ? 'white' : 'black';
  const figure = kindOf(variant, letter) ? piecePicture(variant, side, letter) : piece && picture('ball');
  return html(
    'div',
    { class: warning ? 'rule notice' : 'rule' },
    figure && html('span', { class: 'figure' }, figure),
    html('p', {}, html('strong', {}, heading), rest.join(': ')),
  );
}

/**
 * @param {Variant} variant
 * @param {RuleOption} option
 * @param {string} value
 */
function chip(variant, { type, label, choiceLabels }, value) {
  const words = type === 'check' ? t(`value.${value}`) : choiceLabels[value] && say(choiceLabels[value]);
  return html('span', { class: 'chip' }, `${say(label)}: ${words ?? notation(variant, value)}`);
}

/** @param {Variant} variant */
function pieceMoves(variant) {
  const rows = variant.pieces
    .filter(({ strides }) => strides.length > 0)
    .reverse()
    .map(({ letter, label, letters }) => {
      const { figure, legend } = moveDiagram(variant, { side: 'white', letter });
      const [title, initial] = [capitalised(say(label)), say(letters)];
      const name = html('strong', {}, title === initial ? title : `${title} (${initial})`);
      return html('div', { class: 'piece-moves' }, figure, html('div', {}, name, legend));
    });
  return html('div', {}, ...rows);
}

/**
 * The engine's own statement of the rules in force, after any options that set this game apart.
 * @param {Table} table
 */
export function showRules(table) {
  const draw = () => {
    const { variant, statement, rules } = table.rulebook;
    const changed = variant.options
      .filter((option) => rules[option.name] !== option.default)
      .map((option) => chip(variant, option, rules[option.name]));
    const options = changed.length > 0 && html('p', { class: 'chips' }, ...changed);
    fill(byId('rules'), options, ...statement.map((note) => paragraph(variant, note)), pieceMoves(variant));
  };
  table.on(
    'change',
    whenChanged(() => [table.rulebook, language], draw),
  );
}
