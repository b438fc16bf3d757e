import assert from 'node:assert/strict';
import { browserTests } from '../harness.js';
import { until } from '../player.js';

const test = browserTests();

const keepsNetwork = (player) =>
  until(() =>
    player.run(
      async () => navigator.serviceWorker.controller && Boolean(await caches.match('networks/bulldog.network')),
    ),
  );

/** The new release is fetched, and takes over when the tab has left the old one. */
async function upgrade(player) {
  await player.run(async () => void (await (await navigator.serviceWorker.ready).update()));
  await until(() => player.run(async () => Boolean((await navigator.serviceWorker.ready).waiting)));
  await until(async () => {
    await player.page.goto('about:blank');
    await player.page.goto(new URL('/elsewhere', player.url).href).catch(() => {});
    await player.open();
    return player.run(async () => (await caches.keys()).every((name) => name.includes(' next ')));
  });
}

test('after one visit the site plays with its host gone, and after a new release too', async (player, { server }) => {
  await player.open({ variant: 'bulldog' });
  assert.equal(await player.run(() => crossOriginIsolated), false);
  await keepsNetwork(player);
  server.release();
  await upgrade(player);
  server.setDown(true);
  await player.open({ variant: 'bulldog' });
  await player.type('Nd3');
  await player.sees('#moves .row', /Nd3./);
  await player.press('Evaluation');
  await player.sees('#terms', 'Network');
});

test("games added to the site's variants.ini reach a returning visitor, and stay offline", async (player, {
  server,
}) => {
  await player.open({ variant: 'bulldog' });
  await keepsNetwork(player);
  server.edits.set('variants.ini', () => '[added:chess]\ntitle = Added later\n');
  for (const isDown of [false, true]) {
    server.setDown(isDown);
    await until(async () => {
      await player.reload();
      await player.press('New game');
      return (await player.texts('#main-fields'))[0].includes('Added later');
    });
  }
});

test('a network that stalls or fails holds nothing up, and is used once it comes', async (player, { server }) => {
  let resume;
  const stall = new Promise((resolve) => (resume = resolve));
  server.edits.set('networks/bulldog.network', (bytes) => stall.then(() => bytes));
  server.edits.set('networks/football.network', () => null);
  await player.open({ variant: 'football' });
  await player.sees('#notice', 'has not been downloaded');
  await player.press('New game');
  await player.clickOn('[value=bulldog]');
  await player.press('Start');
  await player.dialogsClosed();
  await player.type('Nd3');
  await player.sees('#moves .row', /Nd3./);
  await player.sees('#notice', 'Gambeta is weaker');
  await player.press('Evaluation');
  await player.sees('#terms', 'Material');
  resume();
  await player.sees('#terms', 'Network');
  assert.deepEqual(await player.texts('#notice'), []);
});

test('a slow first visit shows progress, and no failure', async (player, { server }) => {
  let resume;
  const stall = new Promise((resolve) => (resume = resolve));
  server.edits.set('engine/core.wasm', (bytes) => stall.then(() => bytes));
  await player.page.goto(player.url);
  await player.finds('#download-progress[value]');
  await player.sees('#waiting', 'Loading the board');
  assert.deepEqual(await player.texts('#failure'), []);
  resume();
  await player.settled();
  assert.equal(await player.attribute('#download-progress', 'value'), '1');
  assert.deepEqual(await player.texts('#waiting'), []);
});

test('a game by post outlasts notes, quotes, a take-back, a release and a spell offline', async (white, {
  newProfile,
  server,
}) => {
  const black = await newProfile();
  let thread = '';
  const send = async (from, to) => {
    thread = `${thread.replace(/^/gm, '> ')}\n${await from.post()}`;
    await to.paste(thread);
  };
  const move = async (from, to, san, note) => {
    await from.type(san);
    await from.press('Notes');
    await from.fill('#comment', note);
    await from.drag('a3', 'a6', 'right');
    await send(from, to);
  };
  await white.open({ variant: 'bulldog', opponent: 'person' });
  await black.open();
  await move(white, black, 'Nd3', 'white-thought');
  await black.dialogsClosed();
  await black.press('Black');
  await move(black, white, 'Jc6', 'black-thought');
  await white.dialogsClosed();
  await black.press('Undo');
  await move(black, white, 'e5', 'black-thought');
  await white.press('Accept');

  for (const player of [white, black]) await keepsNetwork(player);
  server.release();
  for (const player of [white, black]) await upgrade(player);
  server.setDown(true);
  for (const player of [white, black]) await player.reload();
  await move(white, black, 'e4', 'white-thought');
  await black.dialogsClosed();
  await black.press('Resign');
  await black.press('Resign');
  await send(black, white);
  for (const [player, own, other] of [
    [white, /white-thought/, /black-thought/],
    [black, /black-thought/, /white-thought/],
  ]) {
    await player.sees('#status', /White wins.*Resignation/s);
    assert.equal(await player.moves(), 'Nd3 e5 e4');
    assert.equal((await player.listedGames()).length, 1);
    assert.match(await player.storage(), own);
    assert.doesNotMatch(await player.storage(), other);
  }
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
