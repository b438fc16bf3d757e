// Every game is kept in localStorage. Each tab also keeps its own game in sessionStorage, which is what a reload opens.
import { Game, STORED_VERSION, newId } from './game.js';

/** @import {StoredGame} from './game.js' */

const GAME_PREFIX = 'gambeta.game.';
const TAB_KEY = 'gambeta.tab';

/**
 * Null for what is missing, damaged or from a later release. Such an entry is left as it is.
 * @param {() => string | null} read
 * @returns {StoredGame | null}
 */
function parse(read) {
  try {
    const stored = JSON.parse(read() ?? '');
    return stored.version === STORED_VERSION && Game.restore(stored) ? stored : null;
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

/** This tab's game, or for a new tab the latest one. */
export function lastGame() {
  const stored = parse(() => sessionStorage.getItem(TAB_KEY)) ?? storedGames()[0];
  return stored ? Game.restore(stored) : null;
}

/** @param {string} id */
export function forgetGame(id) {
  localStorage.removeItem(GAME_PREFIX + id);
}

/**
 * For a change that concerns this tab alone, such as the move on show. Says whether the browser allowed it.
 * @param {Game} game
 */
export function keepInTab(game) {
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(game.stored()));
    return true;
  } catch {
    return false;
  }
}

/**
 * Says whether the browser allowed it.
 * @param {Game} game
 */
export function keep(game) {
  const isBlank = !game.revision && !game.fen && game.root.children.length === 0;
  if (isBlank) return keepInTab(game);
  try {
    const key = GAME_PREFIX + game.id;
    // If another tab has changed this game, both versions live on.
    if (localStorage.getItem(key) && parse(() => localStorage.getItem(key))?.revision !== game.revision) {
      game.id = newId();
    }
    const revision = newId();
    localStorage.setItem(GAME_PREFIX + game.id, JSON.stringify({ ...game.stored(), revision }));
    game.revision = revision;
  } catch {
    keepInTab(game);
    return false;
  }
  return keepInTab(game);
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
