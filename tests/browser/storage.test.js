import assert from 'node:assert/strict';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { browserTests, startServer } from './harness.js';
import { until } from './player.js';

const test = browserTests();
const TWO_PEOPLE = { variant: 'bulldog', opponent: 'person' };

test('a reload keeps the game, its rules and the view, and the engine still replies', async (player) => {
  await player.open({ variant: 'football', Goals: 3 });
  await player.press('Flip');
  await player.hold('search');
  await player.type('Qd4:g7');
  await player.reload();
  await player.sees('#headline', 'Your move');
  assert.match(await player.moves(), /^Qd4:g7 \S+$/);
  await player.sees('#match-terms', 'First to 3 goals');
  await player.sees('#top-player', 'You');
});

test(
  'a move made while the server is down is played when it is back',
  async (player, { newTab, server }) => {
    await player.open(TWO_PEOPLE);
    await player.click('e2 e4 e7');
    await server.stop();
    await player.clickOn('[data-square=e5]');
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
  },
  { needsServer: true },
);

test('the engine answers once when two tabs show its game', async (first, { newTab }) => {
  await first.open({ variant: 'chess' });
  await first.hold('search');
  await first.click('e2 e4');
  const second = await newTab();
  await second.open();
  await first.release('search');
  for (const tab of [second, first]) await tab.sees('#headline', 'Your move');
  assert.equal(await first.moves(), await second.moves());
  assert.equal((await second.listedGames()).length, 1);
});

test('games stored in version 1 open, and unknown entries are left alone', async (player) => {
  const stored = readFileSync(new URL('stored-game-1.json', import.meta.url), 'utf8');
  const entries = { 'gambeta.game.1-2': stored, 'gambeta.game.3': '{"version":99}', 'gambeta.game.4': '{"version":1' };
  await player.open();
  await player.run((all) => sessionStorage.clear() ?? Object.assign(localStorage, all), entries);
  assert.equal((await player.listedGames()).length, 1);
  await player.press('Games');
  await player.clickOn('.entry');
  await player.sees('#top-player', /You.*4:58/);
  await player.sees('#moves', /Qd4:g7!.*A long ball.*1\. Qd6.*Black wins/s);
  await player.sees('#status', /Black wins.*Resignation/s);
  await player.sees('#match-terms', 'First to 2 goals');

  await player.press('Games');
  await player.press('Delete this game');
  await player.press('Delete');
  const left = await player.run(() => Object.keys(localStorage).sort());
  assert.deepEqual(left, ['gambeta.game.3', 'gambeta.game.4']);
});

test('games that version 1 stored give the PGN that it gave, and Undo spares an imported one', async (player) => {
  const samples = JSON.parse(readFileSync(new URL('stored-games-1.json', import.meta.url), 'utf8'));
  assert.equal(samples.length, 4);
  await player.open();
  for (const { stored, pgn } of samples) {
    await player.run((game) => localStorage.setItem(`gambeta.game.${game.id}`, JSON.stringify(game)), stored);
    await player.press('Games');
    await player.clickOn('#stored-games li:first-child .entry');
    await player.dialogsClosed();
    if (!stored.play) await player.key('u');
    assert.equal(await player.download('pgn'), pgn);
    await player.run(() => localStorage.clear());
  }
});

test(
  'a module that fails to load is reported',
  async (player) => {
    await player.page.goto(player.url);
    await player.sees('.failed #failure', 'The board has not loaded');
  },
  { missingFile: 'game/tree.js', needsServer: true },
);

test(
  'eight searches leave the browser free to make a move',
  async (player) => {
    await player.open(TWO_PEOPLE);
    await player.run(async () => {
      const { listen } = await import('/api.js');
      window.searchLimits = { moveTime: 300_000 };
      const request = { variant: 'chess' };
      const searches = Array.from(
        { length: 8 },
        () => new Promise((heard) => listen('search', request, undefined, heard)),
      );
      await Promise.all(searches);
    });
    await player.click('e2 e4');
    assert.equal(await player.moves(), 'e4');
  },
  { needsServer: true },
);

test('a browser that refuses to store the game says so, and play goes on', async (player) => {
  await player.open(TWO_PEOPLE);
  await player.run(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await player.click('e2 e4 e7 e5');
  await player.sees('#notice', 'would not store');
  assert.equal(await player.moves(), 'e4 e5');
});

if (existsSync('/proc/self/task')) {
  test(
    'closing a tab stops its search',
    async (player, { server }) => {
      const threads = () => readdirSync(`/proc/${server.id}/task`).length;
      await fetch(server.url);
      const idle = threads();
      await player.openWithHelp(TWO_PEOPLE);
      await player.run(() => (window.searchLimits = { moveTime: 300_000 }));
      await player.press('Analyse');
      await player.sees('#effort', 'Depth');
      assert.ok(threads() > idle);
      await player.page.close();
      await until(() => threads() <= idle);
    },
    { needsServer: true },
  );
}
