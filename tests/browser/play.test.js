import assert from 'node:assert/strict';
import { browserTests } from './harness.js';

const test = browserTests();
const PROMOTION = '4k5/g9/1P2K5/10/10/10/10/10 w - - 0 1';
/** Bd4 and three kicks score: e5, g7, g9, e9. */
const THREE_KICKS = 'r6R1/9/9/6R2/4*4/9/9/1B7/9 w - - 0 1';

test('Bulldog shows targets, shields and powers, and explains an illegal move', async (player) => {
  await player.open({ variant: 'bulldog', opponent: 'person' });
  assert.equal(await player.marked('.token.shielded'), 'a1 a2 b2 c1 c2 h7 h8 i7 j7 j8');
  await player.click('i1 h3');
  await player.sees('#notice', 'Your joker has no power yet');
  await player.click('c1');
  assert.equal(await player.marked('.target'), 'b3 d3');
  await player.click('d3');
  assert.equal(await player.marked('.token[data-power=N]'), 'b8');
  await player.drag('b8', 'b6');
  await player.sees('#notice', 'Your joker moves as a knight now');
  assert.equal(await player.pieceOn('b8'), 'black-joker');
  await player.drag('b8', 'c6');
  assert.equal(await player.moves(), 'Nd3 Jc6');
});

test('a game that the page has never heard of is shown, played and explained', async (player) => {
  await player.open({ variant: 'witch', opponent: 'person' });
  await player.type('Wd3 f5');
  assert.equal(await player.pieceOn('d3'), 'white-witch');
  assert.equal(await player.attribute('[data-square=d3]', 'aria-label'), 'd3, White witch, transparent');
  await player.press('Rules');
  await player.sees('#rules', /witch/i);
});

test('two people play Bulldog to mate by a promotion', async (player) => {
  await player.open({ variant: 'bulldog', opponent: 'person', fen: PROMOTION, Promotions: 'QRJ' });
  await player.click('b6 b7 a7 a6 b7 b8');
  assert.equal(await player.count('#promotion button'), 3);
  await player.key('Escape');
  assert.equal(await player.pieceOn('b7'), 'white-pawn');
  await player.drag('b7', 'b8');
  await player.press('rook');
  await player.sees('#status', /1–0.*White wins.*Checkmate/s);
  assert.equal(await player.moves(), 'b7 Ga6 b8=R#');
  assert.equal(await player.marked('.check'), 'e8');
  await player.press('Games');
  await player.sees('#stored-games', '1–0');
});

test('the engine replies, hints, is taken back and is mated', async (player) => {
  await player.open({ variant: 'bulldog', fen: '7k2/10/10/10/10/10/R9/1R3K4 w - - 0 1' });
  await player.click('b1 b3');
  await player.sees('#moves', /Rb3K/);
  await player.press('Undo');
  assert.equal(await player.moves(), '');
  await player.click('a2 a7');
  await player.sees('#moves', /Ra7K/);
  await player.settled();
  await player.press('Hint');
  await player.sees('#advice', 'Hint: 2. Rb8#');
  await player.click('b1 b8');
  await player.sees('#headline', 'White wins');
});

test('a game as Black starts from the dialog, and ends by resigning', async (player) => {
  await player.open();
  await player.press('New game');
  await player.clickOn('[name=variant][value=bulldog10]');
  await player.clickOn('[name=side][value=black]');
  await player.clickOn('summary');
  await player.fill('[name=fen]', '8/8 w');
  await player.press('Start');
  await player.sees('#new-game-error', 'this board has 10');
  await player.fill('[name=fen]', '');
  await player.press('Start');
  await player.sees('#moves .san', /\d/);
  assert.equal(await player.attribute('.square', 'data-square'), 'j1');
  await player.press('Resign');
  await player.press('Resign');
  await player.sees('#status', /White wins.*Resignation/s);
});

