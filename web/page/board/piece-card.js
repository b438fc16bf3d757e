import { byId, fill, html } from '../dom.js';
import { capitalised, say } from '../language/language.js';
import { kindOf } from '../pieces.js';
import { moveDiagram } from './move-diagram.js';
import { describe } from './squares.js';

/** @import {Table} from '../play/table.js' */
/** @import {PieceKind, Rulebook} from '../types.js' */
/** @import {Board} from './board.js' */

const DELAY_MS = 650;

/**
 * What the rules say of a piece whose diagram cannot show all that it does.
 * @param {Rulebook} rulebook
 * @param {PieceKind} kind
 */
function notesOn({ statement }, { letter, shields, opensLines, imitates }) {
  const own = (shields || opensLines || imitates) && statement.find(({ piece }) => piece?.toUpperCase() === letter);
  // The notes on these effects are illustrated by a piece that undergoes them.
  const effects = [shields && 'rule.shield', opensLines && 'rule.transparency'];
  return statement.filter((note) => note === own || effects.includes(note.message.code));
}

/**
 * Shows a piece's name and moves while a mouse rests on it or a finger holds it.
 * @param {Table} table
 * @param {Board} board
 */
export function showPieceCards(table, board) {
  const card = byId('piece-card');
  /** @type {string | null} */
  let watched = null;
  let timer = 0;

  /** @param {string} square */
  function show(square) {
    const { variant, position, rulebook, game, steps } = table;
    const piece = position.pieces.find((candidate) => candidate.square === square);
    if (!piece || steps.length > 0) return;
    const [name, ...states] = describe(variant, piece);
    const notes = notesOn(rulebook, kindOf(variant, piece.letter));
    const { figure, legend } = moveDiagram(variant, piece, (piece.side === 'black') === game.flipped ? 1 : -1);
    fill(
      card,
      figure,
      html('div', {}, html('strong', {}, capitalised(name)), html('p', {}, states.join(', ')), legend),
      ...notes.map(({ message }) => html('p', { class: 'muted' }, say(message.text).replace(/^.*?: /, ''))),
    );
    card.classList.toggle('low', board.layout.place(square).y < board.layout.ranks / 2);
    card.hidden = false;
  }

  /** @param {string | null} square */
  function watch(square) {
    watched = square;
    clearTimeout(timer);
    card.hidden = true;
    if (square) timer = setTimeout(() => show(square), DELAY_MS);
  }

  const { element } = board;
  element.addEventListener('pointerdown', (event) =>
    watch(event.pointerType === 'mouse' ? null : board.pointAt(event).square),
  );
  element.addEventListener('pointermove', (event) => {
    const { square } = board.pointAt(event);
    // Someone with a piece in hand is making a move.
    if (square !== watched) watch(event.buttons === 0 && !board.selected ? square : null);
  });
  for (const type of ['pointerup', 'pointerleave', 'pointercancel']) element.addEventListener(type, () => watch(null));
}
