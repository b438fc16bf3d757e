import { Refusal, ask } from '../api.js';
import { button, byId, fill, html, setText } from '../dom.js';
import { Game } from '../game/game.js';
import { explain, t } from '../language/language.js';
import { variantTitle } from '../panels/words.js';
import { gameButton } from './game-list.js';

/** @import {Table} from '../play/table.js' */
/** @import {Catalogue, ReadGame} from '../types.js' */

/** A byte of a file takes up to this many in a request. */
const BYTES_A_BYTE = 4;

/**
 * Text that makes no sense as the chosen variant may still be plain chess, or a FEN that shows its own game.
 * @param {number[]} bytes
 * @param {string} variant
 * @param {string} letters
 */
async function readGames(bytes, variant, letters) {
  /** @typedef {{games: ReadGame[], more: boolean}} Reading */
  const faults = (/** @type {Reading} */ { games }) => games.filter(({ error }) => error).length;
  /** @type {Reading} */
  const asChosen = await ask('read', { bytes, variant, letters });
  if (faults(asChosen) === 0) return asChosen;
  /** @type {Reading} */
  const asFound = await ask('read', { bytes, letters });
  return faults(asFound) < faults(asChosen) ? asFound : asChosen;
}

/** Reads pasted text or a file into games, and opens the one that is wanted. */
export class Importer {
  #dialog = byId('import-dialog', HTMLDialogElement);
  #text = byId('import-text', HTMLTextAreaElement);
  #variant = byId('import-variant', HTMLSelectElement);
  #letters = byId('import-letters', HTMLSelectElement);
  #table;
  #catalogue;

  /**
   * @param {Table} table
   * @param {Catalogue} catalogue
   */
  constructor(table, catalogue) {
    this.#table = table;
    this.#catalogue = catalogue;
    byId('import-form').onsubmit = (event) => {
      event.preventDefault();
      this.#read(new Blob([this.#text.value]));
    };
    const file = byId('import-file', HTMLInputElement);
    byId('choose-file').onclick = () => file.click();
    file.onchange = async () => {
      if (file.files?.[0]) await this.#read(file.files[0]);
      file.value = '';
    };
    addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (!text || document.querySelector('dialog[open], input:focus, textarea:focus')) return;
      event.preventDefault();
      this.show(text);
    });
  }

  show(text = '') {
    const option = (/** @type {{name: string}} */ { name }) =>
      html('option', { value: name, selected: name === this.#table.game.variant }, variantTitle(name));
    fill(this.#variant, ...this.#catalogue.variants.map(option));
    this.#text.value = text;
    this.#report('');
    this.#dialog.showModal();
  }

  /**
   * @param {string} message
   * @param {HTMLElement[]} rows
   */
  #report(message, rows = []) {
    setText(byId('import-error'), message);
    fill(byId('read-games'), ...rows);
  }

  /** @param {Blob} source */
  async #read(source) {
    const limit = this.#catalogue.maxRequestBytes / BYTES_A_BYTE;
    if (source.size >= limit) return this.#report(t('tooLarge', { megabytes: limit / 2 ** 20 }));
    try {
      const bytes = [...new Uint8Array(await source.arrayBuffer())];
      const { games, more } = await readGames(bytes, this.#variant.value, this.#letters.value);
      if (games.length === 1 && !games[0].error) return await this.#open(games[0]);
      this.#report(
        more ? t('moreGames', { count: games.length }) : '',
        games.map((game) => this.#row(game)),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#report(explain(error.message));
    }
  }

  /** @param {ReadGame} read */
  #row(read) {
    const open = () => this.#open(read);
    if (read.record && !read.error) {
      const game = new Game(read.record);
      return html('li', {}, gameButton(game, read.record.result, game.tag('Date').replace(/\.?\?+/g, ''), open));
    }
    const salvage = read.record && button({ class: 'plain' }, open, t('upToFault'));
    return html('li', { class: 'fault' }, html('p', {}, explain(read.error)), salvage);
  }

  /** @param {ReadGame} read */
  async #open({ record, warnings, error }) {
    if (!record) return;
    const game = new Game(error ? { ...record, result: '*' } : record);
    game.cursor = game.head;
    await this.#table.open(game);
    this.#dialog.close();
    if (warnings.length > 0) this.#table.complain(new Refusal(warnings.slice(0, 3).join('; ')));
  }
}
