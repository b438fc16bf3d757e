// Takes the place of page/transport.js in the site: it carries the API's routes to the engine in workers.
import { downloadEngine, networkFor } from './downloads.js';
import { Workers } from './engine/workers.js';

/** The key of the words that say why the engine is not answering. */
export const ABSENCE = 'notFetched';

/** The routes whose answers depend on the game's network. No other waits for it. */
const EVALUATING = ['evaluation', 'search', 'review', 'draw'];

// A page that is not served securely has no service workers, and then needs a connection at each visit.
const register = () => navigator.serviceWorker?.register(new URL('service-worker.js', import.meta.url)).catch(() => {});

/**
 * One worker, which answers in the order of the requests.
 * @param {WebAssembly.Module} module
 * @returns {Workers['call']}
 */
function oneWorker(module) {
  const workers = new Workers(module, { isPatient: true });
  let queue = Promise.resolve();
  return (...request) => {
    const answer = queue.then(() => workers.call(...request));
    queue = answer.catch(() => {});
    return answer;
  };
}

async function start() {
  const module = await downloadEngine();
  // Any sooner, and it would fetch the engine a second time beside the page.
  register();
  // The endings that have been solved are in one worker's memory.
  return { quick: oneWorker(module), tables: oneWorker(module), searching: new Workers(module) };
}

/** @type {ReturnType<typeof start> | null} */
let starting = null;

/** @type {typeof import('../page/transport.js').call} */
export async function call(route, request, emit, signal) {
  starting ??= start().catch((error) => {
    starting = null;
    throw error;
  });
  const { quick, tables, searching } = await starting;
  if (EVALUATING.includes(route)) return searching.call(route, request, emit, signal, await networkFor(request));
  // The network is fetched as soon as its game is shown, to be there for the first search.
  if (route === 'position') networkFor(request);
  return (route === 'tables' ? tables : quick)(route, request, emit, signal);
}
