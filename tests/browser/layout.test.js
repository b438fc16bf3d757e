// SCREENSHOTS=FOLDER keeps a picture of each screen.
import assert from 'node:assert/strict';
import { afterEach } from 'node:test';
import { browserTests } from './harness.js';

const test = browserTests();
const SIZES = [
  [320, 568],
  [375, 553],
  [360, 640],
  [740, 360],
  [1280, 800],
];

/** Runs in the page. Those of the elements that are not wholly in view with nothing scrolled. */
function outOfView(selectors) {
  for (const element of [document.documentElement, document.querySelector('.side')]) element.scrollTo(0, 0);
  return selectors.filter((selector) => {
    const { left, top, right, bottom, height } = document.querySelector(selector).getBoundingClientRect();
    return height === 0 || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  });
}

/** Runs in the page. */
const overflowing = () =>
  [document.documentElement, ...document.querySelectorAll('.side, dialog[open]')]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .map((element) => element.id || element.className || 'page');

/** Gathered, so that one run names them all. */
const misfits = [];
afterEach(() => assert.deepEqual(misfits.splice(0), []));

async function checkAtEachSize(player, screen, selectors) {
  for (const [width, height] of SIZES) {
    await player.page.setViewport({ width, height });
    const faults = [...(await player.run(outOfView, selectors)), ...(await player.run(overflowing))];
    const name = `${screen}-${await player.attribute('html', 'lang')}-${width}x${height}`;
    if (process.env.SCREENSHOTS) await player.page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
    if (faults.length > 0) misfits.push(`${name}: ${faults}`);
  }
}

async function checkInEachLanguage(player, screen, selectors) {
  for (let round = 0; round < 2; round += 1) {
    await checkAtEachSize(player, screen, selectors);
    await player.clickOn('#language');
  }
}

test('the board, the clocks, End turn and an explanation fit every screen', async (player) => {
  const essentials = ['#board', '#top-player .clock', '#bottom-player .clock', '#notice'];
  await player.open();
  await player.startGame('football', { clock: '30+20', minutes: 90 });
  await player.click('d1 d4 e7');
  await player.sees('#notice', 'cannot kick');
  await checkInEachLanguage(player, 'football', [...essentials, '#end-turn']);

  await player.startGame('bulldog10', { clock: '30+20' });
  await player.type('Nd3 Nd8 e4');
  await player.key('u');
  await player.type('Jb4');
  await player.sees('#notice', 'joker');
  await checkInEachLanguage(player, 'bulldog', essentials);
});

test('analysis and the dialogs overflow no screen', async (player) => {
  await player.open();
  await player.imported('1. Nd3 Jc6 2. e4 {note} (2. f4 f5) *');
  await player.sees('#lines', '2…');
  await checkInEachLanguage(player, 'analysis', ['#board']);
  await player.press('Español');
  await player.clickOn('#share-tab');
  await checkAtEachSize(player, 'share', ['#board']);
  await player.clickOn('#new-game');
  await player.clickOn('summary');
  await checkAtEachSize(player, 'new-game', ['#new-game-form .primary']);
  await player.key('Escape');
  await player.paste('1. e4 e5 2. Nc3');
  await player.finds('.fault');
  await checkAtEachSize(player, 'import', ['#import-form .primary']);
});

test('a game by post, its dialog and the list of games overflow no screen', async (player) => {
  await player.open({ variant: 'bulldog', opponent: 'person' });
  await player.type('Nd3');
  await player.post();
  await player.type('e5');
  await player.press('Español');
  await checkAtEachSize(player, 'by-post', ['#board']);
  await player.clickOn('#copy-post');
  await checkAtEachSize(player, 'post', ['#post-form .primary']);
  await player.key('Escape');
  await player.clickOn('#open-games');
  await checkAtEachSize(player, 'games', ['#export-games']);
});

test('the notes, the editor, the tables and the rules overflow no screen', async (player) => {
  await player.open({ variant: 'witch', opponent: 'person' });
  await player.imported('[Variant "witch"] 1. Wd3 {[%cal Ge7e5][%csl Rd3] The witch.} *');
  await player.clickOn('#notes-tab');
  await checkInEachLanguage(player, 'notes', ['#board']);
  await player.clickOn('#rules-tab');
  await checkAtEachSize(player, 'rules', ['#board']);
  await player.imported('[Variant "bulldog"] [FEN "k9/10/1K8/10/10/10/10/6Q3 w - - 0 1"] *');
  await player.finds('#endgame button');
  await checkInEachLanguage(player, 'tables', ['#board']);
  await player.open({ variant: 'bulldog' });
  await player.press('Español');
  await player.clickOn('#open-editor');
  await checkAtEachSize(player, 'editor', ['#editor-analyse']);
});
