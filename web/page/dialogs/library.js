import { button, byId, fill, html, icon } from '../dom.js';
import { Game } from '../game/game.js';
import { forgetGame, storedGames } from '../game/store.js';
import { language, t } from '../language/language.js';
import { pairing } from '../panels/words.js';
import { runIn } from './dialog.js';
import { gameButton } from './game-list.js';
import { confirmed } from './question.js';

/** @import {StoredGame} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Variant} from '../types.js' */

/**
 * The games that this browser keeps.
 * @param {Table} table
 * @param {Variant[]} variants
 */
export function showLibrary(table, variants) {
  const dialog = byId('games-dialog', HTMLDialogElement);

  /** @param {StoredGame} stored */
  function row(stored) {
    const game = Game.restore(stored);
    const date = new Date(stored.saved).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
    const open = () =>
      runIn(dialog, async (signal) => {
        if (game.id !== table.game.id) await table.open(game, { signal }).catch((error) => table.complain(error));
        if (!signal.aborted) dialog.close();
      });
    const askThenDelete = async () => {
      if (!(await confirmed(t('confirmDelete', { game: `${pairing(game)}, ${date}` }), t('delete')))) return;
      forgetGame(game.id);
      table.catchUp();
      draw();
    };
    return html(
      'li',
      { 'aria-current': game.id === table.game.id && 'true' },
      gameButton(game, variants, stored.outcome, date, open),
      button({ class: 'quiet', title: t('deleteGame') }, askThenDelete, icon('bin')),
    );
  }

  function draw() {
    const rows = storedGames().map(row);
    fill(byId('stored-games'), ...(rows.length > 0 ? rows : [html('li', { class: 'empty' }, t('noGames'))]));
  }

  draw();
  dialog.showModal();
}
