import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { browserTests } from './harness.js';

const test = browserTests();
const GAMES_A_REQUEST = 200;
const TYPED = ['O-O', 'Qa1', 'Nb9', 'Jz4', 'Gaa5', 'e4=K', 'pass', 'Cf3'];

/** The rule cases, each with its illegal moves and every move of one of the mover's pieces. */
async function* wrongMoves(server) {
  const rows = readFileSync(new URL('../cases/rules.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  for (const [index, row] of rows.entries()) {
    const [, setup, , , fen, , , , illegal] = row.split('\t');
    const [variant, ...options] = setup.split(' ');
    const rules = Object.fromEntries(options.map((option) => option.split('=')));
    const { pieces, side, files, ranks, match, result } = await server.ask('position', { variant, rules, fen });
    if (result !== '*') continue;
    const own = pieces.filter((piece) => piece.side === side);
    const origins = [own[index % own.length]?.square, match?.ball].filter(Boolean);
    const squares = Array.from(
      { length: files * ranks },
      (_, at) => 'abcdefghij'[at % files] + (1 + Math.floor(at / files)),
    );
    const moves = [...illegal.split(' '), ...origins.flatMap((from) => squares.map((to) => from + to))];
    yield { variant, rules, fen, moves: moves.filter((move) => move !== '-').slice(0, GAMES_A_REQUEST), index };
  }
}

/** One of each shape of message that the server gives for them. */
async function realMessages(server) {
  const byShape = new Map();
  for await (const { variant, rules, fen, moves, index } of wrongMoves(server)) {
    const text = moves.map((move) => `[FEN "${fen}"]\n1. ${move} *\n`).join('\n');
    const { games } = await server.ask('read', { variant, rules, text });
    const typed = await server.ask('move', { variant, rules, fen, text: TYPED[index % TYPED.length] });
    for (const { error } of [...games, typed]) {
      if (error) byShape.set(error.replace(/'\S+'|; did you mean.*|[a-j]?\d+\.*/g, ''), error);
    }
  }
  return [...byShape.values()];
}

const inSpanish = (player, messages) =>
  player.page.evaluate(async (all) => all.map((await import('/language/explanations.js')).inSpanish), messages);

test("the server's explanations all have their Spanish", async (player, { server }) => {
  const messages = await realMessages(server);
  assert.ok(messages.length > 100, `only ${messages.length} shapes of message`);
  await player.open();
  const translations = await inSpanish(player, messages);
  assert.deepEqual(
    messages.filter((_, index) => !translations[index]),
    [],
  );
  assert.deepEqual(
    translations.filter((text) => / (the|is|your|de el|a el) |[{}]/.test(text)),
    [],
  );

  const samples = ['the queen on d5 is shielded by the angel on e6', 'line 2: something new'];
  assert.deepEqual(await inSpanish(player, samples), ['la dama de d5 está bajo el escudo del ángel de e6', null]);
});

test('every variant, rule option and evaluation term has its Spanish', async (player, { server }) => {
  const keys = [];
  for (const { name, options } of (await server.ask('variants')).variants) {
    const { terms } = (await server.ask('position', { variant: name })).evaluation;
    keys.push(
      `variant.${name}`,
      ...options.map((option) => `option.${option.name}`),
      ...terms.map((term) => `term.${term.name}`),
    );
  }
  await player.open();
  const known = await player.page.evaluate(async () => Object.keys((await import('/language/spanish.js')).spanish));
  assert.deepEqual(
    keys.filter((key) => !known.includes(key)),
    [],
  );
});

test(
  'a Spanish browser gets Spanish words and piece letters, and a change of language is remembered',
  async (player) => {
    await player.open({ variant: 'bulldog', opponent: 'person' });
    await player.type('Cd3 Jb6');
    await player.sees('#notice', 'Tu joker mueve ahora como un caballo');
    await player.type('Jc6 Ác3');
    assert.equal(await player.moves(), 'Cd3 Jc6 Ác3');
    await player.press('English');
    await player.reload();
    await player.sees('#headline', 'Black to move');
    assert.equal(await player.moves(), 'Nd3 Jc6 Ac3');
  },
  { locale: 'es-AR' },
);
