import { edgeCells } from '../grid/edge.ts';
import { regionWhere, type Region } from '../grid/region.ts';
import { FloorPlan } from './floor-plan.ts';
import { levelBox } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { Groups } from './groups.ts';
import { stairsOf } from './stairs-of.ts';
import { findZones, isPassage, isSecretDoor, NO_ZONE, type Zones } from './zones.ts';

/** One Level's zones, numbered from `first` among those of the whole game. */
interface ZonedLevel {
  readonly plan: FloorPlan;
  readonly zones: Zones;
  readonly first: number;
}

/**
 * The floor of each Level that is reached only through secret doors. The players start at an
 * entrance; failing that at stairs that lead up and out, and failing that in the largest part.
 */
export function secretFloor(game: Game): Map<number, Region> {
  const levels = zoneLevels(game);
  const open = new Groups();
  const whole = new Groups();
  const starts = new Map<number, number>();
  const landings = new Map<number, number>();

  for (const { plan, zones, first } of levels) {
    for (const mark of plan.level.marks.filter(isSecretDoor)) {
      const sides = edgeCells(plan.grid, mark).map((cell) => zones.at(cell));
      if (!sides.includes(NO_ZONE)) whole.join(first + sides[0]!, first + sides[1]!);
    }
    for (const stairs of stairsOf(game, plan.level)) {
      if (zones.at(stairs) === NO_ZONE) continue;
      const zone = first + zones.at(stairs);
      const { link, entrance, direction } = stairs.item;
      const rank = entrance ? 2 : Number(link === null && direction === 'up');
      starts.set(zone, Math.max(rank, starts.get(zone) ?? 0));
      if (link === null) continue;
      for (const groups of [open, whole]) groups.join(zone, landings.get(link) ?? zone);
      landings.set(link, zone);
    }
  }

  const sizes = levels.flatMap(({ zones }) => zones.cells.map((cells) => cells.length));
  const known = knownParts(sizes, starts, open, whole);
  return new Map(
    levels.map(({ plan: { level }, zones, first }) => {
      const secret = zones.cells.map((_, zone) => !known.has(open.find(first + zone)));
      const isSecret = (row: number, col: number) => {
        const zone = zones.labels[row * level.width + col]!;
        return zone !== NO_ZONE && secret[zone]!;
      };
      return [level.id, regionWhere(levelBox(level), isSecret)];
    }),
  );
}

function zoneLevels(game: Game): ZonedLevel[] {
  let count = 0;
  return game.levelOrder.map((id) => {
    const plan = new FloorPlan(game, id);
    const zones = findZones(plan, (mark) => !mark || (isPassage(mark) && !isSecretDoor(mark)));
    count += zones.cells.length;
    return { plan, zones, first: count - zones.cells.length };
  });
}

/** Of the `open` groups that secret doors join into one `whole`, those that the players start in. */
function knownParts(
  sizes: readonly number[],
  starts: ReadonlyMap<number, number>,
  open: Groups,
  whole: Groups,
): Set<number> {
  const parts = new Map<number, { size: number; rank: number }>();
  sizes.forEach((size, zone) => {
    const part = parts.get(open.find(zone)) ?? { size: 0, rank: 0 };
    const rank = Math.max(part.rank, starts.get(zone) ?? 0);
    parts.set(open.find(zone), { size: part.size + size, rank });
  });
  const bestRanks = new Map<number, number>();
  const known = new Set<number>();
  const bestFirst = [...parts].toSorted(([, a], [, b]) => b.rank - a.rank || b.size - a.size);
  for (const [part, { rank }] of bestFirst) {
    const best = bestRanks.get(whole.find(part));
    if (best === undefined) bestRanks.set(whole.find(part), rank);
    if (best === undefined || (rank > 0 && rank === best)) known.add(part);
  }
  return known;
}
