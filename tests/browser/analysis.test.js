import assert from 'node:assert/strict';
import { browserTests, isFirefox } from './harness.js';
import { until } from './player.js';

const test = browserTests();
const FOOLS_MATE = '[Variant "chess"]\n1. f3 e5 2. g4 Qh4# 0-1';

test('a pasted game is reviewed, stepped through and analysed', async (player) => {
  await player.open();
  await player.imported(FOOLS_MATE);
  await player.sees('.verdict[data-mark="4"]', 'Blunder');
  await player.finds('#graph[aria-busy=false] .dot[data-mark="4"]');
  assert.match(await player.moves({ marks: true }), / g4\?\? Qh4#$/);

  await player.key('ArrowLeft');
  assert.equal(await player.pieceOn('d8'), 'black-queen');
  await player.sees('#lines li:first-child', /#−1.*2… Qh4#/);
  await player.sees('#lines li:last-child', '2…');
  assert.equal(await player.attribute('#eval-bar', 'aria-valuenow'), '0');
  assert.equal(await player.count('.arrow.best path'), 1);

  await player.click('d7 d5');
  await player.sees('.variation', '2… d5');
  await player.clickOn('#graph rect:first-of-type');
  await player.sees('[aria-current]', 'f3');
  await player.press('Evaluation');
  await player.sees('#terms', 'King safety');
});

test('names and comments stay text', async (player) => {
  const markup = '<img src=x class=injected><b>bold</b>';
  await player.open();
  await player.imported(`[White "${markup}"]\n1. e4 {${markup}} *`);
  await player.sees('#bottom-player', markup);
  await player.sees('.comment', markup);
  await player.press('Games');
  await player.sees('#stored-games', markup);
  assert.equal(await player.count('.injected, b'), 0);
});

test('the keyboard enters a variation, and keeps its place while the search reports', async (player) => {
  await player.open();
  await player.imported('1. Nd3 Jc6 2. e4 (2. f4 f5) *');
  await player.page.keyboard.down('Shift');
  await player.key('ArrowDown');
  await player.page.keyboard.up('Shift');
  await player.key('ArrowRight');
  await player.sees('.variation [aria-current]', 'f5');

  await player.finds('#deeper:not([hidden])');
  await player.run(() => {
    window.searchLimits = { depth: 6 };
    document.querySelector('#lines button').focus();
    document.querySelector('#deeper').click();
  });
  await player.sees('#effort', 'Depth 6');
  await player.finds('#lines li:first-child button:first-child:focus');
  await player.key('Enter');
  await player.sees('.variation [aria-current]', '3.');
  await player.finds('#lines li:first-child button:first-child:focus');
});

test('the FEN, the PGN and a diagram are copied and downloaded', async (player, { server }) => {
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  if (!isFirefox) await player.page.browserContext().overridePermissions(new URL(server.url).origin, permissions);
  const copied = async (id) => {
    await player.run(() => navigator.clipboard.writeText('-'));
    await player.clickOn(id);
    return until(() => player.run(async () => (await navigator.clipboard.readText()).replace(/^-$/, '')));
  };
  await player.openWithHelp({ variant: 'football', opponent: 'person', Goals: 3 });
  await player.useRealClipboard();
  await player.type('Qd4:g7');
  await player.press('Share');
  assert.equal(await copied('#copy-fen'), 'rnbq1knbr/9/6*2/9/9/3Q5/9/9/RNB2KNBR b - - 1 1');
  assert.match(await copied('#copy-text'), /^ 7 .* \* /m);
  assert.match(await player.download('pgn'), /\[Goals "3"\]\s+1\. Qd4:g7 \*/);
  assert.match(await player.download('svg'), /^<svg.*After 1\. Qd4:g7/s);
  assert.equal((await player.download('png')).slice(1, 4), 'PNG');

  // The review runs for the export, though the game is still in play.
  await player.clickOn('#with-review');
  assert.match(await copied('#copy-pgn'), /1\. Qd4:g7\S*\s+\{\[%eval/);
});
