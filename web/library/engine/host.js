import createCore from './core.js';
import networks from './networks.js';
import { readBytes } from './platform.js';

/** @import {Core, Verb} from './core.js' */
/** @import {Message} from '../../page/types.js' */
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

export class GambetaError extends Error {
  name = 'GambetaError';

  /** @param {Message} message */
  constructor({ code, text }) {
    super(text.en);
    this.code = code;
    this.text = text;
  }
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One instance of the engine, on the thread that calls it. */
export class Host {
  #supplied = new Set();

  /** @param {Core} core */
  constructor(core) {
    this.core = core;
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
   * Gives the answer of one of the core's functions, or throws its refusal.
   * @param {Verb} verb
   * @param {string | Uint8Array} [question]
   */
  ask(verb, question, game = 0) {
    if (question !== undefined) this.#write(question);
    const size = verb(game);
    const answer = this.#read(this.core._find_answer(), size < 0 ? ~size : size);
    if (size < 0) throw new GambetaError(JSON.parse(answer).message);
    return answer;
  }

  /**
   * Gives the engine's refusal, as a route would, or nothing.
   * @param {Network | undefined} network
   */
  supply(network) {
    if (!network || this.#supplied.has(network.address)) return null;
    try {
      this.ask(this.core._supply_network, network.bytes);
    } catch (error) {
      if (!(error instanceof GambetaError)) throw error;
      return { error: error.message, message: { code: error.code, arguments: [], text: error.text } };
    }
    this.#supplied.add(network.address);
    return null;
  }

  /**
   * @param {string} route
   * @param {object} request
   * @param {(message: any) => boolean} emit Says whether to go on. While a search has no news, it gets null.
   */
  call(route, request, emit) {
    this.core.hear = (address, size) => emit(size > 0 ? JSON.parse(this.#read(address, size)) : null);
    this.ask(this.core._call_route, `${route}\n${JSON.stringify(request)}`);
  }

  /** @param {string | Uint8Array} question */
  #write(question) {
    let address = this.core._size_question(question.length);
    if (typeof question === 'string') {
      // The encoder takes longer to start than a move takes to copy.
      const heap = this.core.HEAPU8;
      let at = 0;
      while (at < question.length && question.charCodeAt(at) < 0x80) heap[address + at] = question.charCodeAt(at++);
      if (at === question.length) return;
      question = encoder.encode(question);
      address = this.core._size_question(question.length);
    }
    this.core.HEAPU8.set(question, address);
  }

  /**
   * @param {number} address
   * @param {number} size
   */
  #read(address, size) {
    return decoder.decode(this.core.HEAPU8.subarray(address, address + size));
  }
}
