// Keeps the site for use offline. scripts/site.sh fills in the digest and the files. A new release takes over once the
// last tab of the old one has closed, so that no page mixes the two.
const worker = /** @type {any} */ (globalThis);
/** Several sites may share an origin, and with it the caches. */
const PREFIX = `gambeta ${worker.registration.scope} `;
const CACHE = `${PREFIX}@DIGEST@`;
const FILES = ['./', '@FILES@'];

/** @param {string[]} addresses */
async function keep(addresses) {
  const cache = await caches.open(CACHE);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: 'no-cache' })));
}

/** @param {RequestInfo} request */
const kept = (request) => caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Record<string, (event: any) => void>} */
const listeners = {
  install: (event) => event.waitUntil(keep(FILES)),
  activate: (event) => event.waitUntil(takeOver()),
  message: (event) => event.waitUntil(kept(event.data).then((found) => (found ? undefined : keep([event.data])))),
  fetch: (event) => event.respondWith(kept(event.request).then((found) => found ?? fetch(event.request))),
};
for (const [type, listener] of Object.entries(listeners)) addEventListener(type, listener);
