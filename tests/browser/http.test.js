// What only a real connection shows. tests/engine/api/ tests the routes themselves.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json } from 'node:stream/consumers';
import { after, before, test } from 'node:test';
import { startServer } from './harness.js';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const CHESS = '{"variant":"chess"}';

let server;
before(async () => (server = await startServer()));
after(() => server.stop());

async function post(headers, body) {
  const sent = request(`${server.url}api/position`, { method: 'POST', headers: { ...JSON_TYPE, ...headers } });
  const [response] = await once(sent.end(body), 'response');
  return { status: response.statusCode, connection: response.headers.connection, ...(await json(response)) };
}

test('a foreign Host or Origin is refused, and its connection closed', async () => {
  assert.equal((await post({ Origin: server.url.slice(0, -1) }, CHESS)).status, 200);
  for (const headers of [{ Host: 'example.org' }, { Origin: 'http://example.org' }]) {
    const { status, connection } = await post({ ...headers, Connection: 'keep-alive' }, '');
    assert.deepEqual([status, connection], [403, 'close']);
  }
});

test('a body past the limit is refused, whether or not its length is given', async () => {
  const limit = 4 * 2 ** 20;
  assert.equal((await post({}, CHESS.padEnd(limit))).status, 200);
  for (const headers of [{}, { 'Transfer-Encoding': 'chunked' }]) {
    const { status, error } = await post(headers, CHESS.padEnd(limit + 1));
    assert.deepEqual([status, error], [413, 'the request is larger than 4 MB']);
  }
});

test('clients that upload slowly hold up neither the others nor the exit', { timeout: 120_000 }, async () => {
  const own = await startServer();
  const start = 'POST /api/position HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n';
  const sockets = [];
  for (let count = 0; count < 40; count += 1) {
    const socket = connect(own.port, '127.0.0.1').on('error', () => {});
    await once(socket, 'connect');
    // Half of them never finish the body, and half never finish the headers.
    socket.write(start + (count % 2 ? 'Content-Length: 1000000\r\n\r\n' : 'X-Slow: '));
    sockets.push(socket);
    const trickle = setInterval(() => socket.write(' '), 300);
    socket.on('close', () => clearInterval(trickle));
  }
  try {
    assert.equal((await own.ask('position', { variant: 'chess' })).side, 'white');
    assert.deepEqual(await own.stop(), [0, null]);
  } finally {
    for (const socket of sockets) socket.destroy();
  }
});

test('the page may load nothing from elsewhere, and may not be framed', async () => {
  const policy = (await fetch(server.url)).headers.get('Content-Security-Policy');
  assert.match(policy, /default-src 'self'.*frame-ancestors 'none'/);
});
