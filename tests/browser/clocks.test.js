// The clocks are long and time is skipped by minutes, so that the seconds which a slow machine takes do not count.
import assert from 'node:assert/strict';
import { browserTests, startServer } from './harness.js';
import { until } from './player.js';

const test = browserTests();
const WHITE = '#bottom-player .clock';
const BLACK = '#top-player .clock';

async function seconds(player, clock) {
  const [minutes, rest] = (await player.texts(clock))[0].split(':').map(Number);
  return minutes * 60 + rest;
}

/** Leaving a page may break off its check on the server, and time since the last check is then given back. */
async function think(player, time, shown) {
  await player.skip(time);
  await player.sees(BLACK, shown);
  await player.run(async () => (await import('/api.js')).checkConnection());
}

/** It is then Black's turn, with 30 minutes. */
async function startChess(player) {
  await player.open();
  await player.startGame('chess', { clock: '30+20' });
  await player.click('e2 e4');
  await player.finds(`${BLACK}.running`);
}

test('a clock adds its increment and falls, and a match reaches full time', async (player) => {
  await startChess(player);
  await player.click('e7 e5');
  await player.sees(BLACK, /^30:[01]\d$/);
  await player.finds(`${WHITE}.running`);
  await player.skip(31 * 60);
  await player.sees('#status', /Black wins.*Out of time/s);

  await player.startGame('football8', { minutes: 90 });
  await player.sees('#match-terms', '90:00 left');
  await player.click('a1 a2');
  await player.sees('#match-terms', '89:');
  await player.skip(90 * 60);
  await player.sees('#status', /Draw.*Full time/s);
});

test(
  'the clock stands still while the server is away, however late that is noticed',
  async (player, { server }) => {
    await startChess(player);
    await server.stop();
    await player.skip(40 * 60);
    await player.sees('#notice', 'The server is not answering');
    await player.sees(`${BLACK}:not(.running)`, /^(2[89]|30):/);
    const restarted = await startServer(server.port);
    try {
      await player.finds(`${BLACK}.running`);
      await player.click('e7 e5');
      assert.equal(await player.moves(), 'e4 e5');
    } finally {
      await restarted.stop();
    }
  },
  { needsServer: true },
);

test('time spent stays spent after another game, a reload or a closed tab', async (player, { newTab }) => {
  await player.open();
  await player.startGame('football', { clock: '30+20', minutes: 90 });
  await player.click('a1 a2');
  await player.finds(`${BLACK}.running`);
  await player.skip(310);
  await player.startGame('chess');
  await player.press('Games');
  await player.clickOn('#stored-games .entry');
  await player.sees(`${BLACK}.running`, /^2[34]:/);
  await think(player, 300, /^1[89]:/);
  await player.reload();
  await player.sees(`${BLACK}.running`, /^1[89]:/);
  await think(player, 300, /^1[34]:/);
  await player.page.close({ runBeforeUnload: true });
  const later = await newTab();
  await later.open();
  await later.sees(BLACK, /^1[34]:/);
  await later.sees('#match-terms', /7[34]:\d\d left/);
});

test('two tabs show one game with one clock', async (first, { newTab }) => {
  await startChess(first);
  await first.skip(310);
  await first.sees(BLACK, /^2[34]:/);
  const second = await newTab();
  await second.open();
  await second.sees(`${BLACK}.running`, /^2[34]:/);
  await second.click('e7 e5');
  await first.sees('#moves', 'e5');
  // The tab that was left behind must not judge by its own idea of the time.
  await first.skip(60 * 60);
  await second.finds(`${WHITE}.running`);
  await second.skip(310);
  await first.sees(`${WHITE}.running`, /^2[34]:/);
  await second.page.close();
  await first.page.bringToFront();
  await first.click('g1 f3');
  assert.equal(await first.moves(), 'e4 e5 Nf3');
  assert.deepEqual(
    (await first.listedGames()).map((game) => /–0|0–/.test(game)),
    [false],
  );
});

test('Undo takes the increment back with the move', async (player) => {
  await startChess(player);
  for (let round = 0; round < 3; round += 1) {
    await player.click('e7 e5');
    await player.press('Undo');
  }
  assert.ok((await seconds(player, BLACK)) <= 30 * 60);
});

test('a hidden tab that inherits the game keeps its clocks still until it is seen', async (first, { newTab }) => {
  await startChess(first);
  await first.setHidden(true);
  const second = await newTab();
  await second.open();
  await second.click('e7 e5');
  await first.sees('#moves', 'e5');
  await second.page.close();
  const isSeated = async () =>
    (await navigator.locks.query()).held.length === 1 && (await navigator.locks.query()).pending.length === 0;
  await until(() => first.run(isSeated));
  await first.finds(`${WHITE}:not(.running)`);
  await first.skip(60 * 60);
  await first.page.bringToFront();
  await first.setHidden(false);
  await first.sees(`${WHITE}.running`, /^(2\d|30):/);
});
