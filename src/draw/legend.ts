import type { Point } from '../grid/cell.ts';
import { levelTilexes, type Tables } from '../model/lookup.ts';
import { createDoor, type Door } from '../model/marks.ts';
import { MATERIAL_NAMES, MATERIALS, type MaterialName } from '../model/materials.ts';
import type { Level } from '../model/records.ts';
import { RUN_KINDS, RUNS, type RunKind } from '../model/runs.ts';
import type { Color } from '../model/values.ts';
import { paintMaterialSample } from './materials/sample.ts';
import { paintMark } from './passes/doors.ts';
import type { Look } from './looks/looks.ts';
import { paintRunSample } from './runs/runs.ts';
import type { Surface } from './surfaces/surface.ts';
import type { SymbolDefinition } from './symbols/marks.ts';
import { paintSample } from './symbols/paint.ts';
import { KEY } from './symbols/sets/signs.ts';
import { stairsSymbol } from './symbols/stairs.ts';
import { symbolOf, symbolTitle } from './symbols/symbols.ts';

export type LegendEntry = { readonly label: string } & (
  | { readonly symbol: SymbolDefinition }
  | { readonly material: MaterialName; readonly color: Color | null }
  | { readonly run: RunKind }
  | { readonly mark: { readonly kind: 'door' | 'window'; readonly door?: Door } }
);

/** The pixels per cell for which the details of a material's sample are chosen. */
const SAMPLE_DETAIL = 48;

const isOpen = (door: Door) => !door.closed && !door.locked && !door.broken;
const isShut = (door: Door) => door.closed && !door.locked && !door.broken;
const plain = (kind: Door['kind'], test: (door: Door) => boolean) => (door: Door) =>
  door.kind === kind && !door.secret && test(door);

/** Each door symbol: its meaning, an example, and the doors that show it. */
const DOOR_SYMBOLS: readonly [label: string, example: Door, shows: (door: Door) => boolean][] = [
  ['Archway', createDoor('archway'), plain('archway', () => true)],
  ['Door', createDoor(), plain('door', isShut)],
  ['Open door', createDoor('door', { closed: false }), plain('door', isOpen)],
  ['Locked door', createDoor('door', { locked: true }), plain('door', (door) => door.locked)],
  [
    'Double door',
    createDoor('door', { double: true }),
    plain('door', (door) => isShut(door) && door.double),
  ],
  ['Broken door', createDoor('door', { broken: true }), plain('door', (door) => door.broken)],
  ['Portcullis', createDoor('portcullis'), plain('portcullis', isShut)],
  [
    'Broken portcullis',
    createDoor('portcullis', { broken: true }),
    plain('portcullis', (door) => door.broken),
  ],
  ['Raised portcullis', createDoor('portcullis', { closed: false }), plain('portcullis', isOpen)],
  [
    'Locked portcullis',
    createDoor('portcullis', { locked: true }),
    plain('portcullis', (door) => door.locked),
  ],
  ['Secret door', createDoor('door', { secret: true }), (door) => door.secret && !door.locked],
  [
    'Secret and locked',
    createDoor('door', { secret: true, locked: true }),
    (door) => door.secret && door.locked,
  ],
  [
    'Jammed or blocked',
    createDoor('door', { jammed: true }),
    (door) => door.jammed || door.blocked,
  ],
  ['Trapped door', createDoor('door', { trapped: true }), (door) => door.trapped],
];

const STAIRS = [false, true].flatMap((spiral) =>
  (['up', 'down'] as const).map((direction) => ({
    label: `${spiral ? 'Spiral stairs' : 'Stairs'} ${direction}`,
    symbol: stairsSymbol({ direction, spiral }),
  })),
);

/** The symbols that a Level shows. Give it a view of the game, and it gives away no more than that. */
export function legendOf(game: Tables, level: Level): LegendEntry[] {
  const doors = level.marks.flatMap((mark) => (mark.kind === 'door' ? [mark.door] : []));
  const items = levelTilexes(game, level).flatMap(({ item, hidden }) =>
    item && !hidden ? [item] : [],
  );
  const symbols = new Set(items.flatMap((item) => (item.type === 'symbol' ? [item.symbol] : [])));
  const stairs = new Set(
    items.flatMap((item) => (item.type === 'stairs' ? [stairsSymbol(item)] : [])),
  );
  const entries: LegendEntry[] = DOOR_SYMBOLS.filter(([, , shows]) => doors.some(shows)).map(
    ([label, door]) => ({ label, mark: { kind: 'door', door } }),
  );
  if (level.marks.some((mark) => mark.kind === 'window'))
    entries.push({ label: 'Window', mark: { kind: 'window' } });
  entries.push(...STAIRS.filter(({ symbol }) => stairs.has(symbol)));
  if (items.some((item) => item.type === 'key')) entries.push({ label: 'Key', symbol: KEY });
  for (const symbol of [...symbols].toSorted()) {
    entries.push({ label: symbolTitle(symbol), symbol: symbolOf(symbol) });
  }
  for (const run of RUN_KINDS) {
    if (items.some((item) => item.type === 'run' && item.kind === run))
      entries.push({ label: RUNS[run].title, run });
  }
  const paints = levelTilexes(game, level).filter((tilex) => tilex.material && !tilex.hidden);
  for (const material of MATERIAL_NAMES) {
    const paint = paints.find((tilex) => tilex.material === material);
    if (paint) entries.push({ label: MATERIALS[material].title, material, color: paint.color });
  }
  return entries;
}

/** Draws an entry's symbol alone, one map unit across. */
export function paintLegendSymbol(
  surface: Surface,
  look: Look,
  entry: LegendEntry,
  centre: Point,
): void {
  if ('symbol' in entry) return paintSample(surface, look, entry.symbol, centre);
  const { x, y } = centre;
  const sheet = {
    surface,
    look,
    seen: { x: x - 0.5, y: y - 0.5, width: 1, height: 1 },
    scale: SAMPLE_DETAIL,
  };
  if ('material' in entry) return paintMaterialSample(sheet, entry.material, entry.color);
  if ('run' in entry) return paintRunSample(sheet, entry.run);
  paintMark(surface, look, entry.mark, [
    { x: x - 0.5, y },
    { x: x + 0.5, y },
  ]);
}

/** The room that one entry takes, in map units. */
export const LEGEND_ENTRY = { width: 7, height: 1.25 } as const;

/** Draws entries in columns from the origin, on whatever is there. Returns the height used. */
export function paintLegend(
  surface: Surface,
  look: Look,
  entries: readonly LegendEntry[],
  columns: number,
): number {
  const rows = Math.ceil(entries.length / columns);
  entries.forEach((entry, index) => {
    const x = Math.floor(index / rows) * LEGEND_ENTRY.width;
    const y = ((index % rows) + 0.5) * LEGEND_ENTRY.height;
    paintLegendSymbol(surface, look, entry, { x: x + 0.5, y });
    surface.text(entry.label, { x: x + 1.35, y }, { color: look.ink, size: 0.52, align: 'left' });
  });
  return rows * LEGEND_ENTRY.height;
}
