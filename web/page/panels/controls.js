import { byId, setText } from '../dom.js';
import { letters, t } from '../language/language.js';

/** @import {Analyst} from '../play/analyst.js' */
/** @import {Table} from '../play/table.js' */

const CONFIRM_MS = 4000;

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
  e: 'end-turn',
  Backspace: 'take-back',
};

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  const isTyping = event.target instanceof Element && event.target.closest('input, textarea, select, dialog');
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === '/') byId('typed-move').focus();
  else if (Object.hasOwn(SHORTCUTS, event.key)) byId(SHORTCUTS[event.key]).click();
  else return;
  event.preventDefault();
}

/**
 * The first press asks, and a second one soon after resigns.
 * @param {Table} table
 */
function wireResign(table) {
  const button = byId('resign');
  let timer = 0;
  /** @param {boolean} isAsking */
  function ask(isAsking) {
    clearTimeout(timer);
    button.classList.toggle('asking', isAsking);
    setText(byId('resign-words'), t(isAsking ? 'confirmResign' : 'resign'));
    if (isAsking) timer = setTimeout(() => ask(false), CONFIRM_MS);
  }
  button.onclick = () => {
    const isSure = button.classList.contains('asking');
    ask(!isSure);
    const { play, head } = table.game;
    const whiteWins = play?.engine ? play.engine === 'white' : head.position?.side === 'black';
    if (isSure) table.finish({ result: whiteWins ? '1-0' : '0-1', reason: 'resignation' });
  };
}

/**
 * The buttons under the moves, their keys, and the box for a typed move.
 * @param {Table} table
 * @param {Analyst} analyst
 */
export function showControls(table, analyst) {
  /** @type {Record<string, {act?: () => void, can: () => unknown}>} */
  const buttons = {
    first: { act: () => table.show(table.game.root), can: () => table.game.cursor.parent },
    previous: { act: () => table.show(table.game.cursor.parent), can: () => table.game.cursor.parent },
    next: { act: () => table.show(table.game.cursor.children[0]), can: () => table.game.cursor.children[0] },
    last: { act: () => table.show(table.game.cursor.end()), can: () => table.game.cursor.children[0] },
    undo: { act: () => table.undo(), can: () => table.undoable || (table.isUsersTurn && table.steps.length > 0) },
    hint: { act: () => analyst.askHint(), can: () => table.isUsersTurn && table.game.inPlay },
    flip: { act: () => table.flip(), can: () => true },
    resign: { can: () => table.game.inPlay },
  };
  for (const [id, { act }] of Object.entries(buttons)) if (act) byId(id).onclick = act;
  wireResign(table);
  addEventListener('keydown', pressShortcut);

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
