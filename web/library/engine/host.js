import createCore from './core.js';
import networks from './networks.js';
import { readBytes } from './platform.js';

/** @import {Core} from './core.js' */

export const compile = async () => WebAssembly.compile(await readBytes(new URL('core.wasm', import.meta.url)));

/**
 * Where the network of a request's game is, if it has one.
 * @param {{variant?: string, definition?: string}} request
 */
export const networkAddress = ({ variant = '', definition }) =>
  !definition && networks.includes(variant) ? new URL(`../networks/${variant}.network`, import.meta.url) : null;

/** One instance of the engine, on the thread that calls it. */
export class Host {
  #core;
  #supplied = new Set();

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /**
   * @param {WebAssembly.Module} module
   * @returns {Promise<Host>}
   */
  static start(module) {
    return new Promise((resolve, reject) => {
      createCore({
        instantiateWasm: (imports, receive) => WebAssembly.instantiate(module, imports).then(receive).catch(reject),
      }).then((core) => resolve(new Host(core)), reject);
    });
  }

  /**
   * Without its network, a game would be searched and evaluated otherwise than by the executable.
   * @param {object} request
   */
  async fetchNetwork(request) {
    const url = networkAddress(request);
    if (!url || this.#supplied.has(url.href)) return;
    const refusal = this.#core.supplyNetwork(await readBytes(url));
    if (refusal) throw new Error(JSON.parse(refusal).error);
    this.#supplied.add(url.href);
  }

  /**
   * @param {string} route
   * @param {object} request
   * @param {(message: any) => boolean} emit Says whether to go on. While a search has no news, it gets null.
   */
  call(route, request, emit) {
    this.#core.call(route, JSON.stringify(request), (json) => emit(json ? JSON.parse(json) : null));
  }
}
