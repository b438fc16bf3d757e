// Results, notes and whole games outlast a promotion, a reload, a full store and an emptied one.
import assert from 'node:assert/strict';
import { browserTests } from './harness.js';
import { until } from './player.js';

const test = browserTests();

test('a result outlasts a promotion and can be set, and Undo keeps a try with notes', async (player) => {
  await player.open();
  await player.imported('[Variant "chess"] 1. e4 e5 (1... c5) 1-0');
  await player.clickOn('.variation .move');
  await player.press('Notes');
  await player.press('Promote');
  assert.equal(await player.movetext(), '1. e4 c5 (1... e5) 1-0');
  await player.page.select('#result', '0-1');
  await player.type('Nf3');
  await player.press('Notes');
  await player.fill('#comment', 'An idea');
  await player.press('Undo');
  await player.sees('#remarks', 'has notes');
  await player.reload();
  assert.equal(await player.movetext(), '1. e4 c5 (1... e5) (1... c5 2. Nf3 {An idea}) 0-1');
});

test('a game that is reloaded during its winning turn has its result and score under Games', async (player) => {
  await player.open({ variant: 'football', opponent: 'person', fen: 'r6R1/9/9/6R2/4*4/9/9/1B7/9 w - - 0 1' });
  await player.hold('position');
  await player.fill('#typed-move', 'b2d4,e5g7,g7g9,g9e9');
  await player.page.keyboard.press('Enter');
  await until(async () => (await player.storage()).includes('b2d4'));
  await player.reload();
  assert.match((await player.listedGames())[0], /White wins.*goals 1–0/);
});

test("a link's move that the store refuses is reported, and kept once there is room", async (white, { newProfile }) => {
  const black = await newProfile();
  await white.open({ variant: 'chess', opponent: 'person' });
  await white.type('e4');
  await white.post();
  await black.follow(await white.link());
  await black.press('Black');
  await black.type('e5');
  await white.run(() => {
    for (let size = 2 ** 23, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await white.follow(await black.link());
  await white.sees('#notice', 'would not store');
  await white.reload();
  await white.sees('#notice', 'would not store');
  await white.run(() =>
    Object.keys(localStorage).forEach((key) => key.startsWith('filler') && localStorage.removeItem(key)),
  );
  await white.reload();
  assert.deepEqual(await white.texts('#notice'), []);
  assert.match((await white.listedGames())[0], /by post · 2 plies/);
});

test('all games go into one file and come back, and an import keeps several', async (player, { newProfile }) => {
  await player.open();
  await player.run(() => (navigator.storage.persist = async () => !(window.wasAsked = true)));
  await player.startGame('football', { clock: '30+20' });
  await player.click('a1 a2');
  assert.equal(await player.run(() => window.wasAsked), true);
  await player.paste('[White "Muñoz"]\n[Variant "chess"]\n1. e4 {note} 1-0\n\n[Variant "bulldog"]\n1. Nd3 *');
  await player.press('Keep all 2 games');
  await player.sees('#read-games', '2 games were added');
  await player.key('Escape');
  const games = await player.listedGames();
  assert.equal(games.length, 3);
  assert.match(games.join('|'), /Football · 30\+20 · goals 0–0/);
  await player.press('Games');
  await player.sees('#may-be-deleted', 'Export them');
  await player.press('Export all');
  const backup = await until(() => player.run(() => window.download?.text()));

  const other = await newProfile();
  await other.open();
  await other.press('Games');
  const damaged = JSON.stringify({
    ...JSON.parse(backup),
    games: [null, { version: 99 }, JSON.parse(backup.replaceAll('"san"', '"sun"')).games[0]],
  });
  const reports = [
    [backup.slice(0, -9), 'Nothing has changed'],
    [damaged, 'later Gambeta: 3'],
    [backup, '3 games were added'],
    [backup, 'Here already: 3'],
  ];
  for (const [text, report] of reports) {
    await other.choose('#backup-file', 'games.json', text);
    await other.sees('#games-report', report);
  }
  assert.deepEqual((await other.texts('#stored-games .entry')).sort(), games.sort());
});

test('Games tells the level, and the title that a game from a file had', async (player) => {
  const file = (title) => `[mine:chess]\ntitle = ${title}\n`;
  await player.open();
  for (const title of ['First draft', 'Second draft']) {
    await player.press('New game');
    await player.choose('#variant-file', 'mine.ini', file(title));
    await player.sees('#main-fields', title);
    await player.press('Start');
    await player.dialogsClosed();
    await player.type('e4');
    await player.sees('#headline', 'Your move');
  }
  assert.match((await player.listedGames()).join('|'), /Second draft · level 3.*\|.*First draft · level 3/);
});
