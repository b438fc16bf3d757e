import { isAboutGame } from '../game/store.js';

/** @import {Table} from './table.js' */

/**
 * Several tabs may show one game, and each follows the others' moves. Only the one that has the seat runs the clocks
 * and the engine. That is the tab last used, and when it closes the seat passes on. Fires "gain".
 */
export class Seat extends EventTarget {
  isHeld = false;
  /** Whether it was taken from a tab that is still open, and so has kept the clocks running until now. */
  wasOccupied = false;
  #table;
  #gameId = '';
  #claim = new AbortController();

  /** @param {Table} table */
  constructor(table) {
    super();
    this.#table = table;
  }

  watch() {
    const table = this.#table;
    const takeIfSeen = () => !this.isHeld && !document.hidden && this.#take();
    for (const type of ['pointerdown', 'keydown', 'visibilitychange']) addEventListener(type, takeIfSeen, true);
    table.on('change', () => table.game.id !== this.#gameId && this.#take());
    addEventListener('storage', ({ key }) => isAboutGame(key, table.game) && table.catchUp());
  }

  async #take() {
    this.#claim.abort();
    const { signal } = (this.#claim = new AbortController());
    this.#gameId = this.#table.game.id;
    this.isHeld = false;
    const name = `gambeta.seat.${this.#gameId}`;
    const hold = (/** @type {boolean} */ wasOccupied) => {
      if (signal.aborted) return undefined;
      this.isHeld = true;
      this.wasOccupied = wasOccupied;
      this.#table.catchUp();
      this.dispatchEvent(new Event('gain'));
      this.#table.announce();
      return new Promise((release) => signal.addEventListener('abort', release));
    };
    // A page that is not served securely has no locks, and then each tab has a seat.
    if (!navigator.locks) return queueMicrotask(() => hold(false));

    const { held = [] } = await navigator.locks.query();
    if (signal.aborted) return;
    // A tab that opens out of sight waits its turn, or it would stop the clocks of the one in use.
    const isSeen = !document.hidden;
    const wasOccupied = isSeen && held.some((lock) => lock.name === name);
    let tenure = navigator.locks.request(name, isSeen ? { steal: true } : { signal }, () => hold(wasOccupied));
    // Each round ends when another tab takes the seat.
    for (;;) {
      await tenure.catch(() => {});
      if (signal.aborted) return;
      this.isHeld = false;
      this.#table.announce();
      tenure = navigator.locks.request(name, { signal }, () => hold(false));
    }
  }
}
