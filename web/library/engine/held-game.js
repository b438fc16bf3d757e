// The garbage collector cannot free the engine's memory while a script runs, and a loop may make millions of games.
// So only the latest stay in the engine. An older one waits as text, and goes back in when it is next used.

/** @import {Host} from './host.js' */

const MOST_HELD = 2000;

/** @type {Set<HeldGame>} */
const held = new Set();

export class HeldGame {
  #host;
  #address = 0;
  #saved = '';

  /**
   * @param {Host} host
   * @param {string} address
   */
  constructor(host, address) {
    this.#host = host;
    this.#hold(address);
  }

  get address() {
    if (this.#address === 0) this.#hold(this.#host.ask(this.#host.core._library_restore, this.#saved));
    return this.#address;
  }

  /** @param {string} address */
  #hold(address) {
    this.#address = Number(address);
    this.#saved = '';
    held.add(this);
    if (held.size <= MOST_HELD) return;
    const [oldest] = held;
    held.delete(oldest);
    oldest.#saved = oldest.#host.ask(oldest.#host.core._game_close, '', oldest.#address);
    oldest.#address = 0;
  }
}
