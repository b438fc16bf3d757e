import { Refusal, ask } from '../api.js';
import { button, byId, fill, html, setText } from '../dom.js';
import { isBackup } from '../game/backup.js';
import { keyOf } from '../game/catalogue.js';
import { Game, newId } from '../game/game.js';
import { store } from '../game/store.js';
import { explain, say, t } from '../language/language.js';
import { variantTitle } from '../panels/words.js';
import { BadLink, fragmentsIn } from '../post/link.js';
import { openLinks } from '../post/receive.js';
import { runIn } from './dialog.js';
import { faultPlace } from './fault-place.js';
import { gameButton } from './game-list.js';
import { importBackup } from './library.js';

/** @import {Table} from '../play/table.js' */
/** @import {Catalogue} from '../game/catalogue.js' */
/** @import {ReadGame, Reading, Variant} from '../types.js' */

const LONGEST_QUOTATION = 300;

/**
 * A game that fits only another variant counts for less than one that fits the first.
 * @param {ReadGame[]} games
 */
const soundGames = (games) => games.reduce((sum, { error, passedOver }) => sum + (error ? 0 : passedOver ? 1 : 2), 0);

/** Reads pasted text or a file into games, and opens the one that is wanted. The text stays until it is replaced. */
export class Importer {
  #dialog = byId('import-dialog', HTMLDialogElement);
  #text = byId('import-text', HTMLTextAreaElement);
  #variant = byId('import-variant', HTMLSelectElement);
  #letters = byId('import-letters', HTMLSelectElement);
  /** Until the user picks a variant, the one on the table is only a first guess. */
  #isPicked = false;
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
      const text = this.#text.value;
      // A link in a PGN's tags or comments is only part of that game.
      const fragments = /^\s*\[\w+ "/m.test(text) ? [] : fragmentsIn(text);
      this.#run(async (signal) => {
        if (fragments.length === 0) return this.#read(new Blob([text]), signal);
        await openLinks(table, fragments, signal);
        this.#dialog.close();
      });
    };
    this.#variant.onchange = () => (this.#isPicked = true);
    const file = byId('import-file', HTMLInputElement);
    byId('choose-file').onclick = () => file.click();
    file.onchange = async () => {
      const chosen = file.files?.[0];
      if (chosen) await this.#run((signal) => this.#read(chosen, signal));
      file.value = '';
    };
    addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text');
      if (!text || document.querySelector('dialog[open], input:focus, textarea:focus')) return;
      event.preventDefault();
      this.#text.value = text;
      this.show();
    });
  }

  show() {
    const { variants } = this.#catalogue;
    this.#catalogue.add(this.#table.variant);
    const option = (/** @type {Variant} */ variant) =>
      html('option', { value: keyOf(variant), selected: variant === this.#table.variant }, say(variant.label));
    const others = this.#catalogue.listed
      .filter(({ name }) => !variants.some((variant) => keyOf(variant) === name))
      .map(({ name, label }) => html('option', { value: name }, say(label)));
    fill(this.#variant, ...variants.map(option), ...others);
    this.#isPicked = false;
    this.#report('');
    this.#dialog.showModal();
    this.#text.select();
  }

  /**
   * @param {string} message
   * @param {HTMLElement[]} rows
   */
  #report(message, rows = []) {
    setText(byId('import-error'), message);
    fill(byId('read-games'), ...rows);
    rows[0]?.scrollIntoView({ block: 'center' });
  }

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  #run(work) {
    return runIn(this.#dialog, work).catch((error) => {
      if (error instanceof BadLink) return this.#report(t(error.message));
      if (!(error instanceof Refusal)) throw error;
      this.#report(explain(error.text));
    });
  }

  /**
   * @param {Blob} source
   * @param {AbortSignal} signal
   */
  async #read(source, signal) {
    if (await isBackup(source)) return this.#report('', [html('li', {}, await importBackup(source))]);
    const limit = this.#catalogue.maxFileBytes;
    if (source.size >= limit) return this.#report(t('tooLarge', { megabytes: limit / 2 ** 20 }));
    const bytes = [...new Uint8Array(await source.arrayBuffer())];
    const key = this.#variant.value;
    if (keyOf(this.#catalogue.find(key)) !== key) await this.#catalogue.fetch(key);
    const { name, definition } = this.#catalogue.find(key);
    const settings = { variant: name, definition, letters: this.#letters.value, guess: !this.#isPicked };
    /** @type {Reading} */
    const { games, more, text } = await ask('read', { bytes, ...settings, echo: source instanceof File });
    signal.throwIfAborted();
    if (text !== undefined) this.#text.value = text;

    // Moves that fail in the expected game and fit another may as well hold a slip, so the user decides.
    const doubt = games.length === 1 && !games[0].error && games[0].record?.line.moves.length && games[0].passedOver;
    if (games.length === 1 && !games[0].error && !doubt) return this.#open(games[0], signal);
    const rows = games.map((game) => this.#row(game));
    if (doubt) {
      const fault = html('li', { class: 'fault' }, html('p', {}, explain(doubt.text)));
      rows.unshift(fault, html('li', { class: 'muted' }, t('fitsAnother')));
    }
    const whole = games.filter(({ error }) => !error);
    if (whole.length > 1) rows.unshift(this.#keepAllRow(whole));
    const letters = settings.letters === 'english' ? 'spanish' : 'english';
    if (doubt || whole.length < games.length) {
      /** @type {Reading} */
      const other = await ask('read', { bytes, ...settings, letters });
      signal.throwIfAborted();
      if (soundGames(other.games) > soundGames(games)) rows.unshift(this.#lettersRow(letters, source));
    }
    this.#report(more ? t('moreGames', { count: games.length }) : '', rows);
  }

  /**
   * @param {string} letters In which the text reads better.
   * @param {Blob} source
   */
  #lettersRow(letters, source) {
    const readAgain = () => {
      this.#letters.value = letters;
      this.#run((signal) => this.#read(source, signal));
    };
    const again = button({ class: 'primary' }, readAgain, t(`readWith.${letters}`));
    return html('li', { class: 'proposal' }, html('span', {}, t(`seems.${letters}`)), again);
  }

  /** @param {ReadGame[]} games */
  #keepAllRow(games) {
    const row = html('li', { class: 'proposal' });
    const keepAll = () => {
      const records = games.flatMap(({ record }) => record ?? []);
      const kept = records.filter((record) => {
        const game = new Game(record);
        game.cursor = game.head;
        return store({ ...game.stored(), revision: newId() });
      });
      const refused = records.length - kept.length;
      fill(
        row,
        t('backup.added', { count: kept.length }),
        refused > 0 && ` ${t('backup.refused', { count: refused })}`,
      );
    };
    fill(row, button({ class: 'primary' }, keepAll, t('keepAll', { count: games.length })));
    return row;
  }

  /** @param {ReadGame} read */
  #row(read) {
    const open = () => this.#run((signal) => this.#open(read, signal));
    if (read.record && !read.message) {
      const game = new Game(read.record);
      const date = game.tag('Date').replace(/\.?\?+/g, '');
      return html('li', {}, gameButton(game, this.#catalogue.variants, game.summary, date, open));
    }
    const lines = this.#text.value.split('\n');
    const index = (read.line ?? 0) - 1;
    const showLine = () => {
      const start = lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, 0);
      this.#text.focus();
      const place = faultPlace(lines[index], read.message);
      this.#text.setSelectionRange(start + place.start, start + place.end);
      this.#text.scrollTop = (this.#text.scrollHeight * index) / lines.length - this.#text.clientHeight / 2;
    };
    return html(
      'li',
      { class: 'fault' },
      html('p', {}, read.message && explain(read.message.text)),
      lines[index] && html('code', {}, lines[index].slice(0, LONGEST_QUOTATION)),
      lines[index] && button({ class: 'plain' }, showLine, t('editLine')),
      read.record && button({ class: 'plain' }, open, t('upToFault')),
    );
  }

  /**
   * @param {ReadGame} read
   * @param {AbortSignal} signal
   */
  async #open(read, signal) {
    const { record, warningMessages, message, assumed } = read;
    if (!record) return;
    const game = new Game(message ? { ...record, result: '*' } : record);
    game.cursor = game.head;
    const remarks = warningMessages.map((warning) => () => explain(warning.text));
    if (message) remarks.unshift(() => t('cutAtFault', { fault: say(message.text) }));
    else if (assumed) remarks.unshift(() => t('readAs', { game: variantTitle(this.#catalogue.variants, game) }));
    await this.#table.open(game, { remarks, signal });
    this.#dialog.close();
  }
}
