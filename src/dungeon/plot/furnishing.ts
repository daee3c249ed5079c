// What the plot puts on the map, and what it takes off again.
import { subtract } from '../../grid/region.ts';
import type { Draft } from '../../model/draft.ts';
import { deleteTilexes, type NewItem, type NewTilex } from '../../model/edits/tilexes.ts';
import { getTilex, tilexesOf, tilexRegion, type Tables } from '../../model/lookup.ts';
import type { Random } from '../../model/random.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { isLandmark } from '../places/landmarks.ts';
import { WET } from '../places/lay.ts';
import { hasSideCells } from '../play/spots.ts';
import { furnishTrueToSize, markSecret } from '../stock/furnish.ts';
import type { Purpose } from '../stock/theme.ts';
import { SIGNS } from '../stock/signs.ts';
import type { Stop } from './stage.ts';

export type Entry = NonNullable<Room['key']>;

const FEWEST_FREE_CELLS = 4;
/** Most rooms have none, and share this. */
const NO_SYMBOLS: ReadonlySet<string> = new Set();

function goesWithEntry(room: Room, { item }: Tilex): boolean {
  if (item?.type !== 'symbol') return false;
  const isPlain = room.generated && !isLandmark(room);
  const hasOlderEntry = room.key !== null && room.key.plot === undefined;
  return isPlain || item.stocked || (hasOlderEntry && SIGNS.has(item.symbol));
}

/** Takes away the symbols that go with the rooms' entries. What was placed by hand stays. */
export function unfurnish(draft: Draft, rooms: readonly Room[]): void {
  const stale: number[] = [];
  for (const room of rooms) {
    for (const id of room.tilexes) if (goesWithEntry(room, getTilex(draft, id))) stale.push(id);
  }
  deleteTilexes(draft, stale);
}

export function withoutSigns(symbols: ReadonlySet<string>): ReadonlySet<string> {
  if (symbols.size === 0) return symbols;
  return new Set([...symbols].filter((symbol) => !SIGNS.has(symbol)));
}

/** Counts water or a chasm as taken, but not a platform that stands in it. */
function keepOff(game: Tables, { site, room }: Stop, paint: Tilex): void {
  const wet = tilexesOf(game, room)
    .filter(({ material }) => material === 'raised-floor')
    .reduce((left, dais) => subtract(left, tilexRegion(game, dais)), tilexRegion(game, paint));
  site.fill(site.occupied, wet, 1);
}

/** Takes a room's wet cells out of use, and returns the symbols that stand in it already. */
export function prepareStop(game: Tables, stop: Stop): ReadonlySet<string> {
  const symbols: string[] = [];
  for (const id of stop.room.tilexes) {
    const tilex = getTilex(game, id);
    if (tilex.item?.type === 'symbol') symbols.push(tilex.item.symbol);
    if (tilex.material && WET.has(tilex.material)) keepOff(game, stop, tilex);
  }
  return symbols.length > 0 ? new Set(symbols) : NO_SYMBOLS;
}

/** Whether a room has too few free cells for any furniture beside its signs. */
export function isCramped({ site, space }: Stop): boolean {
  return !hasSideCells(site, space, FEWEST_FREE_CELLS);
}

/** Finds places for the furniture that a room lacks, and a sign for each danger and treasure of its entry. */
export function furnishStop(
  { site, space }: Stop,
  present: ReadonlySet<string>,
  { creatures, traps, treasure, parts = '' }: Entry,
  wanted: Purpose['furniture'],
  random: Random,
): NewItem[] {
  const lacking = () => Object.entries(wanted).filter(([symbol]) => !present.has(symbol));
  const furniture = present.size > 0 ? Object.fromEntries(lacking()) : wanted;
  furnishTrueToSize(site, space, random, { furniture });
  const isInhabited = creatures !== '' || /climax|rival/.test(parts);
  const isRich = treasure !== '' || /prize|secret/.test(parts);
  if (traps !== '' && !present.has('trap')) markSecret(site, space, random, 'trap');
  if (isInhabited && !present.has('monster')) markSecret(site, space, random, 'monster');
  if (isRich && !present.has('treasure')) markSecret(site, space, random, 'treasure');
  return space.items.map(markStocked);
}

function markStocked({
  row = 0,
  col = 0,
  height = 1,
  width = 1,
  turn = 0,
  item,
}: NewTilex): NewItem {
  const stocked: Tilex['item'] =
    item?.type === 'symbol'
      ? { type: item.type, symbol: item.symbol, secret: item.secret, stocked: true }
      : (item ?? null);
  return { row, col, height, width, turn, item: stocked };
}
