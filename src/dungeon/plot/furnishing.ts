// What the plot puts on the map, and what it takes off again.
import { regionCells } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import { getLevel, levelBox, tilexesOf, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Random } from '../../model/random.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { isLandmark } from '../places/landmarks.ts';
import { WET } from '../places/lay.ts';
import { sideCells } from '../play/spots.ts';
import { furnishTrueToSize, markSecret } from '../stock/furnish.ts';
import type { Purpose } from '../stock/theme.ts';
import { SIGNS } from '../stock/signs.ts';
import type { Stop } from './stage.ts';

export type Entry = NonNullable<Room['key']>;

const FEWEST_FREE_CELLS = 4;

/** Takes away the symbols that go with the rooms' entries. What was placed by hand stays. */
export function unfurnish(draft: Draft, rooms: readonly Room[]): void {
  const stale = rooms.flatMap((room) => {
    const isPlain = room.generated && !isLandmark(room);
    const hasOlderEntry = room.key !== null && room.key.plot === undefined;
    const isStale = ({ item }: Tilex) =>
      item?.type === 'symbol' &&
      (isPlain || item.stocked === true || (hasOlderEntry && SIGNS.has(item.symbol)));
    return tilexesOf(draft, room).filter(isStale);
  });
  deleteTilexes(
    draft,
    stale.map(({ id }) => id),
  );
}

export function symbolsIn(game: Tables, room: Room): Set<string> {
  const items = tilexesOf(game, room).map(({ item }) => item);
  return new Set(items.flatMap((item) => (item?.type === 'symbol' ? item.symbol : [])));
}

function keepOffWater(game: Tables, { site, room }: Stop): void {
  const box = levelBox(getLevel(game, room.level));
  for (const paint of tilexesOf(game, room).filter(({ material }) => WET.has(material))) {
    const cells = regionCells(tilexRegion(game, paint), box);
    for (const { row, col } of cells) site.occupied[site.index(row, col)] = 1;
  }
}

/** Whether a room has too few free cells for any furniture beside its signs. */
export function isCramped(game: Tables, stop: Stop): boolean {
  keepOffWater(game, stop);
  return sideCells(stop.site, stop.space).length < FEWEST_FREE_CELLS;
}

/** Sets out the furniture that a room lacks, and a sign for each danger and treasure of its entry. */
export function furnishStop(
  draft: Draft,
  stop: Stop,
  { creatures, traps, treasure, parts = '' }: Entry,
  wanted: Purpose['furniture'],
  random: Random,
): void {
  const { site, space, room } = stop;
  keepOffWater(draft, stop);
  const present = symbolsIn(draft, room);
  const lacking = Object.entries(wanted).filter(([symbol]) => !present.has(symbol));
  furnishTrueToSize(site, space, random, { furniture: Object.fromEntries(lacking) });
  const signs = [
    ['trap', traps !== ''],
    ['monster', creatures !== '' || /climax|rival/.test(parts)],
    ['treasure', treasure !== '' || /prize|secret/.test(parts)],
  ] as const;
  for (const [sign, isNeeded] of signs) {
    if (isNeeded && !present.has(sign)) markSecret(site, space, random, sign);
  }
  const marked = space.items.map(({ item, ...place }) => ({
    ...place,
    item: item?.type === 'symbol' ? { ...item, stocked: true } : item,
  }));
  addTilexes(draft, room.id, marked);
}
