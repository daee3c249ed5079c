import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';

export const BUILD = new URL('../../dist/editor/', import.meta.url);

const FOLDER = '/some/sub-path/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

/** The plainest of hosts: it has the build under a sub-path, and answers 404 to all else. */
export async function startStaticHost() {
  const requests: string[] = [];
  const appended = new Map<string, string>();
  const server = createServer(async ({ url = '' }, response) => {
    requests.push(url);
    const name = url.split('?')[0].slice(FOLDER.length) || 'index.html';
    const bytes =
      url.startsWith(FOLDER) && (await readFile(new URL(name, BUILD)).catch(() => null));
    if (!bytes) return void response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(Buffer.concat([bytes, Buffer.from(appended.get(name) ?? '')]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`,
    requests,
    /** Adds text to the end of a file, as a new release would change it. */
    append: (name: string, text: string) => appended.set(name, text),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
