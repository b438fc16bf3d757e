// The engine keeps nothing between requests, so one that fails for want of it is simply sent again.
import { connection, tell } from './connection.js';
import { Crowded } from './crowded.js';
import { pause } from './dom.js';
import { call } from './transport.js';

/** @import {Message} from './types.js' */

const RETRY_MS = 700;
const LONGEST_SILENCE_MS = 4000;

/** The engine's reason for turning a request down. */
export class Refusal extends Error {
  /** @param {Message} message */
  constructor({ code, arguments: parts, text }) {
    super(text.en);
    this.text = text;
    /** The same, less the FEN that it quotes. */
    this.reason = code === 'fen.bad' ? /** @type {Message} */ (parts[2]).text : text;
  }
}

/** @param {boolean} online */
function setOnline(online) {
  if (online) connection.dispatchEvent(new Event('answer'));
  if (connection.online === online) return;
  tell({ online });
  // Whoever noticed may give up, so this keeps watch for the return.
  if (!online) ask('ping');
}

/**
 * Hears each message of a route. Aborting stops a search. Throws a Refusal.
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal | undefined} signal
 * @param {(message: any) => void} hear
 */
export async function listen(route, request, signal, hear) {
  /** @type {Message | undefined} */
  let refusal;
  let hasWaited = false;
  const endWait = () => {
    if (hasWaited) tell({ crowded: null });
    hasWaited = false;
  };
  const emit = (/** @type {any} */ message) => {
    setOnline(true);
    endWait();
    if (message.error) refusal = message.message;
    else if (!message.done) hear(message);
  };
  for (;;) {
    try {
      signal?.throwIfAborted();
      await call(route, request, emit, signal);
      break;
    } catch (error) {
      if (signal?.aborted) endWait();
      signal?.throwIfAborted();
      hasWaited ||= error instanceof Crowded;
      if (error instanceof Crowded) tell({ crowded: error.answer.message.text });
      else setOnline(false);
      await pause(RETRY_MS);
    }
  }
  if (refusal) throw new Refusal(refusal);
}

/**
 * @param {string} route
 * @param {object} request
 * @returns {Promise<any>}
 */
export async function ask(route, request = {}) {
  let answer;
  await listen(route, request, undefined, (message) => (answer = message));
  return answer;
}

/** Finds out whether the engine is there. One that hangs counts as away. */
export async function checkConnection() {
  const answer = call('ping', {}, () => {}).then(
    () => true,
    () => false,
  );
  setOnline(await Promise.race([answer, pause(LONGEST_SILENCE_MS).then(() => false)]));
}
