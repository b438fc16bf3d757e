// What a position has besides its pieces.
import { html } from '../dom.js';
import { letterFor } from '../game/draft.js';
import { say, t } from '../language/language.js';
import { SIDES } from '../pieces.js';
import { choice } from './fields.js';

/** @import {Child} from '../dom.js' */
/** @import {Draft} from '../game/draft.js' */
/** @import {Side, Variant} from '../types.js' */

/**
 * @param {string} title
 * @param {(side: Side) => Child[]} controls
 */
const bySide = (title, controls) =>
  html(
    'fieldset',
    { class: 'by-side' },
    html('legend', {}, title),
    ...SIDES.map((side) =>
      html('div', { role: 'group', 'aria-label': t(side) }, html('span', { class: `disc ${side}` }), ...controls(side)),
    ),
  );

/**
 * @param {Variant} variant
 * @param {Draft} draft
 */
export function editorFields({ pieces, castles, hasScore }, draft) {
  const castling = (/** @type {Side} */ side) =>
    Object.entries({ K: 'O-O', Q: 'O-O-O' }).map(([wing, name]) => {
      const value = letterFor(side, wing);
      return html(
        'label',
        {},
        html('input', { type: 'checkbox', name: 'castling', value, checked: draft.castling.includes(value) }),
        name,
      );
    });
  const power = (/** @type {Side} */ side) => [
    html(
      'select',
      { name: `power-${side}`, 'aria-label': t('power') },
      html('option', { value: '' }, t('noPower')),
      ...pieces
        .filter(({ imitates }) => !imitates)
        .map(({ letter, label }) =>
          html('option', { value: letter, selected: letter === draft.powers[side] }, say(label)),
        ),
    ),
  ];
  const score = (/** @type {Side} */ side) => [
    html('input', {
      type: 'number',
      name: `score-${side}`,
      min: 0,
      value: draft.score[side],
      'aria-label': t('score'),
    }),
  ];
  return [
    choice(
      'mover',
      t('sideToMove'),
      SIDES.map((side) => [side, html('span', { class: `disc ${side}` }), t(side)]),
      draft.side,
    ),
    castles && bySide(t('castling'), castling),
    pieces.some(({ imitates }) => imitates) && bySide(t('power'), power),
    hasScore && bySide(t('score'), score),
  ];
}

/**
 * @param {FormData} form
 * @param {Draft} draft
 */
export function readEditorFields(form, draft) {
  const mover = form.get('mover') === 'black' ? 'black' : 'white';
  if (mover !== draft.side) draft.forgetPast();
  draft.side = mover;
  draft.castling = form.getAll('castling').join('');
  for (const side of SIDES) {
    draft.powers[side] = String(form.get(`power-${side}`) ?? '');
    draft.score[side] = Number(form.get(`score-${side}`));
  }
}
