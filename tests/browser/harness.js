// Starts the server and a browser for each test. TEST_BROWSER=firefox picks Firefox, and PAGE_FROM_SOURCE=1 serves the
// page from web/page/ instead of from the executable. TEST_TRANSPORT=site tests build/site instead of the server.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { Player } from './player.js';
import { TYPES, startStaticHost } from './static-host.js';

export const EXECUTABLE = process.env.GAMBETA ?? fileURLToPath(new URL('../../build/gambeta', import.meta.url));

export const isFirefox = process.env.TEST_BROWSER === 'firefox';
export const isSite = process.env.TEST_TRANSPORT === 'site';

const servers = new Set();
process.on('exit', () => servers.forEach((child) => child.kill()));

export async function startServer(port = 0, flags = []) {
  const child = spawn(EXECUTABLE, ['serve', '--no-open', '--port', String(port), ...flags], {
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
    stop() {
      child.kill('SIGINT');
      return exit;
    },
    async ask(route, body) {
      const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
      return (await fetch(`${url}api/${route}`, body && post)).json();
    },
  };
}

function findProgram(variable, names) {
  const folders = process.env.PATH.split(path.delimiter);
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env[variable] ?? places.find(existsSync) ?? assert.fail(`install ${names[0]}, or set ${variable}`);
}

function startBrowser() {
  if (isFirefox) {
    return puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram('FIREFOX', ['firefox-esr', 'firefox']),
      extraPrefsFirefox: { 'ui.prefersReducedMotion': 1, 'dom.events.testing.asyncClipboard': true },
      timeout: 120_000,
    });
  }
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return puppeteer.launch({
    executablePath: findProgram('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome']),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-component-update',
      '--force-prefers-reduced-motion',
      ...asRoot,
    ],
    timeout: 120_000,
  });
}

/** Runs in the page, and gives the tests their hold on it. */
function preparePage(language) {
  Object.defineProperty(navigator, 'language', { value: language });
  addEventListener('securitypolicyviolation', (event) => reportError(new Error(`blocked: ${event.blockedURI}`)));

  // Analysis that went on for its full time would starve the tests of the processor.
  window.searchLimits = { depth: 4 };
  // A request to a route that is named here waits until the name is taken out.
  window.heldRoutes = new Set();
  const release = async (route) => {
    while (window.heldRoutes.has(route)) await new Promise((resolve) => setTimeout(resolve, 20));
  };
  const limited = (route, request) =>
    ['search', 'review'].includes(route) ? { ...request, ...window.searchLimits } : request;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = async function (message) {
    await release(message.route);
    post.call(this, { ...message, request: limited(message.route, message.request) });
  };
  const send = window.fetch;
  window.fetch = async (url, options) => {
    const route = String(url).replace('api/', '');
    await release(route);
    if (!options?.body) return send(url, options);
    return send(url, { ...options, body: JSON.stringify(limited(route, JSON.parse(options.body))) });
  };

  // The real clipboard is shared by all the tests' tabs, and takes nothing from one that lacks the focus.
  if (navigator.clipboard) {
    navigator.clipboard.write = async ([item]) => {
      if (window.refusesCopies) throw new DOMException('refused', 'NotAllowedError');
      const parts = item.types.map(async (type) => [type, await (await item.getType(type)).text()]);
      window.copied = Object.fromEntries(await Promise.all(parts));
    };
    navigator.clipboard.writeText = (text) =>
      navigator.clipboard.write([new ClipboardItem({ 'text/plain': new Blob([text], { type: 'text/plain' }) })]);
  }

  window.skippedTime = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + window.skippedTime;

  const blobs = new Map();
  const makeAddress = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const address = makeAddress(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    window.download = this.download && blobs.get(this.href);
  };
}

async function intercept(page, missingFile) {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const name = new URL(request.url()).pathname.slice(1) || 'index.html';
    const file = new URL(`../../web/page/${name}`, import.meta.url);
    const isFromSource = process.env.PAGE_FROM_SOURCE && existsSync(file);
    const source = isFromSource && { contentType: TYPES[path.extname(name)], body: readFileSync(file, 'utf8') };
    const answer = name === missingFile ? { status: 404, contentType: 'text/javascript', body: '' } : source;
    (answer ? request.respond(answer) : request.continue()).catch(() => {});
  });
}

/**
 * Gives a `test` whose body gets a player at a server of its own, and so with empty storage. It fails if the page
 * throws or breaks its own content policy, which forbids anything from elsewhere.
 */
export function browserTests() {
  let browser;
  after(() => browser?.close());

  return (
    name,
    body,
    { language = 'en-GB', viewport = { width: 1280, height: 800 }, missingFile, needsServer, flags } = {},
  ) =>
    test(name, { skip: isSite && needsServer && 'it is about the server' }, async () => {
      browser ??= await startBrowser();
      const server = await (isSite ? startStaticHost() : startServer(0, flags));
      const faults = [];
      const pages = [];
      const profiles = [];
      const newTab = async (profile = browser) => {
        const page = await profile.newPage();
        pages.push(page);
        page.on('pageerror', (error) => faults.push(error.stack ?? error));
        await page.setViewport(viewport);
        await page.evaluateOnNewDocument(preparePage, language);
        if (missingFile || process.env.PAGE_FROM_SOURCE) await intercept(page, missingFile);
        return new Player(page, server.url);
      };
      const newProfile = async () => {
        profiles.push(await browser.createBrowserContext());
        return newTab(profiles.at(-1));
      };
      try {
        await body(await newTab(), { newTab, newProfile, server });
      } finally {
        await Promise.all(pages.map((page) => page.isClosed() || page.close()));
        await Promise.all(profiles.map((profile) => profile.close()));
        await server.stop();
        assert.deepEqual(faults, []);
      }
    });
}
