import * as v from 'valibot';
import { FORMAT_VERSION } from '../model/migrations.ts';
import { revisionRange, type Database } from './database.ts';
import { loadGame } from './read.ts';
import { versionSchema, type Head, type Version } from './records.ts';
import { thinOut } from './thinning.ts';

/** Newest first. One whose record cannot be read is not listed, and so is never thinned out. */
export async function listVersions(database: Database, id: string): Promise<Version[]> {
  const { store, done } = database.transaction('versions');
  const range = revisionRange(id);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range), done]);
  return values
    .flatMap((value, at) => (v.is(versionSchema, value) ? [{ ...value, key: keys[at]! }] : []))
    .toReversed();
}

/**
 * Writes the game down whole if it changed since its newest version, then lets go of old versions
 * and of the journal behind them. It reads the whole game, so the page runs it in a worker.
 */
export async function keepVersion(database: Database, id: string, now: number): Promise<void> {
  const [newest] = await listVersions(database, id);
  if (!newest) return;
  if ((await database.count('revisions', revisionRange(id, newest.key[1] + 1))) === 0) return;
  const loaded = await loadGame(database, id);
  if (loaded.kind !== 'read' || loaded.head.format !== FORMAT_VERSION) return;
  await writeVersion(database, loaded.head);

  for (const { key } of thinOut(await listVersions(database, id), now)) {
    await database.delete('versions', key);
    await database.delete('contents', key);
  }
  // The journal since the version before stays: it can rebuild the new one, should that be damaged.
  if (newest.key[1] > 0) await database.delete('revisions', revisionRange(id, 0, newest.key[1]));
}

/** Leaves the journal unlocked, so that a long write never holds up a stroke's. */
async function writeVersion(database: Database, { key, game, ...stamped }: Head): Promise<void> {
  const json = JSON.stringify(game);
  const transaction = database.transaction(['versions', 'contents'], 'readwrite');
  const versions = transaction.objectStore('versions');
  // Another tab may have removed the game meanwhile.
  if ((await versions.count(revisionRange(key[0]))) === 0) return;
  await Promise.all([
    transaction.objectStore('contents').put(json, key),
    versions.put({ ...stamped, bytes: json.length }, key),
    transaction.done,
  ]);
}
