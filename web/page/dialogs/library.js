import { button, byId, fill, html, icon } from '../dom.js';
import { Game } from '../game/game.js';
import { forgetGame, storedGames } from '../game/store.js';
import { language, t } from '../language/language.js';
import { gameButton } from './game-list.js';

/** @import {StoredGame} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */

/**
 * The games that this browser keeps.
 * @param {Table} table
 */
export function showLibrary(table) {
  const dialog = byId('games-dialog', HTMLDialogElement);

  /** @param {StoredGame} stored */
  function row(stored) {
    const game = Game.restore(stored);
    const date = new Date(stored.saved).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
    const open = () => {
      dialog.close();
      if (game.id !== table.game.id) table.open(game).catch((error) => table.complain(error));
    };
    const askThenDelete = () => {
      if (bin.classList.toggle('asking')) return fill(bin, t('confirmDelete'));
      forgetGame(game.id);
      draw();
    };
    const bin = button({ class: 'quiet', title: t('deleteGame') }, askThenDelete, icon('bin'));
    return html(
      'li',
      { 'aria-current': game.id === table.game.id && 'true' },
      gameButton(game, stored.outcome, date, open),
      bin,
    );
  }

  function draw() {
    const rows = storedGames().map(row);
    fill(byId('stored-games'), ...(rows.length > 0 ? rows : [html('li', { class: 'empty' }, t('noGames'))]));
  }

  draw();
  dialog.showModal();
}
