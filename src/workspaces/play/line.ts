// Joins one game master's tab and its players' windows. Each way is a channel of its own.
/* oxlint-disable unicorn/require-post-message-target-origin -- a channel has none */
import type { Message } from '../../plan/play/feed.ts';

/** `call` asks any window that is open to say hello. */
export type ToPlayers = Message | { readonly type: 'call' };

export interface FromPlayers {
  readonly type: 'hello' | 'goodbye';
}

const channel = (to: 'players' | 'master', id: string) =>
  new BroadcastChannel(`gridwright-${to}-${id}`);

export function lineToPlayers(id: string, hear: (message: FromPlayers) => void) {
  const players = channel('players', id);
  channel('master', id).addEventListener('message', ({ data }) => hear(data));
  return { send: (message: ToPlayers) => players.postMessage(message) };
}

export function lineToMaster(id: string, hear: (message: ToPlayers) => void) {
  const master = channel('master', id);
  channel('players', id).addEventListener('message', ({ data }) => hear(data));
  return { send: (message: FromPlayers) => master.postMessage(message) };
}
