import { byId, fill, html, whenChanged } from '../dom.js';
import { language, notation, t } from '../language/language.js';
import { picture } from '../pieces.js';

/** @import {Table} from '../play/table.js' */
/** @import {Variant} from '../types.js' */

const BULLDOG = ['bulldog', 'guard', 'angel', 'shield', 'joker', 'overProtection'];
const FOOTBALL = ['football', 'turn', 'kicks', 'knightKicks', 'match'];

/** @type {Record<string, string[]>} The paragraphs of each game's panel. */
const PARAGRAPHS = {
  bulldog: BULLDOG,
  bulldog10: [...BULLDOG, 'longSteps'],
  football: FOOTBALL,
  football8: FOOTBALL,
  chess: ['chess', 'draws'],
};

/** @type {Record<string, string>} */
const PICTURES = {
  bulldog: 'white-king',
  guard: 'white-guard',
  angel: 'white-angel',
  shield: 'white-rook',
  joker: 'white-joker',
  overProtection: 'black-king',
  longSteps: 'white-pawn',
  football: 'ball',
  turn: 'white-queen',
  kicks: 'white-rook',
  knightKicks: 'white-knight',
  match: 'ball',
  chess: 'white-king',
  draws: 'black-king',
};

/** @param {string} name */
function paragraph(name) {
  const [heading, ...rest] = t(`rule.${name}`).split(': ');
  return html(
    'div',
    { class: 'rule' },
    html('span', { class: name === 'shield' ? 'figure shielded' : 'figure' }, picture(PICTURES[name])),
    html('p', {}, html('strong', {}, heading), rest.join(': ')),
  );
}

/**
 * A short account of the game, after any options that set this one apart.
 * @param {Table} table
 * @param {Variant[]} variants
 */
export function showRules(table, variants) {
  const draw = () => {
    const { variant, rules } = table.game;
    const changed = (variants.find(({ name }) => name === variant)?.options ?? [])
      .filter((option) => (rules[option.name] ?? option.default) !== option.default)
      .map(({ name }) => {
        const value = t(`value.${rules[name]}`, {}, notation(rules[name]));
        return html('span', { class: 'chip' }, `${t(`option.${name}`, {}, name)}: ${value}`);
      });
    const options = changed.length > 0 && html('p', { class: 'chips' }, ...changed);
    fill(byId('rules'), options, ...(PARAGRAPHS[variant] ?? []).map(paragraph));
  };
  table.on(
    'change',
    whenChanged(() => [table.game, language], draw),
  );
}
