// All that differs between a browser and Node.js.

const isNode = 'process' in globalThis && !('location' in globalThis);

/**
 * The name is put together here, so that a bundler for browsers does not look for the module.
 * @param {string} name
 */
const nodeModule = (name) => import(`node:${name}`);

/** @typedef {{signal?: AbortSignal, onBytes?: (count: number) => void}} ReadSettings `onBytes` hears the total so far. */

/**
 * @param {URL} url
 * @param {ReadSettings} settings
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function readBytes(url, { signal, onBytes } = {}) {
  if (isNode) return (await nodeModule('fs/promises')).readFile(url);
  const response = await fetch(url, { signal });
  if (!response.ok) throw new Error(`${url} gave status ${response.status}`);
  let count = 0;
  const meter = new TransformStream({
    transform(chunk, controller) {
      onBytes?.((count += chunk.length));
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(meter)).arrayBuffer());
}

/**
 * @typedef {object} Thread
 * @property {(message: object) => void} send
 * @property {() => void} end
 * @property {(isBusy: boolean) => void} setBusy An idle thread does not keep Node.js running.
 */

/**
 * @param {(message: any) => void} hear
 * @param {(error: Error) => void} fail
 * @returns {Promise<Thread>}
 */
export async function startThread(hear, fail) {
  if (isNode) {
    const { Worker } = await nodeModule('worker_threads');
    const worker = new Worker(new URL('worker.js', import.meta.url), { execArgv: [] });
    worker.on('message', hear).on('error', fail);
    return {
      send: (message) => worker.postMessage(message),
      end: () => worker.terminate(),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  }
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => fail(new Error(message ?? "the engine's worker did not load"));
  return { send: (message) => worker.postMessage(message), end: () => worker.terminate(), setBusy() {} };
}

/**
 * The thread's own side.
 * @param {(message: any, reply: (message: object) => void) => void} hear
 */
export async function serveParent(hear) {
  const port = isNode ? (await nodeModule('worker_threads')).parentPort : globalThis;
  port.onmessage = (/** @type {MessageEvent} */ { data }) => hear(data, (message) => port.postMessage(message));
}

// A searching worker reads no messages, and shared memory needs special headers. What it can do is ask for a blob's
// address, which fails once the page has revoked it. Node.js needs none of this, as it ends a thread at once.

export const grantPermit = () => (isNode ? '' : URL.createObjectURL(new Blob(['go'])));

/** @param {string} permit */
export const revokePermit = (permit) => URL.revokeObjectURL(permit);

/** @param {string} permit */
export function isPermitted(permit) {
  if (!permit) return true;
  try {
    const request = new XMLHttpRequest();
    request.open('GET', permit, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}
