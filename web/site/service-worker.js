// Keeps the site for use offline. scripts/site.sh fills in the digest and the files. A new release takes over once the
// last tab of the old one has closed, so that no page mixes the two.
const worker = /** @type {any} */ (globalThis);
/** Several sites may share an origin, and with it the caches. */
const PREFIX = `gambeta ${worker.registration.scope} `;
const CACHE = `${PREFIX}@DIGEST@`;
const FILES = ['./', '@FILES@'];
/** The publisher may edit it without a new release. */
const EDITABLE = new URL('variants.ini', worker.registration.scope).href;
const LONGEST_WAIT_MS = 3000;

/** @param {string[]} addresses */
async function keep(addresses) {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });

const outdatedCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/**
 * Keeps the host's present copy, if it has one.
 * @param {string} address
 */
async function refresh(address) {
  const response = await fetch(address, { cache: 'no-cache' });
  if (response.ok) await (await caches.open(CACHE)).put(address, response);
}

/** The games that could be played offline before must be so after, each with this release's own network. */
async function install() {
  await keep(FILES);
  for (const name of await outdatedCaches()) {
    const requests = await (await caches.open(name)).keys();
    await Promise.all(requests.filter(({ url }) => url.endsWith('.network')).map(({ url }) => refresh(url)));
  }
}

/** @param {{request: Request, waitUntil: (work: Promise<unknown>) => void}} event */
async function answer(event) {
  if (event.request.url === EDITABLE) {
    const refreshing = refresh(EDITABLE).catch(() => {});
    event.waitUntil(refreshing);
    await Promise.race([refreshing, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
  }
  return (await kept(event.request)) ?? fetch(event.request);
}

async function takeOver() {
  await Promise.all((await outdatedCaches()).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(install()),
  activate: (event) => event.waitUntil(takeOver()),
  message: (event) => event.waitUntil(kept(event.data).then((found) => (found ? undefined : keep([event.data])))),
  fetch: (event) => event.respondWith(answer(event)),
};
for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener);
