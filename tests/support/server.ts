import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { arrayBuffer } from 'node:stream/consumers';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The headers that give a page SharedArrayBuffer. */
export const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Serves a folder on the loopback address. A posted body gets a name, by which `take` hands it over. */
export async function serveFolder(folder: string, headers = {}) {
  const posted: ArrayBuffer[] = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') return response.end(String(posted.push(await arrayBuffer(request)) - 1));
    const path = decodeURI(new URL(request.url ?? '', 'http://localhost').pathname).replace(/\/$/, '/index.html');
    const body = await readFile(join(folder, path)).catch(() => undefined);
    response
      .writeHead(body ? 200 : path === '/favicon.ico' ? 204 : 404, {
        ...headers,
        'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      })
      .end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close(),
    take(name: number) {
      const body = posted[name];
      delete posted[name];
      return body;
    },
  };
}
