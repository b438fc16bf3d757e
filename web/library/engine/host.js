import createCore from './core.js';
import networks from './networks.js';
import { readBytes } from './platform.js';

/** @import {Core} from './core.js' */
/** @import {ReadSettings} from './platform.js' */
/** @typedef {{address: string, bytes: Uint8Array}} Network */

/** @param {ReadSettings} [settings] */
export const compile = async (settings) =>
  WebAssembly.compile(await readBytes(new URL('core.wasm', import.meta.url), settings));

/**
 * Where the network of a request's game is, if it has one.
 * @param {{variant?: string, definition?: string}} request
 */
export const networkAddress = ({ variant = '', definition }) =>
  !definition && networks.includes(variant) ? new URL(`../networks/${variant}.network`, import.meta.url) : null;

/** @type {Map<string, Network>} */
const fetched = new Map();

/**
 * Without its network, a game is searched and evaluated otherwise than by the executable.
 * @param {object} request
 * @param {ReadSettings} [settings]
 */
export async function fetchNetwork(request, settings) {
  const url = networkAddress(request);
  if (url && !fetched.has(url.href))
    fetched.set(url.href, { address: url.href, bytes: await readBytes(url, settings) });
  return fetched.get(url?.href ?? '');
}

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
   * Gives the engine's refusal as JSON, or nothing.
   * @param {Network | undefined} network
   */
  supply(network) {
    if (!network || this.#supplied.has(network.address)) return '';
    const refusal = this.#core.supplyNetwork(network.bytes);
    if (!refusal) this.#supplied.add(network.address);
    return refusal;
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
