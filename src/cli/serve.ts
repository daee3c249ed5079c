import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { Refusal } from '../model/refusal.ts';
import type { Command } from './command.ts';
import { SECURITY_POLICY } from './security-policy.ts';
import { systemCause } from './system-errors.ts';

/** Browsers keep saved games by address, so the port stays the same from run to run. */
const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';

/** The build puts the editor in a folder beside the command line's code, or one above it. */
function editorFolder(): string {
  const folder = ['editor/', '../editor/']
    .map((path) => fileURLToPath(new URL(path, import.meta.url)))
    .find((path) => existsSync(`${path}index.html`));
  if (!folder) throw new Refusal('The editor is not built yet; run "npm run build".');
  return folder;
}

export const serve: Command = {
  usage: '[--port N]',
  summary: 'Serve the editor to this computer alone.',
  flags: { port: { value: 'N', help: `The port, or 0 for any (default ${DEFAULT_PORT})` } },
  async run(args) {
    const port = args.integer('port', 0, 65_535) ?? DEFAULT_PORT;
    const sendFile = sirv(editorFolder(), { dev: true, etag: true });
    // The page carries the policy too, but only a header binds its workers.
    const server = createServer((request, response) => {
      sendFile(request, response.setHeader('Content-Security-Policy', SECURITY_POLICY));
    });
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
    } catch (error) {
      throw new Refusal(`Port ${port} cannot be used: ${systemCause(error)}.`);
    }
    const address = server.address();
    const chosen = typeof address === 'object' && address ? address.port : port;
    console.log(`Gridwright is at http://${LOOPBACK}:${chosen}/ (Ctrl+C stops it)`);
  },
};
