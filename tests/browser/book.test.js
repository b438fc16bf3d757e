import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { EXECUTABLE, browserTests } from './harness.js';

const test = browserTests();

function chessBookOf(games) {
  const folder = mkdtempSync(path.join(tmpdir(), 'gambeta-'));
  const file = path.join(folder, 'book');
  execFileSync(EXECUTABLE, ['book', file, '--variant', 'chess', '--games', '-'], { input: games, stdio: 'pipe' });
  const text = readFileSync(file, 'utf8');
  rmSync(folder, { recursive: true });
  return text;
}

test("the explorer shows the built-in book, and then the user's own", async (player) => {
  await player.open();
  await player.imported('[Variant "witch"]\n*');
  await player.press('Book');
  await player.sees('#book-moves button', 'Depth');
  await player.choose('#book-file', 'club.book', chessBookOf('1. e4 e5 1-0\n\n1. e4 c5 0-1\n\n1. d4 1/2-1/2\n'));
  await player.sees('#book-moves', "is a book for 'chess");

  await player.imported('[Variant "chess"]\n*');
  await player.press('Book');
  await player.sees('#book-moves button:first-child', /e4.*\+1 =0 −1/s);
  await player.clickOn('#book-moves button:first-child');
  await player.sees('#book-moves', 'c5');
  assert.equal(await player.pieceOn('e4'), 'white-pawn');
});

test('a review explains the fault, plays its punishment and sums up', async (player) => {
  await player.open();
  await player.imported('[Variant "chess"]\n1. f3 e5 2. g4 a6 *');
  await player.sees('#moves', 'It allows mate in 1. The reply is 2... Qh4#.');
  await player.sees('.accuracy', /White.*accuracy.*1 \?\?/s);
  await player.clickOn('.verdict[data-mark="4"] button');
  await player.sees('[aria-current]', 'h4#');
});
