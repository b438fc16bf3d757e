import assert from 'node:assert/strict';
import { browserTests } from './harness.js';

const test = browserTests();

test('comments, marks, arrows and circles are written, and PGN carries them', async (player) => {
  await player.open();
  await player.imported('[Variant "chess"] 1. e4 {[%clk 0:03:00]} *');
  await player.press('Notes');
  await player.clickOn('#comment');
  await player.page.keyboard.type('Best by test');
  for (const mark of ['?', '±', '!']) await player.press(mark);
  await player.drag('g8', 'f6', 'right');
  await player.drag('a7', 'a5', 'right');
  await player.drag('a7', 'a5', 'right');
  await player.press('Red');
  await player.tap('d7');
  const movetext = await player.movetext();
  assert.equal(movetext, '1. e4! $16 {Best by test [%clk 0:03:00] [%csl Rd7] [%cal Gg8f6]} *');
  await player.imported(`[Variant "chess"] ${movetext}`);
  assert.equal(await player.count('#sketch .colour-R circle, #sketch .colour-G .arrow'), 2);
});

test('variations are promoted and deleted, and an imported game is extended', async (player) => {
  await player.open();
  await player.imported('[Variant "chess"] 1. e4 e5 (1... c5) *');
  await player.type('Nf3');
  await player.press('Notes');
  await player.press('Promote');
  assert.equal(await player.movetext(), '1. e4 e5 (1... c5) 2. Nf3 *');
  await player.clickOn('.variation .move');
  await player.press('Notes');
  await player.press('Promote');
  await player.reload();
  assert.equal(await player.movetext(), '1. e4 c5 (1... e5 2. Nf3) *');
  await player.clickOn('.variation .move');
  await player.press('Notes');
  await player.press('Delete this variation');
  await player.press('Delete');
  assert.equal(await player.movetext(), '1. e4 c5 *');
});

async function carry(player, from, to) {
  await player.page.mouse.move(...(await player.point(from)));
  await player.page.mouse.down();
  await player.page.mouse.move(...(await player.point(to)), { steps: 2 });
  await player.page.mouse.up();
}

test('the editor sets up a position, and says why one is not legal', async (player) => {
  await player.open({ variant: 'bulldog' });
  await player.press('Edit position');
  await player.press('Clear');
  await player.sees('#editor-error', /^White.*king/);
  await carry(player, '[data-man=K]', '[data-cell=e1]');
  await player.sees('#editor-error', /Black.*king/);
  assert.equal(await player.count('#editor-analyse:disabled'), 1);
  await carry(player, '[data-cell=e1]', '[data-cell=f1]');
  for (const [man, cell] of Object.entries({ k: 'f8', j: 'a8', R: 'j1', Q: 'b2' })) {
    await player.clickOn(`[data-man=${man}]`);
    await player.clickOn(`[data-cell=${cell}]`);
  }
  await carry(player, '[data-cell=b2]', '#editor-title');
  await player.clickOn('[name=mover][value=black]');
  await player.clickOn('[name=castling][value=K]');
  await player.page.select('[name=power-black]', 'N');
  await player.clickOn('#editor-analyse');
  await player.dialogsClosed();
  assert.equal(await player.download('fen'), 'j4k4/10/10/10/10/10/10/5K3R b K - 0 1 n');

  await player.open({ variant: 'football', Goals: 3 });
  await player.press('Edit position');
  assert.equal(await player.count('#editor-board .goal'), 2);
  await carry(player, '[data-man="*"]', '[data-cell=a5]');
  await player.fill('[name=score-black]', '2');
  await player.clickOn('#editor-play');
  await player.press('Start');
  await player.dialogsClosed();
  assert.equal(await player.download('fen'), 'rnbq1knbr/9/9/9/*8/9/9/9/RNBQ1KNBR w - - 0 1 0-2');
});
