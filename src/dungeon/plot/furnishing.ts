// What the plot puts on the map, and what it takes off again.
import { subtract } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import { tilexesOf, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Random } from '../../model/random.ts';
import type { Room } from '../../model/records.ts';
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
  const stale: number[] = [];
  for (const room of rooms) {
    const isPlain = room.generated && !isLandmark(room);
    const hasOlderEntry = room.key !== null && room.key.plot === undefined;
    for (const { id, item } of tilexesOf(draft, room)) {
      if (item?.type !== 'symbol') continue;
      if (isPlain || item.stocked || (hasOlderEntry && SIGNS.has(item.symbol))) stale.push(id);
    }
  }
  deleteTilexes(draft, stale);
}

export function symbolsIn(game: Tables, room: Room): Set<string> {
  const symbols = new Set<string>();
  for (const { item } of tilexesOf(game, room))
    if (item?.type === 'symbol') symbols.add(item.symbol);
  return symbols;
}

/** Counts a room's water and chasms as taken, but not a platform that stands in them. */
function keepOffWater(game: Tables, { site, room }: Stop): void {
  const tilexes = tilexesOf(game, room);
  for (const paint of tilexes) {
    if (!WET.has(paint.material)) continue;
    const wet = tilexes
      .filter(({ material }) => material === 'raised-floor')
      .reduce((left, dais) => subtract(left, tilexRegion(game, dais)), tilexRegion(game, paint));
    site.fill(site.occupied, wet, 1);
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
  const lacking = () => Object.entries(wanted).filter(([symbol]) => !present.has(symbol));
  const furniture = present.size > 0 ? Object.fromEntries(lacking()) : wanted;
  furnishTrueToSize(site, space, random, { furniture });
  const signs = [
    ['trap', traps !== ''],
    ['monster', creatures !== '' || /climax|rival/.test(parts)],
    ['treasure', treasure !== '' || /prize|secret/.test(parts)],
  ] as const;
  for (const [sign, isNeeded] of signs) {
    if (isNeeded && !present.has(sign)) markSecret(site, space, random, sign);
  }
  const marked = space.items.map(({ row, col, height, width, turn = 0, item }) => ({
    row,
    col,
    height,
    width,
    turn,
    item:
      item?.type === 'symbol'
        ? { type: item.type, symbol: item.symbol, secret: item.secret, stocked: true }
        : item,
  }));
  addTilexes(draft, room.id, marked);
}
