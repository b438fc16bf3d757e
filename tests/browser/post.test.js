import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import { browserTests, isFirefox } from './harness.js';
import { until } from './player.js';

const test = browserTests();
const TWO_PEOPLE = { variant: 'chess', opponent: 'person' };
const fragmentOf = (letter) => `#g1.${deflateSync(JSON.stringify(letter)).toString('base64url')}`;

const letterIn = (text) => inflateSync(Buffer.from(text.match(/#g\d\.([\w-]+)/)[1], 'base64url')).toString();
const quoted = (post) => post.replace(/^/gm, '> ');

/** White has posted 1. e4, and Black has opened it. */
async function begin(white, black) {
  await white.open(TWO_PEOPLE);
  await white.type('e4');
  const post = await white.post();
  await black.open();
  await black.imported(post);
  await black.press('Black');
  return post;
}

test('two browser profiles play a game by links alone', async (white, { newProfile }) => {
  const black = await newProfile();
  await white.open(TWO_PEOPLE);
  const links = [];
  for (const [at, move] of ['f3', 'e5', 'g4', 'Qh4'].entries()) {
    const [mover, other] = at % 2 ? [black, white] : [white, black];
    await mover.type(move);
    links.push(await mover.link());
    await other.follow(links.at(-1));
    if (at < 2) await other.press(at ? 'White' : 'Black');
  }
  await white.sees('#status', /Black wins.*Checkmate/s);
  await white.follow(links[1]);
  await white.sees('#remarks', 'an earlier one');
  for (const player of [white, black]) {
    assert.equal(await player.moves(), 'f3 e5 g4 Qh4#');
    assert.equal((await player.listedGames()).length, 1);
  }
});

test('a post has the moves and the message, and notes go only where they are asked for', async (white, {
  newProfile,
}) => {
  await white.open(TWO_PEOPLE);
  await white.type('e4');
  await white.drag('d1', 'h5', 'right');
  await white.press('Notes');
  await white.fill('#comment', 'secret plan');
  await white.press('!');
  const post = await white.post('Good <b>luck</b>');
  const { 'image/png': picture, 'text/html': rich } = await white.run(() => window.copied);
  for (const text of [post, rich, letterIn(post), letterIn(await white.link())])
    assert.doesNotMatch(text, /secret|%cal|e4!/);
  assert.match(rich, /Good &lt;b&gt;luck/);
  const annotatedPicture = await white.download('png');
  assert.notEqual(picture, annotatedPicture);

  const black = await newProfile();
  await black.open();
  await black.imported(post);
  await black.sees('#remarks', 'Good <b>luck</b>');
  await white.clickOn('#with-notes');
  await black.follow(await white.link());
  await black.sees('#moves', /e4!.*secret plan/);
  assert.equal(await black.count('#sketch .arrow'), 1);
  assert.equal((await black.listedGames()).length, 2);
  await white.clickOn('#notes-tab');
  await white.press('Rub out');
  assert.equal(await white.download('png'), picture);
});

test('the side is asked for, shown and changed, and a move for the opponent is only a try', async (white, {
  newProfile,
}) => {
  await white.open(TWO_PEOPLE);
  await white.type('e4');
  const post = await white.post();
  await white.sees('#bottom-player', 'You');
  await white.press('Resign');
  await white.sees('#question', 'for White');
  await white.press('Cancel');
  await white.type('e5');
  assert.equal(await white.moves(), 'e4');
  assert.equal(letterIn(await white.link()), letterIn(post));
  await white.press('Record 1… e5 as played');
  await white.sees('#headline', 'Your move');
  assert.equal(await white.moves(), 'e4 e5');

  const phone = await newProfile();
  await phone.open();
  await phone.imported(post);
  await phone.sees('#which-side', 'Which side');
  await phone.press('Black');
  await phone.sees('#headline', 'Your move');
  await phone.page.select('#own-side', 'white');
  await phone.reload();
  await phone.sees('#headline', 'Waiting for your opponent');
});

test('at one board either player offers a draw or resigns, whoever is to move', async (player) => {
  await player.open(TWO_PEOPLE);
  await player.type('e4 e5');
  await player.press('Offer a draw');
  await player.press('White');
  await player.sees('#advice', 'White offers a draw');
  await player.type('Nf3');
  await player.press('Resign');
  await player.press('White resigns');
  await player.sees('#status', /Black wins.*Resignation/s);
});

test('a reply is found among quoted posts, and a take-back holds against old links', async (white, { newProfile }) => {
  const black = await newProfile();
  const first = await begin(white, black);
  await black.type('e5');
  const abandoned = await black.post();
  await white.paste(`${quoted(first)}\n${abandoned.slice(0, -20)}`);
  await white.sees('#import-error', 'damaged');
  await white.imported(`${quoted(first)}\n${abandoned}`);
  assert.equal(await white.moves(), 'e4 e5');

  for (const player of [white, black]) await player.press('Undo');
  for (const player of [white, black]) {
    await player.imported(abandoned);
    await player.sees('#remarks', 'an earlier one');
    assert.equal(await player.moves(), 'e4');
  }
  await black.type('c5');
  await white.imported(`${await black.post()}\n${quoted(abandoned)}`);
  assert.equal(await white.moves(), 'e4 c5');
  assert.equal((await white.listedGames()).length, 1);
});

test("the opponent's take-back is accepted or kept apart, and a draw is agreed by links", async (white, {
  newProfile,
}) => {
  const black = await newProfile();
  await begin(white, black);
  await black.type('e5');
  await white.imported(await black.post());
  for (const [move, answer, games] of [
    ['c5', 'Accept', 1],
    ['d5', 'Keep both games', 2],
  ]) {
    await black.key('u');
    await black.type(move);
    await white.paste(await black.post());
    await white.sees('#question', 'takes back 1…');
    await white.press(answer);
    await white.sees('#moves .row', move);
    assert.equal((await white.listedGames()).length, games);
  }
  await black.press('Offer a draw');
  assert.deepEqual(await black.texts('#accept-draw'), []);
  await white.imported(await black.post());
  await white.sees('#advice', 'Black offers a draw');
  await white.press('Accept the draw');
  await black.follow(await white.link());
  await black.sees('#status', /Draw.*By agreement/s);
  assert.equal(await black.moves(), 'e4 d5');
  assert.equal((await black.listedGames()).length, 1);
});

test('a posted game has no clocks', async (player) => {
  await player.open();
  await player.startGame('football', { clock: '30+20', minutes: 90 });
  await player.click('a1 a2');
  await player.finds('.clock.running');
  await player.post();
  await player.skip(100 * 60);
  await player.reload();
  await player.sees('#headline', 'Waiting for your opponent');
  assert.equal(await player.count('.clock'), 0);
  await player.page.select('#own-side', 'both');
  await player.sees('.clock.running', /^(2\d|30):/);
});

test('a game that the first release stored and posted goes on by its links', async (white) => {
  const { stored, links } = JSON.parse(readFileSync(new URL('posted-game-2.json', import.meta.url), 'utf8'));
  await white.open();
  await white.run((game) => localStorage.setItem(`gambeta.game.${game.id}`, JSON.stringify(game)), stored);
  await white.imported(links.join('\n'));
  await white.sees('#headline', 'Your move');
  await white.sees('#moves', /Nf3.*My plan.*Nc6.*Their words/s);
  await white.key('u');
  await white.paste(links.at(-1));
  await white.sees('#question', 'brings back 2… Nc6');
  await white.press('Cancel');
  assert.equal(await white.moves(), 'e4 e5 Nf3');
  assert.equal((await white.listedGames()).length, 1);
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
    [sample.replace('#g1', '#g3'), 'a later Gambeta'],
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

test('a post from this machine spells the game out, or links to a site', async (player, { server }) => {
  await player.open(TWO_PEOPLE);
  await player.type('e4 e5 Nf3');
  const post = await player.post();
  assert.doesNotMatch(post, /127\.0\.0\.1|http/);
  assert.match(post, /^2\. Nf3\n\n1\. e4 e5 2\. Nf3\n.*r +n +b +q +k.*Import: #g2\.[\w-]+$/s);

  const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
  if (!isFirefox) await player.page.browserContext().overridePermissions(new URL(server.url).origin, permissions);
  await player.useRealClipboard();
  await player.press('Copy post');
  await player.fill('#post-site', 'example.org');
  await player.sees('#post-error', 'https://');
  await player.fill('#post-site', 'https://example.org/gambeta/');
  await player.press('Copy');
  await player.dialogsClosed();
  const read = async () => {
    const [item] = await navigator.clipboard.read();
    const text = async (type) => (await item.getType(type)).text();
    return item.types.length === 3 && Promise.all(['text/plain', 'text/html', 'image/png'].map(text));
  };
  const [plain, rich, picture] = await until(() => player.run(read).catch(() => null));
  assert.equal(plain, `2. Nf3\n${await player.link()}`);
  assert.match(rich, /2\. Nf3.*href="https:\/\/example.org\/gambeta\/#g2\..*src="data:image\/png/s);
  assert.equal(picture.slice(1, 4), 'PNG');
});

test('text that the clipboard refuses is offered selected', async (player) => {
  const selection = () =>
    player.run(({ activeElement: area } = document) => area.value?.slice(area.selectionStart, area.selectionEnd));
  await player.open(TWO_PEOPLE);
  await player.type('e4');
  await player.run(() => (window.refusesCopies = true));
  await player.press('Copy post');
  await player.press('Copy');
  await player.sees('#post-error', 'copy it yourself');
  assert.match(await selection(), /^1\. e4.*#g2\./s);
  await player.key('Escape');
  await player.clickOn('#share-tab');
  await player.clickOn('#copy-pgn');
  await player.finds('#text-dialog[open]');
  assert.match(await selection(), /1\. e4 \*/);
});
