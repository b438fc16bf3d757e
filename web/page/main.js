import { Refusal, ask, connection } from './api.js';
import { Board } from './board/board.js';
import { takeKeys, takePointer } from './board/input.js';
import { Importer } from './dialogs/import.js';
import { showLibrary } from './dialogs/library.js';
import { askNewGame } from './dialogs/new-game.js';
import { byId, setText } from './dom.js';
import { USUAL_SETUP, gameFrom, setupInAddress, setupOf } from './game/setup.js';
import { lastGame } from './game/store.js';
import { language, setLanguage, translatePage } from './language/language.js';
import { showControls } from './panels/controls.js';
import { showGraph } from './panels/graph.js';
import { showLines } from './panels/lines.js';
import { showMoves } from './panels/moves.js';
import { showPlayers } from './panels/players.js';
import { showRules } from './panels/rules.js';
import { showScoreboard } from './panels/scoreboard.js';
import { showShare } from './panels/share.js';
import { showStatus } from './panels/status.js';
import { showTabs } from './panels/tabs.js';
import { showTerms } from './panels/terms.js';
import { variantTitle } from './panels/words.js';
import { Analyst } from './play/analyst.js';
import { seatOpponent } from './play/opponent.js';
import { Table } from './play/table.js';
import { keepTime } from './play/timekeeper.js';

/** @import {Catalogue} from './types.js' */

/** The game that the address asks for, or else the last one, or else a new one. */
async function firstTable() {
  const asked = setupInAddress(location.search);
  // A reload must not start that game again.
  history.replaceState(null, '', location.pathname);
  let notice = '';
  for (const game of [asked && gameFrom(asked), lastGame(), gameFrom(USUAL_SETUP)]) {
    try {
      if (!game) continue;
      const table = new Table(game, await Table.load(game));
      await table.open(game);
      table.notice ||= notice;
      return table;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice = error.message;
    }
  }
  throw new Refusal(notice);
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
function showHeader(table, catalogue) {
  const importer = new Importer(table, catalogue);
  const offer = (fen = '') => askNewGame(table, catalogue.variants, { ...setupOf(table.game), fen });
  byId('new-game').onclick = () => offer();
  byId('open-games').onclick = () => showLibrary(table);
  byId('open-import').onclick = () => importer.show();
  byId('language').onclick = () => {
    setLanguage(language === 'en' ? 'es' : 'en');
    translatePage();
    table.announce();
  };
  byId('analyse').onclick = () => table.setAnalysing(true);
  byId('play').onclick = () => (table.game.play ? table.setAnalysing(false) : offer(table.position.fen));
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.querySelector('.close')?.addEventListener('click', () => dialog.close());
  }

  table.on('change', () => {
    const { analysing, variant } = table.game;
    document.body.classList.toggle('analysing', analysing);
    byId('play').setAttribute('aria-pressed', String(!analysing));
    byId('analyse').setAttribute('aria-pressed', String(analysing));
    setText(byId('title'), variantTitle(variant));
    document.title = `${variantTitle(variant)} · Gambeta`;
  });
}

translatePage();
const [catalogue, table] = await Promise.all([ask('variants'), firstTable()]);
// Listeners are called in this order, so those that act come before those that draw.
keepTime(table);
seatOpponent(table);
const analyst = new Analyst(table);
const board = new Board(table, analyst);
takePointer(board);
takeKeys(board);
showHeader(table, catalogue);
showRules(table, catalogue.variants);
for (const show of [showStatus, showControls, showLines]) show(table, analyst);
for (const show of [showPlayers, showScoreboard, showTabs, showGraph, showMoves, showTerms, showShare]) show(table);
connection.addEventListener('change', () => table.announce());
document.body.classList.remove('loading');
table.announce();
