// Carries the API's routes over HTTP to `gambeta serve`. No other module knows where the engine is, and the static
// site has web/site/transport.js in its place.
import { Crowded } from './crowded.js';

/** The key of the words that say why the engine is not answering. */
export const ABSENCE = 'offline';

/**
 * A search is polled rather than streamed, because a browser allows all its tabs six connections to one server.
 * @param {string} name
 * @param {AbortSignal | undefined} signal
 * @param {(message: any) => void} emit
 */
async function followSearch(name, signal, emit) {
  const stop = () => fetch(`searches/${name}`, { method: 'DELETE', keepalive: true }).catch(() => {});
  addEventListener('pagehide', stop);
  try {
    for (;;) {
      const response = await fetch(`searches/${name}`, { signal, cache: 'no-store' });
      if (!response.ok) throw new Error('the search was cut short');
      for (const line of (await response.text()).split('\n').filter(Boolean)) {
        signal?.throwIfAborted();
        const message = JSON.parse(line);
        emit(message);
        if (message.done || message.error) return;
      }
    }
  } finally {
    removeEventListener('pagehide', stop);
    stop();
  }
}

/**
 * As the engine's own `call`: emits a route's answer, or each message of a search, errors included.
 * Throws if the engine cannot be reached, and Crowded.
 * @param {string} route
 * @param {object} request
 * @param {(message: any) => void} emit
 * @param {AbortSignal} [signal] Stops a search.
 */
export async function call(route, request, emit, signal) {
  // The signal must not cut this request off, or a search that it has started would run on with nobody to stop it.
  const response = await fetch(`api/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Prefer: 'respond-async' },
    body: JSON.stringify(request),
  });
  const answer = await response.json();
  if (response.status === 503) throw new Crowded(answer);
  if (response.status === 202) return followSearch(answer.search, signal, emit);
  signal?.throwIfAborted();
  emit(answer);
}
