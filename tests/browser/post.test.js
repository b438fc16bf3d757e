import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { browserTests, isFirefox } from './harness.js';
import { until } from './player.js';

const test = browserTests();
const TWO_PEOPLE = { variant: 'chess', opponent: 'person' };
const fragmentOf = (letter) => `#g1.${deflateSync(JSON.stringify(letter)).toString('base64url')}`;

test('two browser profiles play a game by links alone', async (white, { newProfile }) => {
  const black = await newProfile();
  await white.open(TWO_PEOPLE);
  const links = [];
  for (const [at, move] of ['f3', 'e5', 'g4', 'Qh4'].entries()) {
    const [mover, other] = at % 2 ? [black, white] : [white, black];
    await mover.type(move);
    links.push(await mover.link());
    await other.follow(links.at(-1));
  }
  await white.sees('#status', /Black wins.*Checkmate/s);
  await white.follow(links[1]);
  await white.sees('#remarks', 'an earlier one');
  for (const player of [white, black]) {
    assert.equal(await player.moves(), 'f3 e5 g4 Qh4#');
    assert.equal((await player.listedGames()).length, 1);
  }
});

test('a link that differs is kept beside the game, and a draw is agreed by links', async (white, { newProfile }) => {
  const black = await newProfile();
  await white.open(TWO_PEOPLE);
  await white.type('e4');
  await black.follow(await white.link());
  await black.type('e5');
  await white.follow(await black.link());
  await black.key('u');
  await black.type('c5');
  await black.press('Offer a draw');
  assert.deepEqual(await black.texts('#accept-draw'), []);
  await white.imported(`1… c5\n${await black.link()}`);
  await white.sees('#remarks', 'Both are kept');
  await white.sees('#advice', 'Black offers a draw');
  await white.press('Accept the draw');
  assert.equal((await white.listedGames()).length, 2);
  await black.follow(await white.link());
  await black.sees('#status', /Draw.*By agreement/s);
  assert.equal((await black.listedGames()).length, 1);
});

test('against a person the engine keeps quiet until it is asked, and tries stay out of the link', async (player) => {
  await player.open(TWO_PEOPLE);
  await player.type('e4');
  const link = await player.link();
  await player.key('h');
  assert.deepEqual(await player.texts('#hint, #hint.working'), []);
  await player.press('Analyse');
  await player.type('e5');
  assert.deepEqual(await player.texts('#engine, #graph, .eval'), []);
  assert.equal(await player.count('#engine.working, #lines button, .arrow'), 0);
  assert.equal(await player.link(), link);
  await player.press('Engine help');
  await player.sees('#lines', '2.');
});

test('the engine declines a draw when it is winning, and takes one when it is losing', async (player) => {
  await player.open({ variant: 'chess', fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/4K3 w kq - 0 1' });
  await player.press('Offer a draw');
  await player.sees('#notice', 'declines');
  await player.open({ variant: 'chess', fen: '4k3/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1' });
  await player.press('Offer a draw');
  await player.sees('#status', 'By agreement');
});

test('a link of version 1 opens, and a bad link says what is wrong with it', async (player) => {
  const sample = readFileSync(new URL('link-1.txt', import.meta.url), 'utf8').trim();
  await player.follow(player.url + sample);
  await player.sees('#match-terms', 'First to 3 goals');
  await player.sees('.comment', '<b>A long ball</b>');
  const faults = [
    [sample.slice(0, -9), 'damaged or cut short'],
    [sample.replace('#g1', '#g2'), 'a later Gambeta'],
    [fragmentOf(null), 'damaged'],
    [fragmentOf({ pgn: ' '.repeat(5e6), thread: 'a' }), 'too long'],
    [fragmentOf({ pgn: '1. e4 Ke3', thread: 'a' }), 'Ke3'],
  ];
  for (const [fragment, cause] of faults) {
    await player.page.goto(player.url + fragment);
    await player.sees('#notice', cause);
  }
  assert.equal(await player.moves(), 'Qd4:g7');
  assert.equal((await player.listedGames()).length, 1);
});

test('one button copies the move, the link and the picture', async (player, { server }) => {
  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  if (!isFirefox) await player.page.browserContext().overridePermissions(new URL(server.url).origin, permissions);
  await player.open(TWO_PEOPLE);
  await player.type('e4');
  await player.run(() => navigator.clipboard.writeText('-'));
  await player.press('Copy post');
  const read = async () => {
    const [item] = await navigator.clipboard.read();
    const text = async (type) => (await item.getType(type)).text();
    return item.types.length === 3 && Promise.all(['text/plain', 'text/html', 'image/png'].map(text));
  };
  const [plain, rich, picture] = await until(() => player.run(read).catch(() => null));
  assert.equal(plain, `1. e4\n${await player.link()}`);
  assert.match(rich, /1\. e4.*href="http.*#g1\..*src="data:image\/png/s);
  assert.equal(picture.slice(1, 4), 'PNG');
});
