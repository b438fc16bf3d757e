// The package as a programmer gets it: packed, and installed outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { EXECUTABLE } from '../harness.js';
import { SITE } from '../static-host.js';

const folder = mkdtempSync(path.join(tmpdir(), 'gambeta-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: 'utf8' }).trim();
const inCheckout = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url));

writeFileSync(path.join(folder, 'package.json'), '{"type": "module"}');
run('npm', 'install', '--offline', '--no-audit', run('npm', 'pack', '--silent', fileURLToPath(SITE)));
const { load, GambetaError } = await import(pathToFileURL(path.join(folder, 'node_modules/gambeta/gambeta.js')));
const gambeta = await load();

test("the manual's example passes the type checker, runs and ends", () => {
  const [, example] = readFileSync(inCheckout('docs/library.md'), 'utf8').match(/```js\n(.*?)```/s);
  writeFileSync(path.join(folder, 'example.js'), example);
  const flags = ['--noEmit', '--strict', '--allowJs', '--checkJs', '--skipLibCheck', '--module', 'nodenext'];
  run(inCheckout('web/node_modules/.bin/tsc'), ...flags, 'example.js');
  assert.match(run(process.execPath, 'example.js'), /1\. Nd3 \S+ \*$/);
});

test('a game is played, explained, taken back, written and read', () => {
  const game = gambeta.game('chess');
  assert.equal(game.legalMoves().length, 20);
  assert.throws(() => game.play('Ke3'), GambetaError);
  assert.match(game.explain('Nd4', 'es'), /caballo/);
  assert.equal(game.explain('e4'), null);
  for (const move of ['f3', 'e7e5', 'g4', 'Qh4']) game.play(move);
  assert.deepEqual(game.status(), { side: 'white', result: '0-1', reason: 'checkmate', threat: false });
  game.tags.White = 'A "fool"';
  const [copy] = gambeta.readPgn(game.pgn());
  assert.equal(copy.tags.White, 'A "fool"');
  assert.deepEqual(copy.undo(), { uci: 'd8h4', san: 'Qh4#' });
  assert.equal(copy.fen(), 'rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2');
  assert.equal(copy.status().result, '*');
  const { side, letter, power } = copy.pieces().find(({ square }) => square === 'g4');
  assert.deepEqual([side, letter, power], ['white', 'P', null]);
  assert.match(copy.diagram().svg, /^<svg/);
  assert.ok(
    gambeta
      .game('football')
      .legalMoves()
      .some(({ san }) => san === 'Qd4:g7'),
  );
});

test('every game plays its own legal moves, and has no reason while it goes on', () => {
  assert.ok(gambeta.variants().some(({ name }) => name === 'capablanca'));
  for (const { name } of gambeta.variants()) {
    const game = gambeta.game(name);
    const [move] = game.legalMoves();
    assert.deepEqual([game.status().reason, game.play(move), game.history()], ['', move, [move]]);
  }
  assert.throws(() => gambeta.game('chess').play(undefined), /a move is SAN or UCI/);
});

test('more games are read than the engine holds, and each keeps its record', () => {
  const text = '[White "Núñez"]\n[Variant "football"]\n[Goals "3"]\n\n1. Qd4 {deep} (1. Qd3) 0-1\n\n';
  const games = gambeta.readPgn(text.repeat(2500));
  assert.equal(games.length, 2500);
  for (const game of [games[0], games.at(-1)]) {
    assert.match(game.pgn(), /White "Núñez".*Goals "3".*Qd4 \{deep\} \(1\. Qd3\) 0-1/s);
    assert.equal(game.undo().san, 'Qd4');
  }
  assert.throws(() => gambeta.readPgn(`${text}1. e5 *`), /line 7/);
});

test('a search keeps to its moves, and gives as many lines as are asked', async () => {
  const game = gambeta.game('chess');
  assert.equal((await game.search({ depth: 2, lines: 30 })).lines.length, 20);
  const { lines } = await game.search({ depth: 2, lines: 3, searchmoves: ['a3', { uci: 'h2h4' }] });
  assert.deepEqual(lines.map(({ moves }) => moves[0].san).sort(), ['a3', 'h4']);
  await assert.rejects(game.search({ searchmoves: ['e5'] }), GambetaError);
});

test('a game from a file is searched', async () => {
  const { problems } = gambeta.define(readFileSync(inCheckout('tests/browser/designer.ini'), 'utf8'));
  assert.deepEqual(
    problems.filter(({ fatal }) => fatal).map(({ line }) => line),
    [13],
  );
  const game = gambeta.game('tiny', { fen: 'k5/6/1K4/6/6/5R w - - 0 1' });
  assert.equal((await game.search({ depth: 3 })).san, 'Rf6#');
});

test('every game is searched node for node as by the executable', async () => {
  for (const { name, startFen } of gambeta
    .variants()
    .filter(({ definition, family }) => !definition && family !== 'catalogue')) {
    const { nodes } = await (await load()).game(name).search({ depth: 6, seed: 1 });
    const report = run(EXECUTABLE, 'bench', '--variant', name, '--fen', startFen, '--depth', '6');
    assert.match(report, new RegExp(`^Nodes searched: ${nodes}$`, 'm'));
  }
});

test('a search is cancelled, and the next one runs', async () => {
  const game = gambeta.game('football');
  const stop = new AbortController();
  const search = game.search({ moveTime: 300_000, signal: stop.signal, onProgress: () => stop.abort() });
  await assert.rejects(search, { name: 'AbortError' });
  await assert.rejects(game.search({ depth: -1 }), /depth must be/);
  assert.equal((await game.search({ depth: 2 })).depth, 2);
});

test('a review explains each fault and sums up', async () => {
  const [game] = gambeta.readPgn('[Variant "chess"] 1. f3 e5 2. g4 Qh4#');
  const { moves, summary } = await game.review({ depth: 4 });
  assert.match(moves[2].text.es, /Permite un mate en 1\. La respuesta es 2\.\.\. Dh4#/);
  assert.equal(moves[2].punishment[0].uci, 'd8h4');
  assert.equal(summary.white.blunders, 1);
});
