// A plain static host for build/site: under a path, and with no header but the type.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';

export const SITE = new URL('../../build/site/', import.meta.url);
export const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.ini': 'text/plain',
};
const FOLDER = '/any/path/';

export async function startStaticHost() {
  /** By a file's name: what to make of its bytes. That may be a promise, or null for a broken connection. */
  const edits = new Map();
  let isDown = false;
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const file = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${name}`, SITE)).catch(() => false));
    const body = edits.has(name) ? await edits.get(name)(file) : file;
    if (isDown || body === null) return response.destroy();
    response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    edits,
    setDown: (value) => (isDown = value),
    /** As a new release does, this changes the service worker and the name of its cache. */
    release: () => edits.set('service-worker.js', (text) => String(text).replace('${PREFIX}', '${PREFIX}next ')),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
