import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { browserTests } from './harness.js';

const test = browserTests();
const FILE = readFileSync(new URL('designer.ini', import.meta.url), 'utf8');

test('a game from a file is played, and opens elsewhere without the file', async (player, { newProfile }) => {
  await player.open();
  await player.press('New game');
  await player.choose('#variant-file', 'designer.ini', FILE);
  await player.sees('#file-problems .notice', /13.*maxFile.*many/);
  await player.press('Start');
  await player.dialogsClosed();
  await player.sees('#title', 'Tiny');
  await player.click('b2 b3');
  await player.sees('#moves .row', /b3./);
  await player.sees('#headline', 'Your move');
  await player.press('Rules');
  assert.equal(await player.count('#rules [data-letter=Z] .spot.move'), 4);
  assert.equal(await player.count('#rules [data-letter=Z] .spot.capture'), 4);
  const moves = await player.moves();
  await player.run(() => localStorage.removeItem('gambeta.definitions'));
  await player.reload();
  assert.equal(await player.moves(), moves);

  const [pgn, link] = [await player.download('pgn'), await player.link()];
  const other = await newProfile();
  await other.follow(link);
  assert.equal(await other.moves(), moves);
  await other.open({ variant: 'chess' });
  await other.imported(pgn);
  await other.sees('#title', 'Tiny');
  assert.equal(await other.moves(), moves);
});

test('witch is played, with its transparent pieces marked and its pieces explained', async (player) => {
  await player.open({ variant: 'witch' });
  await player.click('b1 d3');
  await player.sees('#moves .row', /Wd3./);
  await player.sees('#headline', 'Your move');
  assert.match(await player.marked('.token.transparent'), /c2 .*d2 .*e2/);
  await player.page.mouse.move(...(await player.point('[data-square=c1]')));
  await player.sees('#piece-card', 'White knight');
  assert.equal(await player.count('#piece-card .spot'), 8);
  const opacity = () => getComputedStyle(document.querySelector('.token.transparent > img')).opacity;
  assert.equal(await player.run(opacity), '1', 'a faint black piece would pass for a white one');
  await player.page.touchscreen.touchStart(...(await player.point('[data-square=d3]')));
  await player.sees('#piece-card', /White witch.*transparent/s);
});

test("the tables give their verdict and each move's value", async (player) => {
  await player.open({ variant: 'chess', opponent: 'none', fen: 'k7/8/1K6/8/8/8/8/6Q1 w - - 0 1' });
  await player.sees('#endgame strong', 'White mates in 1');
  await player.sees('#endgame .win', /^Qg8#White mates in 1$/);
  await player.sees('#endgame .draw', /^Qg3Draw$/);
  await player.clickOn('#endgame button:first-child');
  await player.sees('#status', 'Checkmate');
});

test('a four-man ending is solved on request, and its verdict replaces the estimate', async (player) => {
  const rules =
    '[small:chess]\nmaxFile = 5\nmaxRank = 5\npawn = -\ncastling = false\nstartFen = 4k/1r3/5/5/KR3 w - - 0 1';
  await player.open();
  await player.press('New game');
  await player.choose('#variant-file', 'small.ini', rules);
  await player.sees('#file-problems', '1 game');
  await player.clickOn('[value=none]');
  await player.press('Start');
  await player.sees('#endgame', 'Solving KRvKR');
  await player.hold('tables');
  await player.press('Solve');
  await player.finds('#endgame progress');
  await player.release('tables');
  await player.sees('#endgame strong', 'White mates in');
  await player.sees('#main-score', '#');
  await player.clickOn('#endgame .win');
  await player.sees('#endgame .loss', 'White mates in');
});

test("the angel's card tells of the shield", async (player) => {
  await player.open({ variant: 'bulldog' });
  await player.page.touchscreen.touchStart(...(await player.point('[data-square=b1]')));
  await player.sees('#piece-card', /White angel.*never captures.*cannot be captured/s);
});

test(
  "the server offers VariantPath's games",
  async (player) => {
    await player.open({ variant: 'tiny' });
    await player.sees('#title', 'Tiny');
  },
  { needsServer: true, flags: ['-o', `VariantPath=${fileURLToPath(new URL('designer.ini', import.meta.url))}`] },
);
