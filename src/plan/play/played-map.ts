// The map with its doors as play has left them.
import { edgeKey, type Edge } from '../../grid/edge.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Door, EdgeMark } from '../../model/marks.ts';
import type { LevelPlay } from '../../model/play.ts';
import type { Game, Level } from '../../model/records.ts';
import { withRecords } from '../../model/table.ts';
import { otherLeaf } from '../double-doors.ts';
import type { FloorPlan } from '../floor-plan.ts';

export type DoorMark = Extract<EdgeMark, { kind: 'door' }>;

const keyOf = ({ row, col, side }: Edge) => edgeKey(row, col, side);

export function isShut({ kind, closed, locked }: Door): boolean {
  return kind !== 'archway' && (closed || locked);
}

/** Opens, closes or finds a door, with its other leaf if it has one. */
export function withDoor(plan: FloorPlan, here: LevelPlay, mark: EdgeMark, open: boolean) {
  const leaves = [mark, otherLeaf(plan, mark) ?? []].flat();
  const others = here.doors.filter((door) => !leaves.some((leaf) => keyOf(leaf) === keyOf(door)));
  const doors = leaves.map(({ row, col, side }) => ({ row, col, side, open }));
  return { ...here, doors: [...others, ...doors] };
}

/** A mark always gives the same two results, so that the drawing sees which doors changed. */
const variants = new WeakMap<DoorMark, readonly [shut: DoorMark, open: DoorMark]>();

function playedDoor(mark: DoorMark, open: boolean): DoorMark {
  if (!variants.has(mark)) {
    const found = { ...mark.door, secret: false };
    const opened = { ...found, closed: false, locked: false, jammed: false, blocked: false };
    const shut = { ...found, closed: found.kind !== 'archway' };
    variants.set(mark, [
      { ...mark, door: shut },
      { ...mark, door: opened },
    ]);
  }
  return variants.get(mark)![open ? 1 : 0];
}

/**
 * Follows a game and one Level's play. `shown` is applied to every mark afterwards. The result is
 * the same object until the map or a door changes, however the rest of play does.
 */
export function playedMapFollower(shown: (mark: EdgeMark) => EdgeMark = (mark) => mark) {
  const lasts = new WeakMap<Level, { source: Game; doors: LevelPlay['doors']; map: Game }>();
  return (game: Game, here: LevelPlay): Game => {
    const level = getLevel(game, here.level);
    const last = lasts.get(level);
    if (last?.doors === here.doors && isSameMap(last.source, game)) {
      return last.map;
    }
    const states = new Map(here.doors.map((door) => [keyOf(door), door.open]));
    const marks = level.marks.map((mark) => {
      const open = states.get(keyOf(mark));
      return shown(mark.kind === 'door' && open !== undefined ? playedDoor(mark, open) : mark);
    });
    const levels = withRecords(game.levels, new Map([[level.id, { ...level, marks }]]));
    const map = { ...game, levels };
    lasts.set(level, { source: game, doors: here.doors, map });
    return map;
  };
}

const MAP_PARTS = ['name', 'levels', 'rooms', 'tilexes', 'patterns', 'pictures'] as const;

function isSameMap(a: Game, b: Game): boolean {
  return MAP_PARTS.every((part) => a[part] === b[part]);
}
