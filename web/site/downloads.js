// Fetches the engine and the games' networks for the page, and tells it how that goes.
import { connection, tell } from './connection.js';
import { pause } from './dom.js';
import { compile, fetchNetwork, networkAddress } from './engine/host.js';

/** @import {Network} from './engine/host.js' */

/** scripts/site.sh fills this in, since a compressed answer does not give it. */
const ENGINE_BYTES = Number('@ENGINE_BYTES@');
/** A download that brings nothing for this long is begun again. */
const LONGEST_STALL_MS = 20_000;
/** After this a search goes ahead without its network. */
const LONGEST_WAIT_MS = 3000;
const RETRY_MS = 3000;

/**
 * @template T
 * @param {(settings: {signal: AbortSignal, onBytes: (count: number) => void}) => Promise<T>} download
 * @param {(count: number) => void} [onBytes]
 */
async function unlessStalled(download, onBytes) {
  const stall = new AbortController();
  let timer = 0;
  const heard = (/** @type {number} */ count) => {
    clearTimeout(timer);
    timer = setTimeout(() => stall.abort(new Error('the download has stalled')), LONGEST_STALL_MS);
    onBytes?.(count);
  };
  heard(0);
  return download({ signal: stall.signal, onBytes: heard }).finally(() => clearTimeout(timer));
}

export const downloadEngine = () => unlessStalled(compile, (count) => tell({ downloaded: count / ENGINE_BYTES }));

/**
 * Has it kept for use offline, by a release that is waiting to take over too.
 * @param {string} address
 */
async function keepNetwork(address) {
  const { active, waiting, installing } = (await navigator.serviceWorker?.ready) ?? {};
  for (const worker of [active, waiting, installing]) worker?.postMessage(address);
}

/** @type {Map<string, Promise<Network | undefined>>} By game: its network, or nothing while that is overdue. */
const networks = new Map();

/**
 * Tries until it succeeds.
 * @param {string} variant
 * @param {() => void} giveUpWaiting
 */
async function downloadNetwork(variant, giveUpWaiting) {
  const noteLack = () => {
    giveUpWaiting();
    if (!connection.withoutNetwork.includes(variant)) tell({ withoutNetwork: [...connection.withoutNetwork, variant] });
  };
  const timer = setTimeout(noteLack, LONGEST_WAIT_MS);
  for (; ; await pause(RETRY_MS)) {
    const network = await unlessStalled((settings) => fetchNetwork({ variant }, settings)).catch(noteLack);
    if (!network) continue;
    clearTimeout(timer);
    networks.set(variant, Promise.resolve(network));
    tell({ withoutNetwork: connection.withoutNetwork.filter((other) => other !== variant) });
    keepNetwork(network.address);
    return network;
  }
}

/**
 * The network of a request's game, unless it has none or that is slow to come.
 * @param {{variant?: string}} request
 */
export function networkFor(request) {
  const { variant } = request;
  if (!variant || !networkAddress(request)) return undefined;
  if (!networks.has(variant)) {
    networks.set(variant, new Promise((resolve) => downloadNetwork(variant, () => resolve(undefined)).then(resolve)));
  }
  return networks.get(variant);
}
