import { markLink } from '../../model/edits/links.ts';
import type { Game } from '../../model/records.ts';
import { allRecords } from '../../model/table.ts';
import { copyNamer } from '../../model/words.ts';

const KEY_NAMES = [
  'Iron',
  'Brass',
  'Bronze',
  'Copper',
  'Silver',
  'Bone',
  'Rusty',
  'Black',
  'Tin',
].map((metal) => `${metal} key`);

/** Names a new key, given how many its Level has had before it. */
export type KeyNamer = (count: number) => string;

/**
 * Beside keys that stay, each new one gets a name that no other has. Without any, each Level goes
 * round the list from its start, as generator 1 always has.
 */
export function keyNamer(game: Game): KeyNamer {
  const inTurn: KeyNamer = (count) => KEY_NAMES[count % KEY_NAMES.length]!;
  const keys = allRecords(game.tilexes).filter(({ item }) => item?.type === 'key');
  if (keys.length === 0) return inTurn;
  const taken = keys.map((key) => key.name);
  const unused = KEY_NAMES.filter((name) => !taken.includes(name));
  const numbered = copyNamer([...taken, ...unused]);
  return (count) => unused.shift() ?? numbered(inTurn(count));
}

/** The links of the keys on a Level that the user kept, and whose doors are gone. */
export function spareKeys(game: Game, levelId: number): number[] {
  const kept = allRecords(game.tilexes).flatMap(({ item, level, room }) => {
    if (item?.type !== 'key' || item.link === null || level !== levelId) return [];
    const { generated, locked } = game.rooms.records[room]!;
    return generated && !locked ? [] : [item.link];
  });
  if (kept.length === 0) return [];
  const locks = new Set(allRecords(game.levels).flatMap((level) => level.marks.map(markLink)));
  return kept.filter((link) => !locks.has(link));
}
