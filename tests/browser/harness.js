// Starts the server and Chromium, and works the page as a player would.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

const EXECUTABLE = process.env.GAMBETA ?? fileURLToPath(new URL('../../build/gambeta', import.meta.url));
/** Every wait is for a condition, so this only bounds a failure. */
const PATIENCE_MS = 60_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

const servers = new Set();
process.on('exit', () => servers.forEach((child) => child.kill()));

export async function startServer(port = 0) {
  const child = spawn(EXECUTABLE, ['serve', '--no-open', '--port', String(port)], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exit = once(child, 'exit');
  servers.add(child);
  const failure = exit.then(([status]) => assert.fail(`gambeta serve exited with ${status}`));
  const [url] = await Promise.race([once(createInterface(child.stdout), 'line'), failure]);
  return {
    url,
    id: child.pid,
    port: Number(new URL(url).port),
    stop: () => child.kill('SIGINT') && exit,
    async ask(route, body) {
      const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
      return (await fetch(`${url}api/${route}`, body && post)).json();
    },
  };
}

export function startBrowser() {
  const folders = process.env.PATH.split(path.delimiter);
  const places = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert.ok(executablePath, 'no chromium on PATH: install it, or set CHROMIUM');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** One tab. */
export class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  /** `setup` becomes the address's query, such as {variant: 'football', opponent: 'person'}. */
  async open(setup = {}) {
    await this.page.goto(`${this.url}?${new URLSearchParams(setup)}`);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  settled() {
    return this.page.locator('#board[aria-busy=false]').waitFor();
  }

  async centre(square) {
    const { x, y, width, height } = await this.page.locator(`[data-square=${square}]`).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Clicks each of some squares, such as 'e2 e4'. */
  async click(squares, press = (x, y) => this.page.mouse.click(x, y)) {
    for (const square of squares.split(' ')) {
      await press(...(await this.centre(square)));
      await this.settled();
    }
  }

  tap(squares) {
    return this.click(squares, (x, y) => this.page.touchscreen.tap(x, y));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.centre(from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.centre(to)), { steps: 2 });
    await this.page.mouse.up();
    await this.settled();
  }

  /** Types each of some moves, such as 'e4 e5'. */
  async type(moves) {
    for (const move of moves.split(' ')) {
      await this.page.fill('#typed-move', move);
      await this.key('Enter');
    }
  }

  async key(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settled();
    }
  }

  async press(name, role = 'button') {
    await this.page.getByRole(role, { name, exact: true }).last().click();
    await this.settled();
  }

  async paste(text) {
    await this.page.click('#open-import');
    await this.page.fill('#import-text', text);
    await this.page.click('#import-form .primary');
  }

  async imported(text) {
    await this.paste(text);
    await this.page.locator('#import-dialog').waitFor({ state: 'hidden' });
  }

  /** Waits until the element holds the text, and says what it held if that never happens. */
  async sees(selector, hasText) {
    const all = this.page.locator(selector);
    await all
      .filter({ hasText, visible: true })
      .first()
      .waitFor()
      .catch(async () => assert.fail(`${selector} holds ${JSON.stringify(await all.allInnerTexts())}, not ${hasText}`));
  }

  /** The main line, as the move list shows it. */
  async moves() {
    return (await this.page.locator('#moves .row .san').allTextContents()).join(' ');
  }

  /** Such as "e4 f3", for the squares with a class or the tokens with one. */
  marked(selector) {
    return this.page.locator(selector).evaluateAll((all) =>
      all
        .map(({ dataset }) => dataset.square ?? dataset.at)
        .filter(Boolean)
        .sort()
        .join(' '),
    );
  }

  pieceOn(square) {
    return this.page.locator(`.token[data-at=${square}]`).getAttribute('data-drawing');
  }
}

/** Runs in the page. Analysis that went on for its full time would starve the tests of the processor. */
function keepSearchesShallow() {
  const send = window.fetch;
  window.searchLimits = { depth: 4 };
  window.fetch = (url, options) => {
    const isSearch = /search|review/.test(url);
    return send(
      url,
      isSearch
        ? { ...options, body: JSON.stringify({ ...JSON.parse(options.body), ...window.searchLimits }) }
        : options,
    );
  };
}

async function newProfile(browser, settings) {
  const context = await browser.newContext({ ...DESKTOP, locale: 'en-GB', reducedMotion: 'reduce', ...settings });
  await context.addInitScript(keepSearchesShallow);
  return context;
}

function watchForFaults(page, url, faults) {
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (line) => line.text().includes('Content Security') && faults.push(line.text()));
  page.on(
    'request',
    (request) =>
      request
        .url()
        .replace(/^blob:/, '')
        .startsWith(url) || faults.push(request.url()),
  );
}

/**
 * Gives a `test` whose body gets a player at a server of its own, and so with empty storage. It fails if the page
 * throws, breaks its own content policy or asks for anything from elsewhere. Profiles are slow to make, so only a test
 * with `settings` gets its own.
 */
export function browserTests() {
  let browser, shared;
  after(() => browser?.close());

  return (name, body, settings) =>
    test(name, async () => {
      browser ??= await startBrowser();
      const profile = settings ? await newProfile(browser, settings) : (shared ??= await newProfile(browser));
      const server = await startServer();
      const faults = [];
      const newTab = async () => {
        const page = await profile.newPage();
        watchForFaults(page, server.url, faults);
        return new Player(page, server.url);
      };
      try {
        await body(await newTab(), { newTab, server });
      } finally {
        await Promise.all([server.stop(), ...profile.pages().map((page) => page.close())]);
        assert.deepEqual(faults, []);
      }
    });
}
