import { checkConnection } from '../api.js';
import { connection } from '../connection.js';
import { isAboutClocks, keepClocks, keepInTab, storedClocks } from '../game/store.js';

/** @import {Seat} from './seat.js' */
/** @import {Table} from './table.js' */
/** @import {Side} from '../types.js' */

const TICK_MS = 100;
/** How often running clocks are stored, and the server is asked whether it is still there. */
const PULSE_MS = 1000;

/**
 * Runs the players' clocks and a match's playing time, and has the table fire "tick". The tab that has the seat keeps
 * them in the store, and any other tab shows what it finds there.
 */
export class Timekeeper {
  /** @type {Side | undefined} The side whose clock runs. */
  running;
  #table;
  #seat;
  #game;
  #since = performance.now();
  #lastPulse = 0;
  #storedRevision = '';
  /** What each side has spent since the server last answered. It is given back if the server proves to be away. */
  #unproven = { white: 0, black: 0 };
  #isChecking = false;

  /**
   * @param {Table} table
   * @param {Seat} seat
   */
  constructor(table, seat) {
    this.#table = table;
    this.#seat = seat;
    this.#game = table.game;
    table.on('change', () => this.#update());
    document.addEventListener('visibilitychange', () => this.#update());
    setInterval(() => this.#tick(), TICK_MS);
    seat.addEventListener('gain', () => {
      this.#read(seat.wasOccupied);
      this.#storedRevision = '';
    });
    addEventListener('storage', ({ key }) => !seat.isHeld && isAboutClocks(key, table.game) && this.#read(true));
    connection.addEventListener('answer', () => (this.#unproven = { white: 0, black: 0 }));
    connection.addEventListener('change', () => connection.online || this.#refund());
    addEventListener('pagehide', () => {
      this.#leave();
      keepInTab(table.game);
    });
  }

  /** None runs before the first move, in analysis, in a hidden tab, while a move is arriving, or while the server is away. */
  get #sideDue() {
    const { game, busy } = this.#table;
    const { head, timing } = game;
    const isTimed = (timing.clock || timing.matchTime) && game.inPlay && head.parent && !document.hidden;
    return isTimed && connection.online && !(busy && game.cursor === head) ? head.position?.side : undefined;
  }

  /**
   * @param {Side} side
   * @param {number} time
   */
  #spend(side, time) {
    const { clock, matchTime } = this.#game.timing;
    if (clock) clock[side] -= time;
    if (matchTime) matchTime.left -= time;
    this.#unproven[side] += time;
  }

  #charge() {
    const now = performance.now();
    if (this.running) this.#spend(this.running, now - this.#since);
    this.#since = now;
  }

  #refund() {
    if (!this.#seat.isHeld) return;
    this.#charge();
    this.#spend('white', -this.#unproven.white);
    this.#spend('black', -this.#unproven.black);
  }

  #store() {
    this.#storedRevision = this.#game.revision;
    if (this.#seat.isHeld) keepClocks(this.#game, this.running);
  }

  #leave() {
    this.#charge();
    this.running = undefined;
    this.#store();
  }

  /** @param {boolean} areRunningElsewhere */
  #read(areRunningElsewhere) {
    this.#update(false);
    const stored = storedClocks(this.#game);
    if (!stored || !this.#game.play) return;
    Object.assign(this.#game.play, stored.times);
    this.running = areRunningElsewhere ? stored.running : undefined;
    if (this.running) this.#spend(this.running, Math.max(0, Date.now() - stored.saved));
    this.#unproven = { white: 0, black: 0 };
    this.#table.announce('tick');
  }

  #update(decides = this.#seat.isHeld) {
    const { game } = this.#table;
    if (game.id !== this.#game.id) this.#leave();
    this.#charge();
    if (game !== this.#game) {
      this.#game = game;
      this.running = undefined;
      this.#unproven = { white: 0, black: 0 };
      // The seat is still the last game's.
      return;
    }
    if (!decides || (this.running === this.#sideDue && game.revision === this.#storedRevision)) return;
    this.running = this.#sideDue;
    this.#store();
  }

  async #tick() {
    this.#update();
    if (!this.running) return;
    const table = this.#table;
    const game = this.#game;
    table.announce('tick');
    const wasOut = game.endingOnTime;
    if (!wasOut && this.#since - this.#lastPulse < PULSE_MS) return;
    this.#lastPulse = this.#since;
    this.#store();
    if (this.#isChecking) return;

    this.#isChecking = true;
    await checkConnection();
    this.#isChecking = false;
    // A flag falls only in a game that is up to date, once the server has shown that a move could have been made.
    if (!wasOut || !this.#seat.isHeld) return;
    table.catchUp();
    const ending = table.game === game && this.#sideDue && game.endingOnTime;
    if (ending) await table.finish(ending);
  }
}
