// Takes the place of page/transport.js in the site: it carries the API's routes to the engine in workers.
import { compile, networkAddress } from './engine/host.js';
import { Workers } from './engine/workers.js';

/** The key of the words that say why the engine is not answering. */
export const ABSENCE = 'notFetched';

/** @type {Promise<{quick: Workers, searching: Workers}> | null} */
let pools = null;
/** Answers that take no search come in the order of their requests, from one worker. */
let queue = Promise.resolve();
const keptNetworks = new Set();

// A page that is not served securely has no service workers, and then needs the network at each visit.
navigator.serviceWorker?.register(new URL('service-worker.js', import.meta.url)).catch(() => {});

/**
 * On a first visit, the service worker comes too late to see a network being fetched.
 * @param {object} request
 */
async function keepNetwork(request) {
  const address = networkAddress(request)?.href;
  if (!address || keptNetworks.has(address)) return;
  keptNetworks.add(address);
  (await navigator.serviceWorker?.ready)?.active?.postMessage(address);
}

/** @type {typeof import('../page/transport.js').call} */
export async function call(route, request, emit, signal) {
  pools ??= compile().then(
    (module) => ({ quick: new Workers(module), searching: new Workers(module) }),
    (error) => {
      pools = null;
      throw error;
    },
  );
  const { quick, searching } = await pools;
  if (signal) return searching.call(route, request, emit, signal);
  const answer = queue.then(() => quick.call(route, request, emit));
  queue = answer.catch(() => {});
  await answer;
  if (route === 'position') keepNetwork(request);
}
