// The server keeps nothing between requests, so one that fails for want of a server is simply sent again.
import { pause } from './dom.js';

const RETRY_MS = 700;

/** The server's reason for turning a request down. */
export class Refusal extends Error {}

/** Fires "change" when the server goes away or comes back. */
export const connection = Object.assign(new EventTarget(), { online: true });

/** @param {boolean} online */
function setOnline(online) {
  if (connection.online === online) return;
  connection.online = online;
  connection.dispatchEvent(new Event('change'));
}

/**
 * @template T
 * @param {string} route
 * @param {object | undefined} body
 * @param {AbortSignal | undefined} signal
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
async function persist(route, body, signal, read) {
  const post = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  for (;;) {
    try {
      const response = await fetch(`api/${route}`, { ...post, signal });
      setOnline(true);
      if (!response.ok) throw new Refusal((await response.json()).error);
      return await read(response);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      signal?.throwIfAborted();
      setOnline(false);
      await pause(RETRY_MS);
    }
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export const ask = (route, body) => persist(route, body, undefined, (response) => response.json());

/**
 * Hears each message of a search. Aborting closes the connection, which stops the search.
 * @param {string} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @param {(message: any) => void} hear
 */
export function listen(route, body, signal, hear) {
  return persist(route, body, signal, async (response) => {
    const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      signal.throwIfAborted();
      const lines = (rest + chunk.value).split('\n');
      rest = lines.pop() ?? '';
      for (const message of lines.filter(Boolean).map((line) => JSON.parse(line))) {
        if (message.error) throw new Refusal(message.error);
        if (message.done) return;
        hear(message);
      }
    }
    throw new Error('the search was cut short');
  });
}
