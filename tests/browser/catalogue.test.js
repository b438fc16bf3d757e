import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTests } from './harness.js';

const test = browserTests();
const example = (name) => readFileSync(new URL(`../../examples/${name}.ini`, import.meta.url), 'utf8');

async function startFromFile(player, text, fen) {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.press('New game');
  await player.choose('#variant-file', 'games.ini', text);
  await player.sees('#file-problems', /games.ini/);
  await player.clickOn('#more-options summary');
  await player.fill('[name=fen]', fen);
  await player.press('Start');
  await player.dialogsClosed();
}

test('a game of the catalogue is found, played and opened from a link', async (player, { newProfile }) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.press('New game');
  await player.clickOn('#more-games summary');
  await player.fill('#game-search', 'three ch');
  await player.sees('#found-games', 'Three-check');
  await player.press('Three-check');
  await player.finds('[name=variant][value="3check"]:checked');
  await player.press('Start');
  await player.dialogsClosed();
  await player.click('e2 e4 f7 f6 d1 h5');
  await player.sees('#bottom-player .checks', '2 checks to give');
  const other = await newProfile();
  await other.follow(await player.link());
  await other.sees('#title', 'Three-check');
});

test('a shuffled start has the same pieces on both back ranks, in another order', async (player) => {
  const orders = new Set();
  for (let game = 0; game < 4 && orders.size < 2; game++) {
    await player.open({ variant: 'fischerandom', opponent: 'person' });
    const [white, black] = await player.run(() =>
      [1, 8].map((rank) =>
        [...'abcdefgh']
          .map((file) => document.querySelector(`.token[data-at=${file}${rank}]`).dataset.drawing)
          .join(' '),
      ),
    );
    assert.equal(white, black.replaceAll('black', 'white'));
    assert.match(white, /rook.*king.*rook/);
    orders.add(white);
  }
  assert.equal(orders.size, 2);
});

test('a king castles by taking its rook', async (player) => {
  await player.open({ variant: 'fischerandom', opponent: 'person', fen: '4k3/8/8/8/8/8/8/5K1R w H - 0 1' });
  await player.click('f1 h1');
  await player.sees('#moves .row', /O-O/);
});

test('a promotion may be declined', async (player) => {
  await player.open({ variant: 'grand', opponent: 'person', fen: '9k/10/10/P9/10/10/10/10/10/K9 w - - 0 1' });
  await player.click('a7 a8');
  await player.clickOn('#promotion [title=pawn]');
  await player.sees('#moves .row', /a8$/);
});

test('a bulldog returns', async (player) => {
  await startFromFile(player, example('classic'), '9k/2T7/10/10/10/10/10/K9 w - - 0 1');
  await player.click('c7 c8 g1');
  await player.sees('#moves .row', /Tc8\/g1/);
});

test('a board of twelve files and ranks fits, and marks what is frozen', async (player) => {
  const fen = '11k/12/12/12/12/12/3n8/3Z8/12/12/12/K11 w - - 0 1';
  const keys = 'maxFile = 12\nmaxRank = 12\npromotionRegionWhite = *12\ncustomPiece1 = z:K\nfreezeTypes = z';
  await startFromFile(player, `[big:nocastle]\n${keys}\nstartFen = ${fen}`, fen);
  await player.finds('.token.frozen[data-at=d6]');
  const fits = await player.run(() => {
    const { right, bottom } = document.getElementById('board').getBoundingClientRect();
    return right <= innerWidth && bottom <= innerHeight;
  });
  assert.ok(fits);
});
