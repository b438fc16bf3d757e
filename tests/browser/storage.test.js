import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { browserTests, startServer } from './harness.js';

const test = browserTests();
const TWO_PEOPLE = { variant: 'bulldog', opponent: 'person' };

async function listedGames(player) {
  await player.press('Games');
  return player.page.locator('#stored-games .entry').allInnerTexts();
}

test('a reload keeps the game, its rules and the view, and the engine still replies', async (player) => {
  await player.open({ variant: 'football', Goals: 3 });
  await player.press('Flip');
  await player.page.route('**/api/search', () => {});
  await player.type('Qd4:g7');
  await player.page.unroute('**/api/search');
  await player.reload();
  await player.sees('#headline', 'Your move');
  assert.match(await player.moves(), /^Qd4:g7 \S+$/);
  await player.sees('#match-terms', 'First to 3 goals');
  await player.sees('#top-player', 'You');
});

test('a move made while the server is down is played when it is back', async (player, { newTab, server }) => {
  await player.open(TWO_PEOPLE);
  await player.click('e2 e4 e7');
  await server.stop();
  await player.page.mouse.click(...(await player.centre('e5')));
  await player.sees('#notice', 'The server is not answering');
  const restarted = await startServer(server.port);
  try {
    await player.sees('#moves', 'e5');
    const later = await newTab();
    await later.open();
    assert.equal(await later.moves(), 'e4 e5');
  } finally {
    await restarted.stop();
  }
});

test('two tabs that carry one game on keep a game each', async (first, { newTab }) => {
  await first.open(TWO_PEOPLE);
  await first.click('e2 e4');
  const second = await newTab();
  await second.open();
  await second.click('d7 d5');
  await first.reload();
  await first.click('e7 e5');
  await second.reload();
  assert.equal(await first.moves(), 'e4 e5');
  assert.equal(await second.moves(), 'e4 d5');
  assert.equal((await listedGames(first)).length, 2);
});

test('games stored in version 1 open, and unknown entries are left alone', async (player) => {
  const stored = readFileSync(new URL('stored-game-1.json', import.meta.url), 'utf8');
  const entries = { 'gambeta.game.1-2': stored, 'gambeta.game.3': '{"version":2}', 'gambeta.game.4': '{"version":1' };
  await player.open();
  await player.page.evaluate((all) => sessionStorage.clear() ?? Object.assign(localStorage, all), entries);
  assert.equal((await listedGames(player)).length, 1);
  await player.page.click('.entry');
  await player.sees('#top-player', /You.*4:58/);
  await player.sees('#moves', /Qd4:g7!.*A long ball.*1\. Qd6.*0–1/s);
  await player.sees('#status', /Black wins.*Resignation/s);
  await player.sees('#match-terms', 'First to 2 goals');

  await player.press('Games');
  await player.press('Delete this game');
  await player.press('Delete?');
  const left = await player.page.evaluate(() => Object.keys(localStorage).sort());
  assert.deepEqual(left, ['gambeta.game.3', 'gambeta.game.4']);
});

test('a browser that refuses to store the game says so, and play goes on', async (player) => {
  await player.open(TWO_PEOPLE);
  await player.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await player.click('e2 e4 e7 e5');
  await player.sees('#notice', 'would not store');
  assert.equal(await player.moves(), 'e4 e5');
});

if (existsSync('/proc/self/task')) {
  test('closing a tab stops its search', async (player, { server }) => {
    const threads = () => readdirSync(`/proc/${server.id}/task`).length;
    await player.open(TWO_PEOPLE);
    await player.page.evaluate(() => (window.searchLimits = { moveTime: 300_000 }));
    await player.press('Analyse');
    await player.sees('#effort', 'Depth');
    const searching = threads();
    await player.page.close();
    for (let tries = 0; tries < 600 && threads() === searching; tries += 1) await sleep(100);
    assert.equal(threads(), searching - 1);
  });
}