test('a football turn is built in steps, and its third kick wins', async (player) => {
  await player.open({ variant: 'football', opponent: 'person', fen: THREE_KICKS });
  await player.click('b2 d4');
  assert.equal(await player.marked('.target'), 'f6 g7 h8 i9');
  await player.sees('#bottom-player', 'on the ball');
  await player.click('f6');
  await player.sees('#kicks', '2 kicks left');
  await player.press('Take back');
  await player.sees('#kicks', '3 kicks left');
  await player.click('g7 f7');
  await player.sees('#notice', 'The rook on g6 cannot kick from g7 to f7');
  await player.click('g9');
  await player.sees('#kicks', '1 kick left');
  await player.drag('g9', 'e9');
  await player.sees('#status', /White wins.*The winning goal/s);
  await player.sees('#score', '1 – 0');
  assert.doesNotMatch((await player.texts('#status, #moves')).join(), /1–0/);
  assert.equal(await player.moves(), 'Bd4:g7:g9:e9#');
});

test('after a goal the match goes on, and a turn may be ended early', async (player) => {
  await player.open({ variant: 'football', opponent: 'person', fen: THREE_KICKS, Goals: 2, Rounds: 1 });
  await player.sees('#match-terms', 'First to 2 goals · Last round');
  await player.click('b2 d4 g7 g9 e9');
  assert.equal(await player.pieceOn('e5'), 'ball');
  await player.click('d9 d6');
  await player.press('End turn');
  await player.sees('#status', /White wins.*The rounds have run out/s);
});

test("the engine's kicks are shown one by one", async (player) => {
  await player.open({ variant: 'football' });
  await player.press('New game');
  // A lower level may overlook so long a turn.
  await player.clickOn('[name=level][value="8"]');
  await player.clickOn('#more-options summary');
  await player.fill('[name=fen]', 'R8/1b7/9/9/4*4/6r2/9/9/7r1 w - - 0 1');
  await player.press('Start');
  await player.dialogsClosed();
  await player.run(() => {
    const ball = document.querySelector('[data-drawing=ball]');
    window.stops = new Set();
    new MutationObserver(() => window.stops.add(ball.dataset.at)).observe(ball, { attributes: true });
  });
  await player.click('a9 a8');
  await player.sees('#headline', 'Black wins');
  assert.equal(await player.run(() => [...window.stops].join(' ')), 'e5 g3 g1 e1');
});

test('in mid-turn the kicks stay on show, and a hint and a typed kick go on from there', async (player) => {
  await player.openWithHelp({ variant: 'football', opponent: 'person', fen: THREE_KICKS });
  await player.click('b2 d4 d4');
  assert.equal(await player.marked('.target'), 'f6 g7 h8 i9');
  await player.press('Hint');
  await player.sees('#advice', 'Hint: 1. Bd4:g7:g9:e9#');
  assert.equal(await player.count('.arrow.best path'), 3);
  await player.type('Rh1');
  await player.sees('#notice', 'does not carry on the turn');
  await player.type(':f6');
  assert.equal(await player.moves(), 'Bd4:f6');
});

test('an own goal is called one', async (player) => {
  await player.open({ variant: 'football', opponent: 'person', fen: 'r8/9/9/9/9/4R4/4*4/9/9 w - - 0 1' });
  await player.click('e3 e1');
  await player.sees('#status', /Black wins.*Own goal/s);
});

test('a game is played by keyboard alone', async (player) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.key('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', ' ');
  assert.equal(await player.attribute(':focus', 'aria-label'), 'a4, White pawn');
  await player.key('/');
  await player.page.keyboard.type('nf6');
  await player.key('Enter', 'Escape');
  assert.equal(await player.moves(), 'a4 Nf6');
  await player.key('u');
  assert.equal(await player.moves(), 'a4');
});

test(
  'on a phone the tap that promotes does not choose the piece',
  async (player) => {
    await player.open({ variant: 'bulldog', opponent: 'person', fen: PROMOTION });
    await player.tap('b6 b7 a7 a6 b7 b8');
    await player.page.touchscreen.tap(...(await player.point('button', 'angel')));
    await player.sees('#moves', 'b8=A');
  },
  { viewport: { width: 375, height: 740, hasTouch: true } },
);
