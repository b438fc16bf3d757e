// What was played or imported is kept apart from what was tried, and nothing goes without a question or a way back.
import assert from 'node:assert/strict';
import { browserTests } from './harness.js';

const test = browserTests();
const TWO_PEOPLE = { variant: 'chess', opponent: 'person' };

test('a try after an imported game is a variation, on the page and in the PGN', async (player) => {
  await player.open();
  await player.imported('1. Nd3 Jc6 2. e4');
  await player.sees('#lines li:first-child', '2…');
  await player.clickOn('#lines li:first-child button:first-child');
  await player.sees('.variation', '2…');
  await player.reload();
  assert.equal(await player.moves(), 'Nd3 Jc6 e4');
  assert.match(await player.movetext(), /^1\. Nd3 Jc6 2\. e4 \(2\. e4 \S+\) \*$/);
});

test('tries leave a game in play as it was, even before its first move', async (player) => {
  await player.open(TWO_PEOPLE);
  await player.press('Analyse');
  await player.click('d2 d4 d7 d5');
  await player.sees('.variation', '1. d4d5');
  assert.equal(await player.movetext(), '{Tried: 1. d4 1... d5} *');
  await player.press('Play');
  assert.equal(await player.moves(), '');
  await player.click('e2 e4');
  await player.press('Analyse');
  await player.click('e7 e5 g1 f3');
  await player.press('Play');
  await player.click('e7 e5');
  assert.equal(await player.movetext(), '1. e4 (1. d4 d5) 1... e5 (1... e5 2. Nf3) *');
});

test('Undo in analysis removes only tries, and Redo brings them back', async (player) => {
  await player.open();
  await player.imported('1. Nd3 Jc6 2. e4 {note} (2. f4 f5) *');
  await player.key('u');
  await player.clickOn('.variation .move:last-of-type');
  await player.settled();
  await player.key('u');
  await player.click('g2 g3');
  await player.key('u');
  assert.equal(await player.movetext(), '1. Nd3 Jc6 2. e4 {note} (2. f4 f5) *');
  await player.key('r');
  assert.equal(await player.movetext(), '1. Nd3 Jc6 2. e4 {note} (2. f4 f5 3. g3) *');
});

test('Undo takes back a mate only while it is on show, and keeps it', async (player) => {
  await player.open(TWO_PEOPLE);
  await player.type('f3 e5 g4 Qh4');
  await player.key('ArrowLeft', 'u');
  assert.equal(await player.moves(), 'f3 e5 g4 Qh4#');
  await player.key('End', 'u');
  assert.equal(await player.movetext(), '1. f3 e5 2. g4 (2. g4 Qh4#) *');
  await player.key('u', 'u', 'r', 'r', 'r');
  assert.equal(await player.movetext(), '1. f3 e5 2. g4 Qh4# 0-1');
});

test('a double click answers no question, and a deleted game stays deleted', async (player, { newTab }) => {
  await player.open(TWO_PEOPLE);
  await player.press('Resign', 2);
  await player.press('Cancel');
  await player.sees('#headline', 'White to move');
  await player.press('Resign');
  await player.press('White resigns');
  await player.sees('#status', 'Resignation');
  assert.match((await player.listedGames()).join('|'), /^White – Black0–1[^|]*$/);

  await player.paste('1. e4 e5', 2);
  await player.dialogsClosed();
  assert.equal((await player.listedGames()).length, 2);
  const other = await newTab();
  await other.open();
  await other.press('Games');
  await other.clickOn('#stored-games [aria-current] .quiet', undefined, 2);
  await other.press('Delete');
  await player.page.bringToFront();
  await player.sees('#moves', 'No moves yet');
  await player.reload();
  assert.equal((await player.listedGames()).length, 1);
});

test('a reviewed PGN waits for the whole review, and a $14 does not hide a blunder', async (player) => {
  await player.open();
  await player.hold('review');
  await player.imported('[Variant "chess"]\n1. f3 e5 2. g4 $14 Qh4# 0-1');
  await player.press('Share');
  await player.clickOn('#with-review');
  await player.sees('#review-progress', '0%');
  assert.equal(await player.count('#download-pgn:disabled, #copy-pgn:disabled'), 2);
  await player.release('review');
  const movetext = await player.movetext();
  assert.equal(movetext.match(/%eval/g).length, 3);
  assert.match(movetext, /2\. g4\?\? \$14 \{\[%eval #-1\] Blunder\. It allows mate in 1\.[^}]*\} \(2\. /);
  assert.match(await player.moves({ marks: true }), /g4\?\?\+=/);
});
