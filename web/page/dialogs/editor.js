import { Refusal, ask } from '../api.js';
import { Layout } from '../board/layout.js';
import { byId, fill, html, icon, setText } from '../dom.js';
import { BALL, Draft, letterFor } from '../game/draft.js';
import { Game } from '../game/game.js';
import { explain, t } from '../language/language.js';
import { SIDES, picture, pieceName, piecePicture } from '../pieces.js';
import { runIn } from './dialog.js';
import { editorFields, readEditorFields } from './editor-fields.js';

/** @import {Table} from '../play/table.js' */
/** @import {Position} from '../types.js' */

/** In pixels: a press that moves less is a click. */
const DRAG_START = 6;

/** Sets up a position of the game on the table. Pieces are dragged, or picked from the tray and put down by clicks. */
export class Editor {
  #dialog = byId('editor-dialog', HTMLDialogElement);
  #form = byId('editor-form', HTMLFormElement);
  /** @type {string | null} What a click puts down. The empty one rubs out. */
  #brush = null;
  #table;
  #draft;

  /**
   * @param {Table} table
   * @param {(fen: string) => void} playFrom
   */
  constructor(table, playFrom) {
    this.#table = table;
    this.#draft = new Draft(table.position);
    this.#form.oninput = () => {
      readEditorFields(new FormData(this.#form), this.#draft);
      this.#judge();
    };
    this.#form.onpointerdown = (event) => this.#press(event);
    // A click that counts no press comes from the keyboard.
    this.#form.onclick = ({ detail, target }) => void (detail === 0 && this.#click(placeOf(target)));
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      runIn(this.#dialog, async (signal) => {
        await table.open(new Game(this.#request(this.#draft.fen)), { signal }).catch((error) => table.complain(error));
        this.#dialog.close();
      });
    };
    byId('editor-play').onclick = () => {
      this.#dialog.close();
      playFrom(this.#draft.fen);
    };
    byId('editor-start').onclick = async () => this.#take(new Draft(await ask('position', this.#request(''))));
    byId('editor-clear').onclick = () => {
      this.#draft.clear();
      this.#take(this.#draft);
    };
  }

  show() {
    this.#brush = null;
    this.#take(new Draft(this.#table.position));
    this.#dialog.showModal();
  }

  /** @param {string} fen */
  #request(fen) {
    const { variant, definition, rules } = this.#table.game;
    return { variant, definition, rules, fen };
  }

  /** @param {Draft} draft */
  #take(draft) {
    this.#draft = draft;
    fill(byId('editor-fields'), ...editorFields(this.#table.variant, draft));
    this.#draw();
  }

  /** @param {string} man */
  #figure(man) {
    const { variant } = this.#table;
    if (man === BALL) return picture('ball', t('ball'));
    const letter = man.toUpperCase();
    const side = man === letter ? 'white' : 'black';
    return piecePicture(variant, side, letter, t('pieceOf', { side: t(side), piece: pieceName(variant, letter) }));
  }

  #draw() {
    const { variant, game, position } = this.#table;
    const goals = Object.values(position.match?.goals ?? {});
    const { files, ranks, men } = this.#draft;
    const layout = new Layout(files, ranks, game.flipped);
    const cells = Array.from({ length: files * ranks }, (_, at) => {
      const square = layout.squareAt(at % files, Math.floor(at / files)) ?? '';
      const man = men.get(square);
      const isLight = (square.charCodeAt(0) + Number(square.slice(1))) % 2 === 1;
      const attributes = {
        type: 'button',
        class: goals.includes(square) ? 'goal' : isLight && 'light',
        title: square,
        'data-cell': square,
        'data-key': square,
      };
      return html('button', attributes, man && this.#figure(man));
    });
    fill(byId('editor-board'), ...cells);
    const tool = (/** @type {string} */ man) =>
      html(
        'button',
        {
          type: 'button',
          'data-man': man,
          'data-key': `tool-${man}`,
          'aria-pressed': String(man === this.#brush),
          title: !man && t('rubOut'),
        },
        man ? this.#figure(man) : icon('bin'),
      );
    const extras = { white: [''], black: variant.hasScore ? [BALL] : [] };
    const rowOf = (/** @type {'white' | 'black'} */ side) => [
      ...variant.pieces.map(({ letter }) => letterFor(side, letter)),
      ...extras[side],
    ];
    fill(byId('editor-tray'), ...SIDES.map((side) => html('div', {}, ...rowOf(side).map(tool))));
    this.#judge();
  }

  /** @param {DOMStringMap} place */
  #click({ cell, man }) {
    if (man !== undefined) this.#brush = man === this.#brush ? null : man;
    else if (cell && this.#brush !== null)
      this.#draft.put(cell, this.#draft.men.get(cell) === this.#brush ? '' : this.#brush);
    else return;
    this.#draw();
  }

  /** @param {PointerEvent} press */
  #press(press) {
    const from = placeOf(press.target);
    if (press.button !== 0 || !press.isPrimary || (!from.cell && from.man === undefined)) return;
    const man = from.cell ? this.#draft.men.get(from.cell) : from.man;
    const ghost = html('div', { class: 'ghost' }, man && this.#figure(man));
    const listening = new AbortController();
    const { signal } = listening;
    signal.onabort = () => ghost.remove();
    const follow = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      if (man && Math.hypot(clientX - press.clientX, clientY - press.clientY) > DRAG_START) this.#dialog.append(ghost);
      ghost.style.translate = `${clientX}px ${clientY}px`;
    };
    const drop = (/** @type {PointerEvent} */ { clientX, clientY }) => {
      const wasDragged = ghost.isConnected;
      listening.abort();
      if (!wasDragged || !man) return this.#click(from);
      const { cell } = placeOf(document.elementFromPoint(clientX, clientY));
      if (from.cell) this.#draft.put(from.cell, '');
      if (cell) this.#draft.put(cell, man);
      this.#draw();
    };
    addEventListener('pointermove', follow, { signal });
    addEventListener('pointerup', drop, { signal });
    addEventListener('pointercancel', () => listening.abort(), { signal });
  }

  /** Says why the position is not legal, or what would be dropped from it. */
  async #judge() {
    const { fen } = this.#draft;
    byId('editor-fen', HTMLInputElement).value = fen;
    /** @type {Position | Refusal} */
    const answer = await ask('position', this.#request(fen)).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      return error;
    });
    if (fen !== this.#draft.fen) return;
    const isRefused = answer instanceof Refusal;
    const texts = isRefused ? [answer.reason] : answer.warningMessages.map(({ text }) => text);
    setText(byId('editor-error'), texts.map(explain).join(' '));
    for (const id of ['editor-play', 'editor-analyse']) byId(id, HTMLButtonElement).disabled = isRefused;
  }
}

/**
 * The square or the piece of the tray that an element belongs to.
 * @param {EventTarget | null} target
 * @returns {DOMStringMap}
 */
const placeOf = (target) => (target instanceof Element && target.closest('button')?.dataset) || {};
