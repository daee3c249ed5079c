import { edgeCells } from '../grid/edge.ts';
import { boxRegion, regionFromCells, type Region } from '../grid/region.ts';
import { markLink } from '../model/edits/links.ts';
import { keyOfEdge } from '../model/edits/marks.ts';
import { linkOf } from '../model/items.ts';
import { getRoom, levelBox, tilexRegion } from '../model/lookup.ts';
import { describeDoor } from '../model/marks.ts';
import type { Game, Tilex } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import { capitalised } from '../model/words.ts';
import { FloorPlan, ROCK } from '../plan/floor-plan.ts';
import { isStairs, stairsOf } from '../plan/stairs-of.ts';
import { findZones, isPassage, NO_ZONE, type Zones } from '../plan/zones.ts';
import { roomsByPart } from './plot/references.ts';
import { mention, sortedByName } from './room-names.ts';

export interface Fault {
  /** Unique among a Level's faults. */
  readonly id: string;
  readonly kind: 'unreachable' | 'door-into-rock' | 'loose-stairs' | 'loose-key' | 'missing-part';
  readonly text: string;
  /** The cells to highlight. */
  readonly region: Region;
  readonly room: number | null;
}

/** Floor that cannot be walked to, doors into rock, and stairs and keys that lead to nothing. */
export function checkLevel(game: Game, levelId: number): Fault[] {
  const plan = new FloorPlan(game, levelId);
  const nameOf = ({ room }: Fault) => (room === null ? '' : getRoom(game, room).name);
  return [unreachableFloor(plan), doorsIntoRock(plan), looseEnds(plan), missingParts(plan)].flatMap(
    (faults) => sortedByName(faults, nameOf),
  );
}

/** Walking starts from the ways in: an entrance, or stairs up or from elsewhere. Else, from the largest part. */
function reachedZones(plan: FloorPlan, zones: Zones): Set<number> {
  const arrivals = stairsOf(plan.game, plan.level).filter((stairs) => zones.at(stairs) !== NO_ZONE);
  const ways = arrivals.filter(({ item }) => item.entrance || item.direction === 'up');
  if (ways.length > 0) return new Set(ways.map((stairs) => zones.at(stairs)));
  const larger = (best: number, cells: readonly number[], zone: number) =>
    cells.length > zones.cells[best]!.length ? zone : best;
  return new Set([zones.cells.reduce(larger, 0)]);
}

function unreachableFloor(plan: FloorPlan): Fault[] {
  const zones = findZones(plan, (mark) => !mark || isPassage(mark));
  const reached = reachedZones(plan, zones);
  const cutOff = new Map<number, number[]>();
  const partlyReached = new Set<number>();
  zones.cells.forEach((cells, zone) => {
    for (const cell of cells) {
      const owner = plan.owners[cell]!;
      if (reached.has(zone)) partlyReached.add(owner);
      else if (cutOff.has(owner)) cutOff.get(owner)!.push(cell);
      else cutOff.set(owner, [cell]);
    }
  });
  const { width } = plan.level;
  return Array.from(cutOff, ([id, cells]) => {
    const { name, kind } = getRoom(plan.game, id);
    const what = mention({ name }) || `a ${kind}`;
    return {
      id: `room ${id}`,
      kind: 'unreachable',
      text: `${partlyReached.has(id) ? `Part of ${what}` : what === name ? name : capitalised(what)} cannot be reached.`,
      region: regionFromCells(
        cells.map((at) => ({ row: Math.floor(at / width), col: at % width })),
      ),
      room: id,
    };
  });
}

/** A door in the Level's border leads off the map, which is no fault. */
function doorsIntoRock(plan: FloorPlan): Fault[] {
  return plan.level.marks.flatMap((mark): Fault[] => {
    if (mark.kind !== 'door') return [];
    const cells = edgeCells(plan.grid, mark).filter(({ row, col }) => plan.contains(row, col));
    if (cells.every(({ row, col }) => plan.ownerAt(row, col) !== ROCK)) return [];
    const room = cells.map((cell) => plan.roomAt(cell)).find(Boolean);
    const place = room?.name
      ? `of ${mention(room)}`
      : `at row ${cells[0]!.row}, column ${cells[0]!.col}`;
    const text = `The ${describeDoor(mark.door)} ${place} leads into rock.`;
    return [
      {
        id: `door ${keyOfEdge(mark)}`,
        kind: 'door-into-rock',
        text,
        region: regionFromCells(cells),
        room: room?.id ?? null,
      },
    ];
  });
}

/** Stairs that meet no others and are not the way in, and keys that open no door. */
function looseEnds(plan: FloorPlan): Fault[] {
  const { game } = plan;
  const holders = new Map<number | null, number>();
  const links = [
    ...allRecords(game.tilexes)
      .filter(isStairs)
      .map(({ item }) => item.link),
    ...allRecords(game.levels).flatMap((level) => level.marks.map(markLink)),
  ];
  for (const link of links) if (link !== null) holders.set(link, (holders.get(link) ?? 0) + 1);

  const isKey = (tilex: Tilex) => tilex.item?.type === 'key';
  const isLoose = (tilex: Tilex) =>
    isStairs(tilex)
      ? !tilex.item.entrance && (holders.get(tilex.item.link) ?? 0) < 2
      : isKey(tilex) && !holders.has(linkOf(tilex.item));
  return plan.tilexesIn(levelBox(plan.level), isLoose).map((tilex) => {
    const room = plan.roomAt(tilex);
    const place = room?.name ? `in ${mention(room)}` : `at row ${tilex.row}, column ${tilex.col}`;
    return {
      id: `item ${tilex.id}`,
      kind: isKey(tilex) ? 'loose-key' : 'loose-stairs',
      text: isStairs(tilex)
        ? `The stairs ${tilex.item.direction} ${place} lead to no other level.`
        : `${tilex.name || 'A key'} ${place} opens no door.`,
      region: tilexRegion(game, tilex),
      room: room?.id ?? null,
    };
  });
}

function missingParts({ game, level }: FloorPlan): Fault[] {
  const parts = level.plot ? [...roomsByPart(game, level.id)] : [];
  return parts
    .filter(([, room]) => !room)
    .map(([part]) => ({
      id: `part ${part}`,
      kind: 'missing-part',
      text: `The room of the plot’s ${part} is gone. Reroll another room’s contents to move it there.`,
      region: boxRegion(levelBox(level)),
      room: null,
    }));
}
