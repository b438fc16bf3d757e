import { confirmed } from '../dialogs/question.js';
import { button, byId, fill, setText, whenChanged } from '../dom.js';
import { COLOURS, shapesOf, withShapes, withWords, wordsOf } from '../game/comments.js';
import { canPromote, deleteVariation, promote, variationOnShow } from '../game/variations.js';
import { language, t } from '../language/language.js';
import { MARK_SIGNS, numberedMove } from './words.js';

/** @import {Sketch} from '../board/sketch.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Result} from '../types.js' */

/** A move has at most one mark of each group: one for the move, and one for the position after it. */
const MARK_GROUPS = [
  [3, 1, 5, 6, 2, 4],
  [18, 16, 14, 10, 13, 15, 17, 19],
];

/**
 * @param {Table} table
 * @param {number} mark
 * @param {number[]} group
 */
function markButton(table, mark, group) {
  const ply = table.game.cursor;
  const isOn = ply.marks.includes(mark);
  const marks = [...ply.marks.filter((other) => !group.includes(other)), ...(isOn ? [] : [mark])];
  return button(
    { class: 'plain', 'aria-pressed': String(isOn), 'data-key': `mark-${mark}`, disabled: !ply.move },
    () => table.edit(() => (ply.marks = marks.sort((a, b) => a - b))),
    MARK_SIGNS[mark],
  );
}

/**
 * Writes the comment, the marks and the drawings of the move on show, and promotes or deletes its variation.
 * @param {Table} table
 * @param {Sketch} sketch
 */
export function showNotes(table, sketch) {
  const words = byId('comment', HTMLTextAreaElement);
  const rewrite = (/** @type {(comment: string) => string} */ change) =>
    table.edit(() => (table.game.cursor.comment = change(table.game.cursor.comment)));
  words.oninput = () => rewrite((comment) => withWords(comment, wordsOf(words.value)));
  byId('rub-out').onclick = () => rewrite((comment) => withShapes(comment, []));
  byId('promote').onclick = () => table.reshape(() => promote(table.game));
  const result = byId('result', HTMLSelectElement);
  result.onchange = () =>
    table.edit(() => {
      const chosen = /** @type {Result} */ (result.value);
      table.game.conclude(chosen === '*' ? null : { result: chosen, reason: '' });
    });
  byId('delete-variation').onclick = async () => {
    const { game } = table;
    const { cursor } = game;
    const move = variationOnShow(game)?.first.move;
    if (!move || !(await confirmed(t('confirmVariation', { move: numberedMove(table.variant, move) }), t('delete'))))
      return;
    if (table.game === game && game.cursor === cursor) await table.reshape(() => deleteVariation(game));
  };

  /** @param {string} colour */
  const penButton = (colour) =>
    button(
      {
        class: `pen colour-${colour}`,
        'aria-label': t(`colour.${colour}`),
        'aria-pressed': String(sketch.pen === colour),
        'data-key': colour,
      },
      () => {
        sketch.pen = sketch.pen === colour ? null : colour;
        table.announce();
      },
    );

  const draw = () => {
    const { game } = table;
    const { move, comment } = game.cursor;
    setText(byId('noted-move'), move ? numberedMove(table.variant, move) : t('firstMove'));
    if (wordsOf(words.value) !== wordsOf(comment)) words.value = wordsOf(comment);
    fill(byId('marks'), ...MARK_GROUPS.flatMap((group) => group.map((mark) => markButton(table, mark, group))));
    fill(byId('pens'), ...COLOURS.map(penButton));
    byId('rub-out', HTMLButtonElement).disabled = shapesOf(comment).length === 0;
    byId('result-choice').hidden = Boolean(game.play);
    result.value = game.outcome?.result ?? '*';
    result.disabled = game.head.position?.result !== '*';
    byId('promote', HTMLButtonElement).disabled = !canPromote(game);
    byId('delete-variation', HTMLButtonElement).disabled = !variationOnShow(game);
  };
  const redraw = whenChanged(() => [table.game.cursor, table.position, table.game.edits, sketch.pen, language], draw);
  table.on('change', () => {
    // A pen that is out of sight must not go on taking the board's clicks.
    if (byId('notes').hidden) sketch.pen = null;
    else redraw();
    byId('board').classList.toggle('sketching', sketch.pen !== null);
  });
}
