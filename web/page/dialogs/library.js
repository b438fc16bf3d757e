import { button, byId, download, fill, html, icon, setText } from '../dom.js';
import { restoreBackup, writeBackup } from '../game/backup.js';
import { Game } from '../game/game.js';
import { askToPersist, forgetGame, storedGames } from '../game/store.js';
import { language, t } from '../language/language.js';
import { pairing } from '../panels/words.js';
import { runIn } from './dialog.js';
import { gameButton } from './game-list.js';
import { confirmed } from './question.js';

/** @import {StoredGame} from '../game/game.js' */
/** @import {Table} from '../play/table.js' */
/** @import {Variant} from '../types.js' */

/**
 * Adds the games of a file from "Export all", and says what became of them.
 * @param {Blob} file
 */
export async function importBackup(file) {
  const tally = restoreBackup(await file.text());
  if (!tally) return t('backup.bad');
  const counts = Object.entries(tally).filter(([kind, count]) => count > 0 || kind === 'added');
  return counts.map(([kind, count]) => t(`backup.${kind}`, { count })).join(' ');
}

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
      // There may now be room for it.
      if (table.game.isUnsaved) table.edit(() => {});
      draw();
    };
    return html(
      'li',
      { 'aria-current': game.id === table.game.id && 'true' },
      gameButton(game, variants, stored, date, open),
      button({ class: 'quiet', title: t('deleteGame') }, askThenDelete, icon('bin')),
    );
  }

  function draw() {
    const rows = storedGames().map(row);
    fill(byId('stored-games'), ...(rows.length > 0 ? rows : [html('li', { class: 'empty' }, t('noGames'))]));
  }

  const file = byId('backup-file', HTMLInputElement);
  byId('export-games').onclick = () => download('gambeta-games.json', writeBackup(table.game));
  byId('import-games').onclick = () => file.click();
  file.onchange = async () => {
    if (file.files?.[0]) setText(byId('games-report'), await importBackup(file.files[0]));
    file.value = '';
    draw();
  };
  setText(byId('games-report'), '');
  if (storedGames().length > 0) askToPersist().then((isSafe) => (byId('may-be-deleted').hidden = isSafe));

  draw();
  dialog.showModal();
}
