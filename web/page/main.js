import { Refusal } from './api.js';
import { Board } from './board/board.js';
import { takeKeys, takePointer } from './board/input.js';
import { showPieceCards } from './board/piece-card.js';
import { Sketch } from './board/sketch.js';
import { connection } from './connection.js';
import { wireDialogs } from './dialogs/dialog.js';
import { Editor } from './dialogs/editor.js';
import { Importer } from './dialogs/import.js';
import { showLibrary } from './dialogs/library.js';
import { NewGameDialog } from './dialogs/new-game.js';
import { showPostDialog } from './dialogs/post.js';
import { byId, setText } from './dom.js';
import { Catalogue } from './game/catalogue.js';
import { USUAL_SETUP, gameFrom, setupInAddress, withStart } from './game/setup.js';
import { lastGame } from './game/store.js';
import { language, say, setLanguage, t, translatePage } from './language/language.js';
import { showBook } from './panels/book.js';
import { showCompany } from './panels/company.js';
import { showControls } from './panels/controls.js';
import { showEndgame } from './panels/endgame.js';
import { showGraph } from './panels/graph.js';
import { showLines } from './panels/lines.js';
import { showMoves } from './panels/moves.js';
import { showNotes } from './panels/notes.js';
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
import { BadLink, fragmentsIn } from './post/link.js';
import { openLinks } from './post/receive.js';
import { ABSENCE } from './transport.js';

/**
 * The game that the address asks for, or else the last one, or else a new one.
 * @param {Catalogue} catalogue
 */
async function firstTable(catalogue) {
  const asked = setupInAddress(location.search, catalogue.variants);
  // A reload must not start that game again.
  history.replaceState(null, '', location.pathname + location.hash);
  /** @type {Refusal | undefined} */
  let refusal;
  for (const make of [async () => asked && gameFrom(await withStart(asked)), lastGame, () => gameFrom(USUAL_SETUP)]) {
    try {
      const game = await make();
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
 * Opens the game in the address's fragment, if it has one.
 * @param {Table} table
 */
async function followLink(table) {
  const fragments = fragmentsIn(location.hash);
  if (fragments.length === 0) return;
  await openLinks(table, fragments).catch((error) => {
    if (!(error instanceof BadLink)) return table.complain(error);
    table.notice = () => t(error.message);
    table.announce();
  });
  history.replaceState(null, '', location.pathname);
}

/**
 * @param {Table} table
 * @param {Catalogue} catalogue
 */
function showHeader(table, catalogue) {
  const importer = new Importer(table, catalogue);
  const newGame = new NewGameDialog(table, catalogue);
  const editor = new Editor(table, (fen) => newGame.show(fen));
  byId('open-editor').onclick = () => editor.show();
  byId('new-game').onclick = () => newGame.show();
  byId('open-games').onclick = () => showLibrary(table, catalogue.variants);
  byId('open-import').onclick = () => importer.show();
  byId('copy-post').onclick = () => showPostDialog(table);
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

for (const notice of document.querySelectorAll('.while-offline')) notice.setAttribute('data-text', ABSENCE);
translatePage();
connection.addEventListener('change', () => {
  document.body.classList.toggle('offline', !connection.online);
  if (connection.downloaded !== null) byId('download-progress', HTMLProgressElement).value = connection.downloaded;
});
const catalogue = await Catalogue.load();
const table = await firstTable(catalogue);
await followLink(table);
addEventListener('hashchange', () => followLink(table));
// Listeners are called in this order, so those that act come before those that draw.
const seat = new Seat(table);
const timekeeper = new Timekeeper(table, seat);
seat.watch();
seatOpponent(table, seat);
const analyst = new Analyst(table);
const board = new Board(table, analyst);
takePointer(board);
takeKeys(board);
showPieceCards(table, board);
showNotes(table, new Sketch(table, board));
showHeader(table, catalogue);
showPlayers(table, timekeeper);
for (const show of [showStatus, showControls, showLines, showShare, showEndgame]) show(table, analyst);
for (const show of [showRules, showScoreboard, showTabs, showGraph, showMoves, showBook, showTerms, showCompany])
  show(table);
connection.addEventListener('change', () => table.announce());
document.body.classList.remove('loading');
table.announce();
