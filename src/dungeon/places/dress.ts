import { regionFromCells } from '../../grid/region.ts';
import type { MaterialName } from '../../model/materials.ts';
import type { Random } from '../../model/random.ts';
import { RUNS } from '../../model/runs.ts';
import type { Site, Space } from '../dig/site.ts';
import type { DungeonSettings } from '../settings.ts';
import { standOn } from '../stock/true-size.ts';
import { LANDMARKS, type LandmarkName } from './landmarks.ts';
import { WET, type Laid } from './lay.ts';

/** The share of a floor that one puddle or one fall of rubble covers. */
const PATCH = 0.28;
const SMALLEST_PATCHED = 16;

/** Gives landmarks their floors, bridges, entries and furniture, and weathers the other rooms. */
export function dressPlace(
  site: Site,
  laid: readonly Laid[],
  random: Random,
  { settings, depth }: { settings: DungeonSettings; depth: number },
): void {
  const describe = landmarkLines(random);
  for (const { part, space, paints, bridges } of laid) {
    for (const { material, cells } of paints) {
      // A door must not open onto a drop.
      const isDrop = material === 'chasm' || material === 'deep-water';
      paint(site, space, material, isDrop ? cells.filter((cell) => !site.marked[cell]) : cells);
    }
    for (const cells of bridges) addBridge(site, space, cells);
    const purpose = part.traits.landmark;
    // A porch or a mouth is only that where it leads in from outside.
    if (!purpose || !settings.stock || (part.traits.isEntrance && depth > 0)) continue;
    space.key = {
      purpose,
      description: describe(purpose),
      creatures: '',
      traps: '',
      treasure: '',
    };
  }
  const painted = new Set(
    laid
      .filter(({ paints, part }) => paints.length > 0 || part.traits.landmark)
      .map(({ space }) => space),
  );
  const plain = site.newRooms().filter((room) => !painted.has(room));
  weather(site, plain, random, settings.water, settings.ruin);
  if (!settings.stock || !settings.furniture) return;
  for (const { space, pieces } of laid) {
    for (const { symbol, cells, turn } of pieces) {
      if (cells.some((cell) => site.marked[cell] || site.spaceAt(cell) !== space)) continue;
      const isFallen = symbol === 'pillar' && random.chance(settings.ruin / 250);
      standOn(site, cells, isFallen ? 'rubble' : symbol, turn);
    }
  }
}

/** Gives some of the rooms a puddle, and some a fall of rubble. */
function weather(
  site: Site,
  rooms: readonly Space[],
  random: Random,
  water: number,
  ruin: number,
): void {
  for (const room of rooms) {
    if (room.cells.length < SMALLEST_PATCHED) continue;
    const luck = 200 * random.fraction();
    const edge = random.pick([room.cells[0]!, room.cells.at(-1)!]);
    if (luck < water) paint(site, room, 'shallow-water', patch(site, room, edge));
    else if (luck >= 200 - ruin) paint(site, room, 'rubble', patch(site, room, edge));
  }
}

/** Gives a landmark's lines in turn, from one that chance chooses. */
function landmarkLines(random: Random): (name: LandmarkName) => string {
  const next = new Map<LandmarkName, number>();
  return (name) => {
    const lines = LANDMARKS[name];
    const at = next.get(name) ?? random.integer(0, lines.length - 1);
    next.set(name, at + 1);
    return lines[at % lines.length]!;
  };
}

function paint(site: Site, space: Space, material: MaterialName, cells: readonly number[]): void {
  const own = cells.filter((cell) => site.spaceAt(cell) === space);
  if (own.length === 0) return;
  if (WET.has(material)) for (const cell of own) site.occupied[cell] = 1;
  site.addItem(space, { material, region: regionFromCells(own.map((cell) => site.cellOf(cell))) });
}

function addBridge(site: Site, space: Space, cells: readonly number[]): void {
  const box = site.boxOf(cells);
  const [x, y] = box.width > box.height ? [0.5, 0] : [0, 0.5];
  const points = [
    { x: 0 - x, y: 0 - y },
    { x, y },
  ];
  const item = { type: 'run', kind: 'bridge', width: RUNS.bridge.width, points } as const;
  site.addItem(space, { ...box, item });
}

/** Free cells that lie together, round one cell of a room. */
function patch(site: Site, room: Space, start: number): number[] {
  const isFree = (cell: number) =>
    site.spaceAt(cell) === room && !site.occupied[cell] && !site.marked[cell];
  const cells = new Set([start].filter(isFree));
  for (const cell of cells) {
    if (cells.size >= room.cells.length * PATCH) break;
    for (const step of site.steps(cell)) if (isFree(cell + step)) cells.add(cell + step);
  }
  return [...cells];
}
