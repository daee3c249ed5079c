import * as v from 'valibot';
import type { Game } from '../model/records.ts';
import { count } from '../model/values.ts';
import type { RevisionKey } from './database.ts';

const stamped = {
  /** Random, so that two tabs' revisions of the same number are told apart. */
  stamp: v.string(),
  time: v.number(),
  /** The format version of the game at this revision. */
  format: count,
};

export const revisionSchema = v.object({
  ...stamped,
  /** The changes since the revision before, packed. */
  changes: v.string(),
});

export const versionSchema = v.object({ ...stamped, bytes: count });

/** Nothing in a summary is needed to read the game, so a damaged one falls back field by field. */
export const summarySchema = v.object({
  name: v.fallback(v.string(), 'Unknown game'),
  levels: v.fallback(count, 1),
  savedAt: v.fallback(v.number(), 0),
  /** When it was last opened or saved. The latest is the one that a visit reopens. */
  usedAt: v.fallback(v.number(), 0),
  deletedAt: v.fallback(v.nullable(v.number()), null),
  /** A data URL, made when the library first shows the game after a change. */
  thumbnail: v.fallback(v.nullable(v.pipe(v.string(), v.startsWith('data:image/'))), null),
});

export type Summary = v.InferOutput<typeof summarySchema>;
export type Revision = v.InferOutput<typeof revisionSchema>;
export type Version = v.InferOutput<typeof versionSchema> & { readonly key: RevisionKey };

/** A place in a game's journal, and the game there. */
export interface Head<Data = Game> {
  readonly key: RevisionKey;
  readonly stamp: string;
  readonly time: number;
  readonly format: number;
  readonly game: Data;
}

/** `randomUUID` would do, but exists only on secure origins. */
export function randomId(): string {
  const words = crypto.getRandomValues(new Uint32Array(3));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}

export function nextKey({ key: [game, number], stamp }: Head<unknown>): RevisionKey {
  return [game, number + 1, stamp];
}

export function summarise({ game, time }: Head) {
  return { name: game.name, levels: game.levelOrder.length, savedAt: time };
}
