import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

/** Every wait is for a condition, so this only bounds a failure. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Waits for `probe` to give something true, and gives that. */
export async function until(probe, complaint = () => `never true: ${probe}`) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const value = await probe();
    if (value) return value;
  }
  return assert.fail(await complaint());
}

/** Runs in the page. The middle of the last such element that can be clicked, once it is scrolled into view. */
function pointOf(selector, name) {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (element) => element.getAttribute('aria-label') || element.textContent.trim() || element.title;
  const element = [...layer.querySelectorAll(selector)].findLast(
    (one) => one.checkVisibility() && !one.disabled && (!name || nameOf(one) === name),
  );
  if (!element) return null;
  const middle = () => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  if (!element.contains(document.elementFromPoint(...middle()))) element.scrollIntoView({ block: 'center' });
  return middle();
}

/** One tab, worked as a player would work it. */
export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(120_000);
  }

  /** `setup` becomes the address's query, such as {variant: 'football', opponent: 'person'}. */
  async open(setup = {}) {
    await this.page.goto(`${this.url}?${new URLSearchParams(setup)}`);
    await this.settled();
  }

  /** The same, asking for the engine's help against a person. */
  async openWithHelp(setup) {
    await this.open(setup);
    await this.press('Engine help');
  }

  /** The Share tab's link, once it has caught up with the game. */
  async link() {
    await this.clickOn('#moves-tab');
    await this.run(() => (document.querySelector('#link').value = ''));
    await this.clickOn('#share-tab');
    const link = await until(() => this.value('#link'));
    await this.clickOn('#moves-tab');
    return link.startsWith('#') ? this.url + link : link;
  }

  /** Goes through Copy post, and gives what a plain text box would get. */
  async post(message = '') {
    await this.press('Copy post');
    await this.fill('#post-message', message);
    await this.press('Copy');
    await this.dialogsClosed();
    return this.run(() => window.copied['text/plain']);
  }

  useRealClipboard() {
    return this.run(() => ['write', 'writeText'].forEach((name) => delete navigator.clipboard[name]));
  }

  /** As a browser tells a page that its tab has gone out of sight, or come back. */
  setHidden(isHidden) {
    return this.run((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, isHidden);
  }

  /** Everything in the browser's store, as text. */
  storage() {
    return this.run(() => JSON.stringify({ ...localStorage, ...sessionStorage }));
  }

  /** As from a forum, in a fresh page. */
  async follow(link) {
    await this.page.goto('about:blank');
    await this.page.goto(link);
    await this.settled();
  }

  /** Gives a file input a file. */
  choose(selector, name, text) {
    const put = (wanted, fileName, content) => {
      const files = new DataTransfer();
      files.items.add(new File([content], fileName));
      const input = Object.assign(document.querySelector(wanted), { files: files.files });
      for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    };
    return this.run(put, selector, name, text);
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  run(action, ...values) {
    return this.page.evaluate(action, ...values);
  }

  count(selector) {
    return this.run((wanted) => document.querySelectorAll(wanted).length, selector);
  }

  /** Waits until there is such an element. */
  finds(selector) {
    return until(
      () => this.count(selector),
      () => `there is no ${selector}`,
    );
  }

  settled() {
    return this.finds('#board[aria-busy=false]');
  }

  /** Of each such element that is shown. */
  texts(selector) {
    const read = (wanted) =>
      [...document.querySelectorAll(wanted)].filter((one) => one.checkVisibility()).map((one) => one.textContent);
    return this.run(read, selector);
  }

  /** Waits until the element holds the text, and says what it held if that never happens. */
  async sees(selector, wanted) {
    const fits = (text) => (wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted));
    await until(
      async () => (await this.texts(selector)).some(fits),
      async () => `${selector} holds ${JSON.stringify(await this.texts(selector))}, not ${wanted}`,
    );
  }

  attribute(selector, name) {
    return this.run((wanted, key) => document.querySelector(wanted).getAttribute(key), selector, name);
  }

  value(selector) {
    return this.run((wanted) => document.querySelector(wanted).value, selector);
  }

  point(selector, name) {
    return until(
      () => this.run(pointOf, selector, name),
      () => `nothing to click at ${selector} ${name ?? ''}`,
    );
  }

  async clickOn(selector, name, count = 1) {
    await this.page.mouse.click(...(await this.point(selector, name)), { count });
  }

  async press(name, count = 1) {
    await this.clickOn('button', name, count);
    await this.settled();
  }

  /** Clicks each of some squares, such as 'e2 e4'. */
  async click(squares, press = (x, y) => this.page.mouse.click(x, y)) {
    for (const square of squares.split(' ')) {
      await press(...(await this.point(`[data-square=${square}]`)));
      await this.settled();
    }
  }

  tap(squares) {
    return this.click(squares, (x, y) => this.page.touchscreen.tap(x, y));
  }

  async drag(from, to, button = 'left') {
    await this.page.mouse.move(...(await this.point(`[data-square=${from}]`)));
    await this.page.mouse.down({ button });
    await this.page.mouse.move(...(await this.point(`[data-square=${to}]`)), { steps: 2 });
    await this.page.mouse.up({ button });
    await this.settled();
  }

  fill(selector, text) {
    const put = (wanted, value) => {
      const field = document.querySelector(wanted);
      field.focus();
      field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true }));
    };
    return this.run(put, selector, text);
  }

  /** Types each of some moves, such as 'e4 e5'. */
  async type(moves) {
    for (const move of moves.split(' ')) {
      await this.fill('#typed-move', move);
      await this.key('Enter');
    }
    await this.key('Escape');
  }

  async key(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  dialogsClosed() {
    return this.finds('body:not(:has(dialog[open]))');
  }

  /** Starts a game for two people from the dialog. */
  async startGame(variant, { clock = '', minutes } = {}) {
    await this.press('New game');
    for (const value of [variant, 'person', clock]) await this.clickOn(`#main-fields [value="${value}"]`);
    if (minutes) await this.clickOn('summary');
    if (minutes) await this.fill('[name=minutes]', String(minutes));
    await this.press('Start');
    await this.dialogsClosed();
  }

  async paste(text, clicks = 1) {
    if (!(await this.count('#import-dialog[open]'))) await this.clickOn('#open-import');
    await this.fill('#import-text', text);
    await this.clickOn('#import-form .primary', undefined, clicks);
  }

  async imported(text) {
    await this.paste(text);
    await this.dialogsClosed();
  }

  /** The main line, as the move list shows it, without the review's marks unless they are asked for. */
  async moves({ marks = false } = {}) {
    const read = () => [...document.querySelectorAll('#moves .row .san')].map((san) => san.textContent).join(' ');
    const line = await this.run(read);
    return marks ? line : line.replace(/[?!]/g, '');
  }

  /** Such as "e4 f3", for the squares with a class or the tokens with one. */
  marked(selector) {
    const read = (wanted) => [...document.querySelectorAll(wanted)].map(({ dataset }) => dataset.square ?? dataset.at);
    return this.run(read, selector).then((squares) => squares.filter(Boolean).sort().join(' '));
  }

  pieceOn(square) {
    return this.attribute(`.token[data-at=${square}]`, 'data-drawing');
  }

  /** The text of the file that the Share tab gives. */
  async download(extension) {
    await this.run(() => (window.download = null));
    await this.clickOn('#share-tab');
    await this.clickOn(`#download-${extension}`);
    return until(() => this.run(() => window.download?.text()));
  }

  /** The exported moves, on one line. */
  async movetext() {
    const pgn = await this.download('pgn');
    await this.clickOn('#moves-tab');
    return pgn.slice(pgn.indexOf('\n\n')).replace(/\s+/g, ' ').trim();
  }

  async listedGames() {
    await this.press('Games');
    const games = await this.texts('#stored-games .entry');
    await this.press('Close');
    return games;
  }

  /** Lets time pass for this tab's clocks. */
  skip(seconds) {
    return this.run((time) => (window.skippedTime += time), seconds * 1000);
  }

  hold(route) {
    return this.run((name) => window.heldRoutes.add(name), route);
  }

  release(route) {
    return this.run((name) => window.heldRoutes.delete(name), route);
  }
}
