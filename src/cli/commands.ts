import type { Command } from './command.ts';

/** Every command, in the order of the help. Each is loaded when it is called. */
export const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import('./serve.ts')).serve,
  sprinklers: async () => (await import('./sprinklers.ts')).sprinklers,
  dungeon: async () => (await import('./dungeon.ts')).dungeon,
  convert: async () => (await import('./convert.ts')).convert,
  info: async () => (await import('./info.ts')).info,
};
