import assert from 'node:assert/strict';
import { PHONE, browserTests } from './harness.js';

const test = browserTests();
/** A mock clock holds for a whole browser profile, and any settings give a test its own. */
const OWN_CLOCK = {};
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

test('two people play Bulldog to mate by a promotion', async (player) => {
  await player.open({ variant: 'bulldog', opponent: 'person', fen: PROMOTION, Promotions: 'QRJ' });
  await player.click('b6 b7 a7 a6 b7 b8');
  assert.equal(await player.page.locator('#promotion button').count(), 3);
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
  await player.page.check('[name=variant][value=bulldog10]');
  await player.page.check('[name=side][value=black]');
  await player.page.click('summary');
  await player.page.fill('[name=fen]', '8/8 w');
  await player.press('Start');
  await player.sees('#new-game-error', 'this board has 10');
  await player.page.fill('[name=fen]', '');
  await player.press('Start');
  await player.sees('#moves .san', /\d/);
  assert.equal(await player.page.locator('.square').first().getAttribute('data-square'), 'j1');
  await player.press('Resign');
  await player.press('Sure?');
  await player.sees('#status', /White wins.*Resignation/s);
});

test('a football turn is built in steps, and its third kick wins', async (player) => {
  await player.open({ variant: 'football', opponent: 'person', fen: THREE_KICKS });
  await player.click('b2 d4');
  assert.equal(await player.marked('.target'), 'f6 g7 h8 i9');
  await player.sees('#bottom-player', 'has the ball');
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
  await player.open({ variant: 'football', fen: 'R8/1b7/9/9/4*4/6r2/9/9/7r1 w - - 0 1' });
  const stops = await player.page.locator('[data-drawing=ball]').evaluateHandle((ball) => {
    const seen = new Set();
    new MutationObserver(() => seen.add(ball.dataset.at)).observe(ball, { attributes: true });
    return seen;
  });
  await player.click('a9 a8');
  await player.sees('#headline', 'Black wins');
  assert.equal(await stops.evaluate((seen) => [...seen].join(' ')), 'e5 g3 g1 e1');
});

test(
  'a clock adds its increment and falls, and a match reaches full time',
  async (player) => {
    const start = async (variant, choose) => {
      await player.press('New game');
      await player.page.check(`[name=variant][value=${variant}]`);
      await player.page.check('[value=person]');
      await choose();
      await player.press('Start');
      await player.page.locator('#new-game-dialog').waitFor({ state: 'hidden' });
    };
    await player.page.clock.install();
    await player.open();
    await start('chess', () => player.page.check('[value="30+20"]'));
    await player.click('e2 e4 e7 e5');
    await player.sees('#top-player .clock', /^30:[012]\d$/);
    await player.page.clock.fastForward('31:00');
    await player.sees('#status', /Black wins.*Out of time/s);

    await start('football8', async () => {
      await player.page.check('[name=clock][value=""]');
      await player.page.click('summary');
      await player.page.fill('[name=minutes]', '90');
    });
    await player.sees('#match-terms', '90:00 left');
    await player.click('a1 a2');
    await player.page.clock.fastForward('01:30:01');
    await player.sees('#status', /Draw.*Full time/s);
  },
  OWN_CLOCK,
);

test('a game is played by keyboard alone', async (player) => {
  await player.open({ variant: 'chess', opponent: 'person' });
  await player.key('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', ' ');
  assert.equal(await player.page.locator(':focus').getAttribute('aria-label'), 'a4, White pawn');
  await player.key('/');
  await player.page.keyboard.type('nf6');
  await player.key('Enter', 'Escape');
  assert.equal(await player.moves(), 'a4 Nf6');
  await player.key('u');
  assert.equal(await player.moves(), 'a4');
});

test(
  'on a phone nothing overflows, and the tap that promotes does not choose the piece',
  async (player) => {
    await player.open({ variant: 'bulldog', opponent: 'person', fen: PROMOTION });
    await player.tap('b6 b7 a7 a6 b7 b8');
    await player.page.getByRole('button', { name: 'angel', exact: true }).tap();
    await player.sees('#moves', 'b8=A');
    await player.press('Español');
    await player.imported('[Variant "football"]\n1. Qd6 Bf6:c3 2. Nd2:d5:d3');
    assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  },
  PHONE,
);
