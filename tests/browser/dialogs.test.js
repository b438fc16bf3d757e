import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { browserTests } from './harness.js';
import { until } from './player.js';

const test = browserTests();
const SCORED = 'r8/9/9/9/4*4/9/9/9/R8 w - - 0 12 2-1';
const RUY_LOPEZ = '1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6\n5. O-O Be7 6. Re1 b5 7. Bb3 d6 8. c3 O-O\n';

async function chooseFile(player, bytes) {
  const folder = mkdtempSync(path.join(tmpdir(), 'gambeta-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, 'games.pgn'), bytes);
  await player.clickOn('#open-import');
  await (await player.page.$('#import-file')).uploadFile(path.join(folder, 'games.pgn'));
}

test('New game keeps what was typed, and names a bad field that is folded away', async (player) => {
  await player.open({ variant: 'football' });
  await player.press('New game');
  await player.clickOn('summary');
  await player.fill('[name=fen]', SCORED);
  await player.fill('[name=Goals]', '5');
  await player.fill('[name=minutes]', '9999');
  for (const variant of ['chess', 'football8', 'football']) await player.clickOn(`[value=${variant}]`);
  await player.key('Escape');
  await player.press('New game');
  const values = await Promise.all(['fen', 'Goals', 'minutes'].map((name) => player.value(`[name=${name}]`)));
  assert.deepEqual(values, [SCORED, '5', '9999']);
  await player.clickOn('summary');
  await player.press('Start');
  await player.sees('#new-game-error', 'Minutes of play: enter a whole number from 0 to 600');
  await player.fill('[name=minutes]', '20');
  await player.fill('[name=KickDirection]', 'any');
  await player.sees('#rule-warning', 'White scores by force on the first turn');
  await player.press('Start');
  await player.sees('#match-terms', /First to 5 goals.*20:00/);
  await player.press('Rules');
  await player.sees('#rules', /in any direction.*has 5 goals.*third occurrence.*White scores by force/s);
});

test('a dialog that is closed while it waits starts nothing', async (player) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.press('New game');
  await player.clickOn('[value=football]');
  await player.hold('rules');
  await player.press('Start');
  await player.key('Escape');
  await player.release('rules');
  await player.type('e4 e5 Nf3');
  assert.equal(await player.moves(), 'e4 e5 Nf3');
});

test('forum moves, a FEN and a file in UTF-16 are read', async (player) => {
  await player.open();
  await player.imported('1.Nd3\n\n1… jc6\n\n2. f2–f4');
  assert.equal(await player.moves(), 'Nd3 Jc6 f4');
  await player.sees('#remarks', 'Read as Bulldog.');
  await player.imported('4k5/10/10/10/10/10/10/AK8 w - - 0 1');
  assert.equal(await player.marked('.token.shielded'), 'b1');

  const games = '\ufeff[Variant "chess"]\n1. f3 Ke7 *\n\n[White "Muñoz"]\n[Variant "football"]\n1. Qd4:g7 *';
  await chooseFile(player, Buffer.from(games, 'utf16le'));
  await player.sees('.fault code', '1. f3 Ke7 *');
  assert.equal((await player.value('#import-text')).trim(), games.slice(1));
  await player.clickOn('#read-games .entry');
  await player.sees('#bottom-player', 'Muñoz');
  assert.equal(await player.pieceOn('g7'), 'ball');
});

test('a fault is that of the reading which got furthest, and the text stays to be mended', async (player) => {
  const text = `${RUY_LOPEZ}9. h5 Nb8`;
  await player.open({ variant: 'bulldog' });
  await player.paste(text);
  await player.sees('.fault p', /^Line 3: 9\. 'h5'.*read as chess/i);
  await player.press('Edit that line');
  const selected = () => ((area) => area.value.slice(area.selectionStart, area.selectionEnd))(document.activeElement);
  assert.equal(await player.run(selected), 'h5');
  await player.key('Escape');
  await player.press('Import');
  assert.equal(await player.value('#import-text'), text);
  await player.press('Import');
  await player.press('Open it up to that move');
  await player.sees('#remarks', /Opened up to its fault.*read as chess/is);
  assert.match(await player.moves(), / c3 O-O$/);
  assert.equal(await player.value('#import-text'), text);
});

test('import does not change the game behind the user', async (player) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.type('e4 e5');
  const exported = await player.download('pgn');
  await player.open({ variant: 'bulldog' });
  await player.paste('1. e4 e5 2. Nc3');
  await player.sees('#read-games', /Line 1: 2\. 'Nc3'.*read as bulldog.*another game.*Chess · 3 plies/is);
  await player.sees('#title', 'Bulldog');
  await player.imported(exported);
  await player.sees('#title', 'Chess');
});

test('a fault in a variation leaves the main line whole, and every warning is shown', async (player) => {
  await player.open({ variant: 'chess' });
  await player.imported('1. e4 (1. e5) e5 (1... e4) 2. Nf3 (2. Nf4) Nc6 (2... Nc5) 3. Bb5 (3. Bb6) *');
  assert.equal(await player.moves(), 'e4 e5 Nf3 Nc6 Bb5');
  await player.sees('#remarks', /'e5'.*'e4'.*'Nf4'.*'Nc5'.*'Bb6'/s);
});

test('a FEN with a score opens as a match that goes on', async (player) => {
  await player.open();
  await player.imported(SCORED);
  await player.sees('#score', '2 – 1');
  await player.sees('#headline', 'White to move');
  await player.sees('#remarks', 'that limit is lifted');
  await player.click('a1 a2');
  assert.equal(await player.moves(), 'Ra2');
});

test('moves in Spanish letters are recognised, and a faulty FEN is blamed on its own game', async (player) => {
  await player.open({ variant: 'chess' });
  await player.paste('rjnbkqbna/gppppppppg/10/10/10/10/GPPPPPPPPG/RANBQKBNJR w KQkq - 0 1');
  await player.sees('.fault p', 'for bulldog:');
  await player.paste('1. e4 e5 2. Cf3 Cc6 3. Ab5');
  await player.press('Read with Spanish letters');
  await player.dialogsClosed();
  assert.equal(await player.moves(), 'e4 e5 Nf3 Nc6 Bb5');
});

test('a double click does not fall on a button that takes the place of the first', async (player) => {
  await player.open({ variant: 'chess', fen: '4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1' });
  await player.page.mouse.move(...(await player.point('#offer-draw')));
  for (const clickCount of [1, 2]) {
    await player.page.mouse.down({ clickCount });
    await player.page.mouse.up({ clickCount });
    await player.sees('#status', 'By agreement');
  }
  assert.equal(await player.count('dialog[open]'), 0);
});

test("a finished game's list shows its result, and Clear starts the editor at move 1", async (player) => {
  await player.open({ variant: 'chess' });
  await player.imported(`${RUY_LOPEZ}9. h3 Nb8 10. d4 Nbd7 11. c4 c6 12. cxb5 axb5 {${'Last words. '.repeat(60)}} 1-0`);
  const isAtEnd = (list = document.querySelector('#moves')) =>
    list.scrollTop > 0 && list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
  await until(() => player.run(isAtEnd));
  await player.press('Edit position');
  await player.press('Clear');
  assert.equal(await player.value('#editor-fen'), '8/8/8/8/8/8/8/8 w - - 0 1');
});
