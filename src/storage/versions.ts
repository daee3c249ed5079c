import * as v from 'valibot';
import { FORMAT_VERSION } from '../model/migrations.ts';
import { revisionRange, type Database } from './database.ts';
import { pack } from '../model/pack.ts';
import { loadGame } from './read.ts';
import { versionSchema, type Head, type Version } from './records.ts';
import { thinOut } from './thinning.ts';
import { readEntries, readKeys, transact } from './transactions.ts';

/** Newest first. One whose record cannot be read is not listed, and so is never thinned out. */
export async function listVersions(database: Database, id: string): Promise<Version[]> {
  const entries = await readEntries(database, 'versions', revisionRange(id));
  return entries
    .flatMap(([key, value]) => (v.is(versionSchema, value) ? [{ ...value, key }] : []))
    .toReversed();
}

/** Whether `keepVersion` has anything to do. This reads none of the game. */
export async function isVersionDue(database: Database, id: string, now: number): Promise<boolean> {
  const versions = await listVersions(database, id);
  const newest = versions[0]?.key[1];
  if (newest === undefined) return false;
  const later = await readKeys(database, 'revisions', revisionRange(id, newest + 1));
  return later.length > 0 || thinOut(versions, now).length > 0;
}

/**
 * Writes the game down whole if it changed since its newest version, and lets go of old versions
 * and of the journal behind them. It reads the whole game, so the page runs it in a worker.
 */
export async function keepVersion(database: Database, id: string, now: number): Promise<void> {
  if (!(await isVersionDue(database, id, now))) return;
  const [newest] = await listVersions(database, id);
  // Nothing is taken from a game that cannot be read, since any version may be its last good one.
  const loaded = await loadGame(database, id);
  if (loaded.kind !== 'read' || loaded.head.format !== FORMAT_VERSION) return;

  // This comes first as well as last, because in full storage it is what makes room.
  await letGo(database, id, now);
  if (loaded.head.key[1] === newest?.key[1]) return;
  await writeVersion(database, loaded.head);
  await letGo(database, id, now);
}

async function letGo(database: Database, id: string, now: number): Promise<void> {
  const versions = await listVersions(database, id);
  await transact(database, ['versions', 'contents'], 'readwrite', async (transaction) => {
    for (const { key } of thinOut(versions, now)) {
      await transaction.objectStore('versions').delete(key);
      await transaction.objectStore('contents').delete(key);
    }
  });
  // The journal since the version before stays: it can rebuild the newest, should that be damaged.
  const before = versions[1]?.key[1];
  if (!before) return;
  await transact(database, ['revisions'], 'readwrite', ({ store }) =>
    store.delete(revisionRange(id, 0, before)),
  );
}

/** Leaves the journal unlocked, so that a long write never holds up a stroke's. */
function writeVersion(database: Database, { key, game, ...stamped }: Head): Promise<void> {
  const text = pack(game);
  return transact(database, ['versions', 'contents'], 'readwrite', async (transaction) => {
    const versions = transaction.objectStore('versions');
    // Meanwhile another tab may have removed the game, or written this version.
    if ((await versions.count(revisionRange(key[0]))) === 0 || (await versions.getKey(key))) return;
    await transaction.objectStore('contents').put(text, key);
    await versions.add({ ...stamped, bytes: text.length }, key);
  });
}
