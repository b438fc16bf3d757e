// Every game is kept in localStorage. Each tab also keeps its own game in sessionStorage, which is what a reload opens.
import { Game, newId } from './game.js';
import { upgraded } from './versions.js';

/** @import {Play, StoredGame} from './game.js' */
/** @import {Side} from '../types.js' */

/**
 * The clocks since a game's last change. They have an entry of their own, so that the tab which writes them each second
 * can never overwrite a move from another.
 * @typedef {{revision: string, saved: number, running?: Side, times: Pick<Play, 'clock' | 'matchTime'>}} StoredClocks
 */

const GAME_PREFIX = 'gambeta.game.';
const CLOCKS_PREFIX = 'gambeta.clocks.';
const TAB_KEY = 'gambeta.tab';

/**
 * Null for what is missing, damaged or from a later release. Such an entry is left as it is.
 * @param {() => string | null} read
 * @returns {StoredGame | null}
 */
export function parse(read) {
  try {
    const stored = upgraded(JSON.parse(read() ?? ''));
    return stored && Game.restore(stored) ? stored : null;
  } catch {
    return null;
  }
}

/** The latest first. */
export function storedGames() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(GAME_PREFIX))
      .flatMap((key) => parse(() => localStorage.getItem(key)) ?? [])
      .sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** @param {string} id */
export const storedGame = (id) => parse(() => localStorage.getItem(GAME_PREFIX + id));

/** This tab's game, with what other tabs have done to it, or else the latest one. */
export function lastGame() {
  const own = parse(() => sessionStorage.getItem(TAB_KEY));
  const shared = own?.revision ? storedGame(own.id) : own;
  const stored = own && shared?.revision === own.revision ? own : (shared ?? storedGames()[0]);
  return stored ? Object.assign(Game.restore(stored), { isUnsaved: 'isUnsaved' in stored }) : null;
}

/** @param {string} id */
export function forgetGame(id) {
  localStorage.removeItem(GAME_PREFIX + id);
  localStorage.removeItem(CLOCKS_PREFIX + id);
}

/** @type {(key: string | null, game: Game) => boolean} */
export const isAboutGame = (key, { id }) => key === GAME_PREFIX + id;

/** @type {typeof isAboutGame} */
export const isAboutClocks = (key, { id }) => key === CLOCKS_PREFIX + id;

/**
 * @param {{id: string, revision: string}} game
 * @returns {StoredClocks | null}
 */
export function storedClocks({ id, revision }) {
  try {
    const stored = JSON.parse(localStorage.getItem(CLOCKS_PREFIX + id) ?? '');
    return stored.revision === revision ? stored : null;
  } catch {
    return null;
  }
}

/**
 * @param {Game} game
 * @param {Side | undefined} running
 */
export function keepClocks({ id, revision, play }, running) {
  const { clock = null, matchTime = null } = play ?? {};
  try {
    if (!(clock || matchTime) || !(GAME_PREFIX + id in localStorage)) return;
    /** @type {StoredClocks} */
    const stored = { revision, saved: Date.now(), running, times: { clock, matchTime } };
    localStorage.setItem(CLOCKS_PREFIX + id, JSON.stringify(stored));
  } catch {
    // The page says that the store is full at the next move.
  }
}

/**
 * For a change that concerns this tab alone, such as the move on show.
 * @param {Game} game
 */
export function keepInTab(game) {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify({ ...game.stored(), isUnsaved: game.isUnsaved || undefined }));
  } catch {
    // A reload then opens the latest game.
  }
}

/** @type {Promise<boolean> | undefined} Whether the browser has promised not to delete the store of its own accord. */
let persistence;

export const askToPersist = () =>
  (persistence ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false));

/**
 * Says whether the browser allowed it.
 * @param {StoredGame} stored
 */
export function store(stored) {
  try {
    localStorage.setItem(GAME_PREFIX + stored.id, JSON.stringify(stored));
    askToPersist();
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function isTaken(id) {
  try {
    return GAME_PREFIX + id in localStorage;
  } catch {
    return false;
  }
}

/** @param {Game} game */
const isBlank = ({ revision, fen, ending, root, company }) =>
  !revision && !fen && !ending && root.children.length === 0 && !root.comment && !company.isByPost;

/**
 * If the browser refuses, the game is left `isUnsaved`.
 * @param {Game} game
 */
export function keep(game) {
  // If two tabs change one game at the same moment, both versions live on.
  if (isTaken(game.id) && storedGame(game.id)?.revision !== game.revision) game.id = newId();
  const revision = isBlank(game) ? '' : newId();
  game.isUnsaved = Boolean(revision) && !store({ ...game.stored(), revision });
  if (!game.isUnsaved) game.revision = revision;
  keepInTab(game);
}

/**
 * A move is stored before the engine has said what it leads to. This adds that, and is no change to the game.
 * @param {Game} game
 */
export function keepSummary(game) {
  const stored = storedGame(game.id);
  if (game.isUnsaved || stored?.revision !== game.revision) return;
  const completed = { ...stored, ...game.summary };
  if (JSON.stringify(completed) !== JSON.stringify(stored)) store(completed);
}

/** @param {string} name */
export function preference(name) {
  try {
    return localStorage.getItem(`gambeta.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function setPreference(name, value) {
  try {
    localStorage.setItem(`gambeta.${name}`, value);
  } catch {
    // It then lasts until the page is closed.
  }
}
