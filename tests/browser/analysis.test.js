import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { browserTests } from './harness.js';

const test = browserTests();
const FOOLS_MATE = '[Variant "chess"]\n1. f3 e5 2. g4 Qh4# 0-1';

async function download(player, extension) {
  const [file] = await Promise.all([player.page.waitForEvent('download'), player.page.click(`#download-${extension}`)]);
  return readFile(await file.path());
}

test('a pasted game is reviewed, stepped through and analysed', async (player) => {
  await player.open();
  await player.imported(FOOLS_MATE);
  await player.sees('.verdict[data-mark="4"]', 'Blunder');
  await player.page.locator('#graph[aria-busy=false] .dot[data-mark="4"]').waitFor({ state: 'attached' });
  assert.match(await player.moves(), / g4\?\? Qh4#$/);

  await player.key('ArrowLeft');
  assert.equal(await player.pieceOn('d8'), 'black-queen');
  await player.sees('#lines li:first-child', /#−1.*2… Qh4#/);
  await player.sees('#lines li:last-child', '2…');
  assert.equal(await player.page.getAttribute('#eval-bar', 'aria-valuenow'), '0');
  assert.equal(await player.page.locator('.arrow.best path').count(), 1);

  await player.click('d7 d5');
  await player.sees('.variation', '2… d5');
  await player.page.locator('#graph rect').first().click();
  await player.sees('[aria-current]', 'f3');
  await player.press('Evaluation', 'tab');
  await player.sees('#terms', 'King safety');
});

test('forum moves, a FEN and a file in UTF-16 are read, and a bad move is explained', async (player) => {
  await player.open();
  await player.imported('1.Nd3\n\n1… jc6\n\n2. f2–f4');
  assert.equal((await player.moves()).replace(/[?!]/g, ''), 'Nd3 Jc6 f4');
  await player.imported('4k5/10/10/10/10/10/10/AK8 w - - 0 1');
  assert.equal(await player.marked('.token.shielded'), 'b1');

  await player.imported('r8/9/9/9/4*4/9/9/9/R8 w');
  await player.sees('#title', 'Football');

  await player.open({ variant: 'bulldog' });
  await player.paste('1. e4 e5 2. Jj3');
  await player.sees('.fault', /Line 1: 2\. 'Jj3': your joker moves as a pawn/);
  await player.press('Open it up to that move');
  await player.sees('#moves', 'e5');

  await player.page.click('#open-import');
  const buffer = Buffer.from(`\ufeff${FOOLS_MATE}\n\n[White "Muñoz"]\n[Variant "football"]\n1. Qd4:g7 *`, 'utf16le');
  await player.page.setInputFiles('#import-file', { name: 'games.pgn', mimeType: 'text/plain', buffer });
  await player.page.getByRole('button', { name: 'Muñoz' }).click();
  await player.sees('#bottom-player', 'Muñoz');
  assert.equal(await player.pieceOn('g7'), 'ball');
});

test('names and comments stay text', async (player) => {
  const markup = '<img src=x class=injected><b>bold</b>';
  await player.open();
  await player.imported(`[White "${markup}"]\n1. e4 {${markup}} *`);
  await player.sees('#bottom-player', markup);
  await player.sees('.comment', markup);
  await player.press('Games');
  await player.sees('#stored-games', markup);
  assert.equal(await player.page.locator('.injected, b').count(), 0);
});

test('trying moves in analysis leaves a game in play as it was', async (player) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.click('e2 e4');
  await player.press('Analyse');
  await player.click('e7 e5 g1 f3');
  await player.sees('.variation', /1\. e4e52\. Nf3/);
  await player.press('Play');
  assert.equal(await player.moves(), 'e4');
  await player.click('c7 c5');
  assert.equal(await player.moves(), 'e4 c5');
});

test(
  'the FEN, the PGN and a diagram are copied and downloaded',
  async (player) => {
    const copied = async (id) => {
      await player.page.evaluate(() => navigator.clipboard.writeText(''));
      await player.page.click(id);
      let text = '';
      while (!text) text = await player.page.evaluate(() => navigator.clipboard.readText());
      return text;
    };
    await player.open({ variant: 'football', opponent: 'person', Goals: 3 });
    await player.type('Qd4:g7');
    await player.press('Share', 'tab');
    assert.equal(await copied('#copy-fen'), 'rnbq1knbr/9/6*2/9/9/3Q5/9/9/RNB2KNBR b - - 1 1');
    assert.match(await copied('#copy-text'), /^ 7 .* \* /m);
    assert.match(String(await download(player, 'pgn')), /\[Goals "3"\]\s+1\. Qd4:g7 \*/);
    assert.match(String(await download(player, 'svg')), /^<svg.*After 1\. Qd4:g7/s);
    assert.equal((await download(player, 'png')).toString('latin1', 1, 4), 'PNG');

    await player.imported(FOOLS_MATE);
    await player.page.locator('#graph[aria-busy=false]').waitFor({ state: 'attached' });
    await player.page.check('#with-review');
    assert.match(await copied('#copy-pgn'), /2\. g4\?\?\s+\{\[%eval\s+#-1\]\}\s+\(2\. /);
  },
  { permissions: ['clipboard-read', 'clipboard-write'] },
);
