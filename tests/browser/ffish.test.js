// Fairy-Stockfish's rules, as the package ffish, judge random games of the catalogue and of made-up definitions.
// GAMES=20 makes the run longer.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';

const executable = process.env.GAMBETA ?? fileURLToPath(new URL('../../build/gambeta', import.meta.url));
const games = Number(process.env.GAMES ?? 1);

// With `fetch` there, the package would ask the network for its own file.
delete globalThis.fetch;
const ffish = createRequire(import.meta.url)('ffish');
await new Promise((resolve) => (ffish.onRuntimeInitialized = resolve));

let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
const oneOf = (items) => items[below(items.length)];

/** Plays a random game in ffish, and compares the legal moves at each ply, and any win at the end. */
function compare(name, options = []) {
  const board = new ffish.Board(name, ffish.startingFen(name), name.includes('random'));
  const moves = [];
  const expected = [];
  let input = '';
  while (moves.length < 150 && !board.isGameOver(true)) {
    const legal = board.legalMoves().split(' ').sort();
    expected.push(legal);
    input += `position startpos moves ${moves.join(' ')}\ngo perft 1\n`;
    moves.push(oneOf(legal));
    board.push(moves.at(-1));
  }
  const result = board.result(true);
  board.delete();
  input += `position startpos moves ${moves.join(' ')}\nd\n`;
  const answers = execFileSync(executable, ['--variant', name, ...options], { input, encoding: 'utf8' }).split(
    'Nodes searched',
  );
  expected.forEach((legal, ply) => {
    const ours = [...answers[ply].matchAll(/^(\S+): 1$/gm)].map((match) => match[1]).sort();
    assert.deepEqual(ours, legal, `${name} after ${moves.slice(0, ply).join(' ')}`);
  });
  if (result === '1-0' || result === '0-1')
    assert.equal(answers.at(-1).match(/Status: (\S+)/)[1], result, `${name}: ${moves.join(' ')}`);
}

test('ffish agrees on every game of the catalogue', () => {
  const catalogue = readFileSync(new URL('../../variants/games/catalogue.ini', import.meta.url), 'utf8');
  const names = [...catalogue.matchAll(/^\[([\w-]+)/gm)].map((match) => match[1]);
  assert.equal(names.length, 53);
  for (const name of names)
    for (let game = 0; game < games; game++) compare(name, ['-o', `UCI_Chess960=${name.includes('random')}`]);
});

test('ffish agrees on made-up games', (context) => {
  // Fairy-Stockfish lets a hopper's mode spread to the piece's other lines, so hoppers get none.
  const lines = () =>
    oneOf(['', 'm', 'c', 'f', 'fs']) + oneOf(['W', 'D', 'R', 'R2']) + oneOf(['F', 'N', 'nN', 'C', 'NN', 'A']);
  const betza = () => (below(4) === 0 ? oneOf(['mBcpB', 'gQ', 'pRN']) : lines());
  const keys = [
    'mustCapture = true',
    'stalemateValue = loss',
    'checkmateValue = win',
    'checking = false',
    'mandatoryPawnPromotion = false\nimmobilityIllegal = true',
    'promotionLimit = q:1 x:2',
    'promotionRegionWhite = *7 *8\npromotionRegionBlack = *1 *2',
    'tripleStepRegionWhite = *2\ntripleStepRegionBlack = *7',
    'flagPiece = x\nflagRegionWhite = *8\nflagRegionBlack = *1',
    'extinctionPieceTypes = y\nextinctionValue = loss',
  ];
  const folder = mkdtempSync(join(tmpdir(), 'gambeta-'));
  context.after(() => rmSync(folder, { recursive: true }));
  for (let number = 0; number < 20 * games; number++) {
    const text = [
      `[made${number}:chess]`,
      `customPiece1 = x:${betza()}`,
      `customPiece2 = y:${betza()}`,
      'promotionPieceTypes = qxr',
      'startFen = rxyqkyxr/pppppppp/8/8/8/8/PPPPPPPP/RXYQKYXR w KQkq - 0 1',
      ...keys.filter(() => below(4) === 0),
    ].join('\n');
    ffish.loadVariantConfig(text);
    writeFileSync(join(folder, 'made.ini'), text);
    assert.doesNotThrow(() => compare(`made${number}`, ['-o', `VariantPath=${join(folder, 'made.ini')}`]), text);
  }
});
