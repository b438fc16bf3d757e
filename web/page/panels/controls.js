import { byId } from '../dom.js';
import { letters } from '../language/language.js';

/** @import {Game} from '../game/game.js' */
/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */

/** @type {Record<string, string>} The button that each key presses. */
const SHORTCUTS = {
  ArrowLeft: 'previous',
  ArrowRight: 'next',
  ArrowUp: 'first',
  ArrowDown: 'last',
  Home: 'first',
  End: 'last',
  f: 'flip',
  h: 'hint',
  u: 'undo',
  r: 'redo',
  e: 'end-turn',
  Backspace: 'take-back',
};

/**
 * The next of the moves that could stand in the place of the one on show, round and round.
 * @param {Game} game
 * @param {number} direction
 */
function alternative({ cursor, inPlay }, direction) {
  const choices = inPlay ? [] : (cursor.parent?.children ?? []);
  return choices[(choices.indexOf(cursor) + direction + choices.length) % choices.length];
}

/**
 * Only analysis goes on past the end of the game, into what was tried there.
 * @param {Game} game
 */
const nextPly = ({ cursor, head, analysing }) => (analysing || cursor !== head ? cursor.children[0] : undefined);

/** @param {Game} game */
function lastPly({ cursor, head }) {
  const sequel = cursor.sequel();
  return sequel.includes(head) ? head : sequel.at(-1);
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function pressShortcut(table, event) {
  const isTyping = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const down = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
  if (event.shiftKey && down !== 0) table.show(alternative(table.game, down));
  else if (event.key === '/') byId('typed-move').focus();
  else if (Object.hasOwn(SHORTCUTS, event.key)) byId(SHORTCUTS[event.key]).click();
  else return;
  event.preventDefault();
}

/**
 * The buttons under the moves, their keys, and the box for a typed move.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showControls(table, analyst) {
  /** @type {Record<string, {act: () => void, can: () => unknown}>} */
  const buttons = {
    first: { act: () => table.show(table.game.root), can: () => table.game.cursor.parent },
    previous: { act: () => table.show(table.game.cursor.parent), can: () => table.game.cursor.parent },
    next: { act: () => table.show(nextPly(table.game)), can: () => nextPly(table.game) },
    last: { act: () => table.show(lastPly(table.game)), can: () => nextPly(table.game) },
    redo: { act: () => table.redo(), can: () => table.canRedo },
    undo: { act: () => table.undo(), can: () => table.undoable || (table.isUsersTurn && table.steps.length > 0) },
    hint: { act: () => analyst.askHint(), can: () => table.isUsersTurn && table.game.inPlay && !table.game.isUnaided },
    flip: { act: () => table.flip(), can: () => true },
  };
  for (const [id, { act }] of Object.entries(buttons)) byId(id).onclick = act;
  addEventListener('keydown', (event) => pressShortcut(table, event));

  const typed = byId('typed-move', HTMLInputElement);
  typed.onkeydown = async ({ key }) => {
    if (key === 'Escape') typed.blur();
    const text = typed.value;
    if (key !== 'Enter' || !text.trim()) return;
    if ((await table.type(text, letters())) && typed.value === text) typed.value = '';
  };

  table.on('change', () => {
    for (const [id, { can }] of Object.entries(buttons)) byId(id, HTMLButtonElement).disabled = !can();
    byId('hint').classList.toggle('working', analyst.hinting.running && !analyst.hint);
  });
}
