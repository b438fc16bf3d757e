import assert from 'node:assert/strict';
import { browserTests } from '../harness.js';
import { until } from '../player.js';

const test = browserTests();

test('after one visit the site plays with its host gone', async (player, { server }) => {
  await player.open({ variant: 'bulldog' });
  assert.equal(await player.run(() => crossOriginIsolated), false);
  const isKept = async () => {
    const network = (await import('./engine/host.js')).networkAddress({ variant: 'bulldog' });
    return navigator.serviceWorker.controller && Boolean(await caches.match(network));
  };
  await until(() => player.run(isKept));
  await server.stop();
  await player.open({ variant: 'bulldog' });
  await player.type('Nd3');
  await player.sees('#moves .row', /Nd3./);
});

test('the library searches in a browser, and a stopped search gives its worker back', async (player) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  const outcome = await player.run(async () => {
    window.searchLimits = {};
    const game = (await (await import('./gambeta.js')).load()).game('chess');
    const send = Worker.prototype.postMessage;
    const ending = new Promise((resolve) => {
      Worker.prototype.postMessage = function (message) {
        this.terminate = () => {};
        this.addEventListener('message', ({ data }) => data.message || resolve(data));
        send.call(this, message);
      };
    });
    const stop = new AbortController();
    const search = game.search({ moveTime: 300_000, signal: stop.signal, onProgress: () => stop.abort() });
    return [await search.catch((error) => error.name), await ending];
  });
  assert.deepEqual(outcome, ['AbortError', { wasStopped: true }]);
});
