// The JavaScript library beside ffish, in chess, on random games that are new for each seed.
// Usage: node bench/libraries/javascript.mjs FOLDER [SEED], after scripts/site.sh and `npm --prefix FOLDER i ffish`.
// Times are processor time. The two take turns, and each one's best counts, since a busy machine only ever slows them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';

const ROUNDS = 9;
const library = new URL('../../build/site/gambeta.js', import.meta.url).href;
const peer = createRequire(path.resolve(process.argv[2], 'any.js')).resolve('ffish');
let seed = Number(process.argv[3] ?? 1);
const below = (count) => (seed = (seed * 48_271) % 2_147_483_647) % count;

// Each is the text of a function, so that a fresh process can run it too. ffish would fetch a path as if it were a URL.
const loadGambeta = `async () => (await import(${JSON.stringify(library)})).load()`;
const loadPeer = `async () => {
  globalThis.fetch = undefined;
  const { default: ffish } = await import(${JSON.stringify(peer)});
  if (!ffish.calledRun) await new Promise((done) => (ffish.onRuntimeInitialized = done));
  return ffish;
}`;
const [gambeta, ffish] = [await eval(loadGambeta)(), await eval(loadPeer)()];

/** A game that the rules have not ended. */
function randomGame(plies) {
  const game = gambeta.game('chess');
  for (let ply = 0, tries = 0; ply < plies; ply++, tries++) {
    if (tries > 2 * plies) return randomGame(plies);
    const moves = game.legalMoves();
    // Captures and pawn moves are what a long game runs out of, so it saves them for the fifty-move rule.
    const clock = Number(game.fen().split(' ')[4]);
    const fitting = plies < 200 ? [] : moves.filter(({ san }) => /^[a-h]|x/.test(san) === clock > 20);
    const choices = fitting.length > 0 ? fitting : moves;
    game.play(choices[below(choices.length)]);
    if (game.status().result !== '*') ply -= Number(Boolean(game.undo()));
  }
  return { moves: game.history(), pgn: game.pgn(), fen: game.fen() };
}

function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function compare(task, ours, theirs, time = milliseconds) {
  const rounds = Array.from({ length: ROUNDS }, () => [time(ours), time(theirs)]);
  const [own, other] = [0, 1].map((at) => Math.min(...rounds.map((round) => round[at])));
  console.log(`| ${task} | ${own.toFixed(1)} | ${other.toFixed(1)} | ${(other / own).toFixed(1)} |`);
}

const placement = (fen) => fen.split(' ')[0];

function replay(games, start, step) {
  return () => {
    for (const { moves, fen } of games) {
      const game = start();
      for (const move of moves) step(game, move);
      assert.equal(placement(game.fen()), placement(fen));
      game.delete?.();
    }
  };
}

const newGame = () => gambeta.game('chess');
const newBoard = () => new ffish.Board('chess');
console.log('| task | Gambeta, ms | ffish, ms | times as fast |\n|---|---|---|---|');

for (const plies of [80, 800]) {
  const games = Array.from({ length: 8000 / plies }, () => randomGame(plies));
  const row = (task, ours, theirs) =>
    compare(`${task}, ${games.length} x ${plies} plies`, replay(games, newGame, ours), replay(games, newBoard, theirs));
  row(
    '`play`',
    (game, { uci }) => game.play(uci),
    (board, { uci }) => board.push(uci),
  );
  row(
    '`legalMoves` and `play`',
    (game, { uci }) => game.legalMoves() && game.play(uci),
    (board, { uci }) => board.legalMoves().split(' ') && board.push(uci),
  );
  row(
    'the same in SAN',
    (game, { san }) => game.legalMoves() && game.play(san),
    (board, { san }) => board.legalMovesSan().split(' ') && board.pushSan(san),
  );
  compare(
    `\`readPgn\`, ${games.length} x ${plies} plies`,
    () => games.forEach(({ pgn }) => gambeta.readPgn(pgn)),
    () => games.forEach(({ pgn }) => ffish.readGamePGN(pgn).delete()),
  );
}

const longGames = Array.from({ length: 10 }, () => randomGame(801).moves.map(({ uci }) => uci));
for (const ply of [8, 800]) {
  const places = longGames.map((moves) => ({ game: newGame(), board: newBoard(), moves }));
  for (const { game, board, moves } of places) moves.slice(0, ply).forEach((uci) => game.play(uci) && board.push(uci));
  const often = (work) => () => Array.from({ length: 500 }, () => places.forEach(work));
  compare(
    `\`play\`, \`fen\` and \`undo\` at ply ${ply}, 5,000 times`,
    often(({ game, moves }) => game.play(moves[ply]) && game.fen() && game.undo()),
    often(({ board, moves }) => board.push(moves[ply]) && board.fen() && board.pop()),
  );
}

function inFreshProcess(work) {
  const script = `const before = process.cpuUsage(); ${work}; const { user, system } = process.cpuUsage(before);
    console.log((user + system) / 1000);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' }));
}

compare('loading', `await (${loadGambeta})()`, `await (${loadPeer})()`, inFreshProcess);
compare(
  'loading and a first move',
  `(await (${loadGambeta})()).game('chess').play('e2e4')`,
  `new (await (${loadPeer})()).Board('chess').push('e2e4')`,
  inFreshProcess,
);
