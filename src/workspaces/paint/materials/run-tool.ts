import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../../editor/in-view.ts';
import { editorStore } from '../../../editor/per-editor.ts';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import type { Pointer, Tool } from '../../../editor/tools/tool.ts';
import { growBox, type Point } from '../../../grid/cell.ts';
import { boxRect } from '../../../grid/grid.ts';
import { nearestGridPoint, nearestTo } from '../../../grid/snap.ts';
import { between, distance, distanceToSegment } from '../../../grid/vector.ts';
import type { Draft } from '../../../model/draft.ts';
import { addRoom } from '../../../model/edits/rooms.ts';
import { addTilex } from '../../../model/edits/tilexes.ts';
import { getRoom, isEditable, levelBox, roomsOf } from '../../../model/lookup.ts';
import type { Room } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { isRun, runLine, runThrough } from '../../../model/run-line.ts';
import { MAX_RUN_POINTS, RUNS, type RunKind } from '../../../model/runs.ts';
import { formatNumber } from '../../../model/words.ts';
import { footprint, ghostOverlay } from '../build/items.ts';

export const runSettings = editorStore<{ readonly kind: RunKind; readonly bridgeCells: number }>(
  () => ({ kind: 'fence', bridgeCells: 1 }),
  (editor, store) => store.subscribe(() => refreshHover(editor)),
);

/** How far a hand may stray from a leg before the leg bends, in map units. */
const TOLERANCE = { straight: 0.6, winding: 0.15 };
/** An end this near to another river or road joins it. */
const JOIN = 0.45;

/** The ends of a trail and its corners: the points that stray furthest from the legs between. */
function bendsOf(trail: readonly Point[], tolerance: number): Point[] {
  const [first, last] = [trail[0]!, trail.at(-1)!];
  const strays = trail.map((point) => distanceToSegment(point, first, last));
  const furthest = strays.indexOf(Math.max(...strays));
  if (strays[furthest]! <= tolerance) return [first, last];
  const before = bendsOf(trail.slice(0, furthest + 1), tolerance);
  return [...before, ...bendsOf(trail.slice(furthest), tolerance).slice(1)];
}

function joined(editor: Editor, kind: RunKind, end: Point): Point {
  const plan = currentPlan(editor);
  const near = plan
    .tilexesIn(growBox({ ...plan.grid.cellAt(end), height: 1, width: 1 }, 1))
    .filter(isRun)
    .filter(({ item }) => RUNS[item.kind].swing && (item.kind === 'river') === (kind === 'river'))
    .flatMap((other) => runLine(plan.grid, other))
    .filter((point) => distance(point, end) < JOIN);
  return near.length > 0 ? nearestTo(end, near) : end;
}

function pointsOf(editor: Editor, trail: readonly Point[]): Point[] {
  const { grid } = currentPlan(editor);
  const { kind } = runSettings(editor).getState();
  const points = RUNS[kind].swing
    ? bendsOf(trail, TOLERANCE.winding).map((point, at, { length }) =>
        at === 0 || at === length - 1 ? joined(editor, kind, point) : point,
      )
    : bendsOf(trail, TOLERANCE.straight).map((point) => nearestGridPoint(grid, point));
  return points.filter((point, at) => at === 0 || distance(point, points[at - 1]!) > 0.1);
}

function runOf(editor: Editor, points: readonly Point[]) {
  const { kind, bridgeCells } = runSettings(editor).getState();
  const width = RUNS[kind].width + (kind === 'bridge' ? bridgeCells - 1 : 0);
  return runThrough(currentLevel(editor), kind, points, width);
}

/** The pointer's place, held inside the selection or the Level. */
function heldInside(editor: Editor, { point }: Pointer): Point {
  const { grid, level } = currentPlan(editor);
  const { x, y, width, height } = boxRect(
    grid,
    editor.viewport.getState().selection ?? levelBox(level),
  );
  const held = (at: number, from: number, length: number) =>
    Math.max(from, Math.min(from + length - 0.01, at));
  return { x: held(point.x, x, width), y: held(point.y, y, height) };
}

/** The frontmost Room that the line crosses, so that none covers it; or else an area in front. */
function roomFor(editor: Editor, draft: Draft, points: readonly Point[]): Room {
  const plan = currentPlan(editor);
  const crossed = new Set<number>();
  points.slice(1).forEach((to, leg) => {
    const steps = Math.ceil(distance(points[leg]!, to) * 2);
    for (let step = 0.5; step < steps; step++) {
      const cell = plan.grid.cellAt(between(points[leg]!, to, step / steps));
      for (const tilex of plan.tilexesAt(cell)) if (!tilex.item) crossed.add(tilex.room);
    }
  });
  const rooms = roomsOf(plan.game, plan.level);
  const front = rooms.findLastIndex((room) => crossed.has(room.id));
  const isIndoors = front >= 0 && rooms[front]!.kind !== 'area' && isEditable(rooms[front]!);
  const areas = rooms
    .slice(Math.max(0, front))
    .filter((room) => room.kind === 'area' && isEditable(room));
  const active = areas.find((room) => room.id === editor.viewport.getState().roomId);
  const room = isIndoors ? rooms[front] : (active ?? areas[0]);
  return room
    ? getRoom(draft, room.id)
    : addRoom(draft, plan.level.id, { kind: 'area', name: 'Items' });
}

export const runTool: Tool = {
  id: 'run',
  title: 'Fence, bridge or river',
  key: 'Shift+A',
  hint: 'Drag along the way that it goes, round any bends. Hold Shift for one straight line.',
  hover(editor, pointer) {
    footprint(editor, pointer.cell, pointer.cell);
    const [start] = pointsOf(editor, [heldInside(editor, pointer)]);
    return { overlay: ghostOverlay([runOf(editor, [start!, { x: start!.x + 0.5, y: start!.y }])]) };
  },
  begin(editor, press) {
    footprint(editor, press.cell, press.cell);
    const { title } = RUNS[runSettings(editor).getState().kind];
    const trail = [heldInside(editor, press)];
    const pointsTo = (pointer: Pointer) => {
      const here = heldInside(editor, pointer);
      if (distance(here, trail.at(-1)!) > 0.2 && trail.length < MAX_RUN_POINTS - 1)
        trail.push(here);
      return pointsOf(editor, pointer.shift ? [trail[0]!, here] : [...trail, here]);
    };
    return {
      label: title,
      move(pointer) {
        const points = pointsTo(pointer);
        const { distance: cell, distanceUnit } = currentLevel(editor);
        const length = points.reduce(
          (sum, point, at) => sum + distance(point, points[at - 1] ?? point),
          0,
        );
        return {
          overlay: ghostOverlay([runOf(editor, points)]),
          measure: `${formatNumber(Math.round(length * cell))} ${distanceUnit}`,
        };
      },
      finish(pointer) {
        const points = pointsTo(pointer);
        if (points.length < 2)
          throw new Refusal(`Drag from one end of the ${title.toLowerCase()} to the other.`);
        let id = 0;
        previewInstead(editor, (draft) => {
          ({ id } = addTilex(draft, roomFor(editor, draft, points).id, runOf(editor, points)));
        });
        setFocus(editor, { type: 'tilex', id });
      },
    };
  },
};
