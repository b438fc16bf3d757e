import { Refusal, ask } from '../api.js';
import { byId, fill, html, promptButton, setText, whenChanged } from '../dom.js';
import { explain, language, t } from '../language/language.js';
import { notation } from '../pieces.js';
import { Errand } from '../play/errand.js';
import { scoreText } from './words.js';

/** @import {Table} from '../play/table.js' */
/** @import {BookMove} from '../types.js' */

/** A book may be far larger than a request, so the engine gets only what may bear on one position. */
const LONGEST_HEADING = 1000;

/**
 * A book's heading, and its lines for one board.
 * @param {string} text
 * @param {string} fen
 */
function extract(text, fen) {
  const lines = text.slice(0, LONGEST_HEADING).trimStart().split(/\n+/).slice(0, 2);
  const start = `\n${fen.split(' ')[0]} `;
  for (let at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
    const end = text.indexOf('\n', at + 1);
    lines.push(text.slice(at + 1, end < 0 ? undefined : end));
  }
  return lines.join('\n');
}

/** @type {Map<string, string>} By game. It is empty for a game that comes with no book. */
const builtIn = new Map();

/** @param {string} variant */
async function builtInBook(variant) {
  if (!builtIn.has(variant)) {
    const response = await fetch(`books/${variant}.book`).catch(() => null);
    if (response) builtIn.set(variant, response.ok ? await response.text() : '');
  }
  return builtIn.get(variant);
}

/**
 * The explorer: what the game's own book, or one that the user opens, knows of the position on show.
 * @param {Table} table
 */
export function showBook(table) {
  const asking = new Errand((error) => table.complain(error));
  const chooser = byId('book-file', HTMLInputElement);
  /** @type {{name: string, text: string} | null} */
  let opened = null;

  const say = (/** @type {string} */ words) => fill(byId('book-moves'), html('p', { class: 'empty' }, words));

  /** @param {BookMove} known */
  const row = ({ move, score, depth, games, white, draws, black }) =>
    promptButton(
      { 'data-key': move.uci },
      () => table.play(table.game.cursor, move),
      html('span', { class: 'san' }, notation(table.variant, move.san)),
      html('span', {}, score ? scoreText(score) : ''),
      html('span', { class: 'muted' }, depth ? t('depth', { depth }) : ''),
      html('span', { title: t('book.results', { games }) }, games ? `+${white} =${draws} −${black}` : ''),
    );

  /** @param {AbortSignal} signal */
  async function lookUp(signal) {
    const { game, position } = table;
    const request = game.request(game.cursor);
    const text = opened?.text ?? (game.definition ? '' : await builtInBook(game.variant));
    if (signal.aborted) return;
    if (!opened && !text) return say(t('book.none'));
    try {
      /** @type {{moves: BookMove[]}} */
      const { moves } = await ask('book', { ...request, name: opened?.name, text: extract(text ?? '', position.fen) });
      if (signal.aborted) return;
      if (moves.length === 0) say(t('book.ended'));
      else fill(byId('book-moves'), ...moves.map(row));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!signal.aborted) say(opened ? explain(error.text) : t('book.none'));
    }
  }

  /** @param {File | undefined} file */
  async function open(file) {
    opened = file ? { name: file.name, text: await file.text() } : null;
    chooser.value = '';
    table.announce();
  }
  byId('open-book').onclick = () => chooser.click();
  byId('close-book').onclick = () => open(undefined);
  chooser.onchange = () => open(chooser.files?.[0]).catch((error) => table.complain(error));

  const update = () => {
    const { game, position } = table;
    asking.stop();
    setText(byId('book-name'), opened?.name ?? t('book.builtIn'));
    byId('close-book').hidden = !opened;
    // The last position's moves must not be pressed in this one.
    fill(byId('book-moves'));
    if (game.isUnaided) say(t('noHelp'));
    else if (!game.analysing) say(t('book.inAnalysis'));
    else if (!byId('book').hidden && position === game.cursor.position) asking.start(position, lookUp);
  };
  const inputs = () => {
    const { cursor, isUnaided, analysing } = table.game;
    return [table.position, cursor, isUnaided, analysing, byId('book').hidden, opened, language];
  };
  table.on('change', whenChanged(inputs, update));
}
