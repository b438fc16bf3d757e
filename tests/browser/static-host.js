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
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(FOLDER.length) || 'index.html';
    const body = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${name}`, SITE)).catch(() => null));
    response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream' });
    response.end(body || '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${FOLDER}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
