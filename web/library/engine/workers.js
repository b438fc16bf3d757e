import { grantPermit, revokePermit, startThread } from './platform.js';

/** @import {Network} from './host.js' */
/** @import {Thread} from './platform.js' */
/** @typedef {{thread: Thread, hear: (reply: any) => void, isEnded: boolean}} Helper */

/** A search looks at its permit once a second or so. One that takes longer than this to notice is ended by force. */
const GRACE_MS = 2000;
const MOST_IDLE = 3;

/** Runs each request on a thread of its own, and keeps a few threads for the next ones. */
export class Workers {
  /** @type {Helper[]} */
  #idle = [];
  #module;
  #isPatient;

  /**
   * @param {WebAssembly.Module} module
   * @param {{isPatient?: boolean}} settings A patient one waits for a stopped search to end, and so keeps its thread.
   */
  constructor(module, { isPatient = false } = {}) {
    this.#module = module;
    this.#isPatient = isPatient;
  }

  /**
   * Emits a route's answer, or each message of a search. Throws when the signal is aborted.
   * @param {string} route
   * @param {object} request
   * @param {(message: any) => void} emit
   * @param {AbortSignal} [signal]
   * @param {Network} [network]
   * @returns {Promise<void>}
   */
  async call(route, request, emit, signal, network) {
    signal?.throwIfAborted();
    const helper = this.#idle.pop() ?? (await this.#start());
    if (signal?.aborted) this.#rest(helper);
    signal?.throwIfAborted();
    const permit = signal ? grantPermit() : '';
    return new Promise((resolve, reject) => {
      let isWanted = true;
      /** @type {unknown} */
      let fault;
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let deadline;
      const giveUp = (/** @type {unknown} */ cause) => {
        isWanted = false;
        signal?.removeEventListener('abort', abort);
        revokePermit(permit);
        fault = cause;
        if (this.#isPatient) return;
        deadline = setTimeout(() => this.#end(helper), permit ? GRACE_MS : 0);
        reject(cause);
      };
      const abort = () => giveUp(signal?.reason);
      signal?.addEventListener('abort', abort);
      helper.hear = ({ message, failure, wasStopped }) => {
        if (message) {
          try {
            if (isWanted) emit(message);
          } catch (error) {
            if (isWanted) giveUp(error);
          }
          return;
        }
        signal?.removeEventListener('abort', abort);
        clearTimeout(deadline);
        revokePermit(permit);
        if (failure) this.#end(helper);
        else this.#rest(helper);
        if (!isWanted) reject(fault);
        else if (failure || wasStopped)
          reject(new Error(failure ?? "the content policy must allow connections to 'blob:'"));
        else resolve();
      };
      helper.thread.setBusy(true);
      helper.thread.send({ module: this.#module, route, request, network, permit });
    });
  }

  /** @returns {Promise<Helper>} */
  async #start() {
    const thread = await startThread(
      (reply) => helper.hear(reply),
      (error) => helper.hear({ failure: error.message }),
    );
    /** @type {Helper} */
    const helper = { thread, hear: () => this.#end(helper), isEnded: false };
    return helper;
  }

  /** @param {Helper} helper */
  #rest(helper) {
    if (helper.isEnded || this.#idle.length >= MOST_IDLE) return this.#end(helper);
    helper.thread.setBusy(false);
    this.#idle.push(helper);
  }

  /** @param {Helper} helper */
  #end(helper) {
    helper.isEnded = true;
    helper.thread.end();
    this.#idle = this.#idle.filter((other) => other !== helper);
  }
}
