import { Refusal, ask, connection } from './api.js';
import { Board } from './board/board.js';
import { takeKeys, takePointer } from './board/input.js';
import { wireDialogs } from './dialogs/dialog.js';
import { Importer } from './dialogs/import.js';
import { showLibrary } from './dialogs/library.js';
import { NewGameDialog } from './dialogs/new-game.js';
import { byId, setText } from './dom.js';
import { USUAL_SETUP, gameFrom, setupInAddress } from './game/setup.js';
import { lastGame } from './game/store.js';
import { language, say, setLanguage, translatePage } from './language/language.js';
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
import { Analyst } from './play/analyst.js';
import { seatOpponent } from './play/opponent.js';
import { Seat } from './play/seat.js';
import { Table } from './play/table.js';
import { Timekeeper } from './play/timekeeper.js';

/** @import {Catalogue} from './types.js' */

/** The game that the address asks for, or else the last one, or else a new one. */
async function firstTable() {
  const asked = setupInAddress(location.search);
  // A reload must not start that game again.
  history.replaceState(null, '', location.pathname);
  /** @type {Refusal | undefined} */
  let refusal;
  for (const game of [asked && gameFrom(asked), lastGame(), gameFrom(USUAL_SETUP)]) {
    try {
      if (!game) continue;
      const table = new Table(game, await Table.load(game));
      await table.open(game);
      if (refusal) table.complain(refusal);
      return table;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
function showHeader(table, catalogue) {
  const importer = new Importer(table, catalogue);
  const newGame = new NewGameDialog(table, catalogue.variants);
  byId('new-game').onclick = () => newGame.show();
  byId('open-games').onclick = () => showLibrary(table, catalogue.variants);
  byId('open-import').onclick = () => importer.show();
  byId('language').onclick = () => {
    setLanguage(language === 'en' ? 'es' : 'en');
    translatePage();
    table.announce();
  };
  byId('analyse').onclick = () => table.setAnalysing(true);
  byId('play').onclick = () => (table.game.play ? table.setAnalysing(false) : newGame.show(table.position.fen));
  wireDialogs();

  table.on('change', () => {
    const { analysing } = table.game;
    const title = say(table.variant.label);
    document.body.classList.toggle('analysing', analysing);
    byId('play').setAttribute('aria-pressed', String(!analysing));
    byId('analyse').setAttribute('aria-pressed', String(analysing));
    setText(byId('title'), title);
    document.title = `${title} · Gambeta`;
  });
}

translatePage();
const [catalogue, table] = await Promise.all([ask('variants'), firstTable()]);
// Listeners are called in this order, so those that act come before those that draw.
const seat = new Seat(table);
const timekeeper = new Timekeeper(table, seat);
seat.watch();
seatOpponent(table, seat);
const analyst = new Analyst(table);
const board = new Board(table, analyst);
takePointer(board);
takeKeys(board);
showHeader(table, catalogue);
showPlayers(table, timekeeper);
for (const show of [showStatus, showControls, showLines, showShare]) show(table, analyst);
for (const show of [showRules, showScoreboard, showTabs, showGraph, showMoves, showTerms]) show(table);
connection.addEventListener('change', () => {
  document.body.classList.toggle('offline', !connection.online);
  table.announce();
});
document.body.classList.remove('loading');
table.announce();
