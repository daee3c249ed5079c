import { paintMark } from '../../draw/passes/doors.ts';
import { Path } from '../../draw/path.ts';
import { edgeCells, edgeEnds, edgeTouchesBox, nearestEdge, type Edge } from '../../grid/edge.ts';
import { edgePath } from '../../grid/edge-path.ts';
import { moveEdge } from '../../grid/motion.ts';
import { regionHas } from '../../grid/region.ts';
import { deleteMarks, keyOfEdge, setMarks } from '../../model/edits/marks.ts';
import { getRoom, levelBox } from '../../model/lookup.ts';
import { createDoor } from '../../model/marks.ts';
import type { Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { checkUnlocked } from '../active-room.ts';
import { previewInstead } from '../changes.ts';
import { INSPECTOR, showPanel } from '../display.ts';
import { ACCENT, DANGER, type Overlay } from '../overlays.ts';
import { symmetry } from '../paint/symmetry.ts';
import { currentPlan } from '../plans.ts';
import { setFocus, useEditor } from '../store.ts';
import type { Tool } from '../tool.ts';
import { useBuild } from './settings.ts';

/** A press that moves less than this, in map units, is a click on one edge. */
const CLICK_REACH = 0.45;

/** The Room that a mark on this edge belongs to: a room before a hallway, unlocked before locked. */
function ownerOf(edge: Edge): Room | null {
  const plan = currentPlan();
  const present = plan.markAt(edge.row, edge.col, edge.side)?.room ?? null;
  if (present !== null) return getRoom(plan.game, present);
  const rank = (room: Room) => (room.locked ? 2 : 0) + (room.kind === 'room' ? 0 : 1);
  const beside = edgeCells(plan.grid, edge).map((cell) => plan.roomAt(cell));
  return beside.filter((room) => room !== null).toSorted((a, b) => rank(a) - rank(b))[0] ?? null;
}

function placeOf(edge: Edge) {
  const owner = ownerOf(edge);
  return { row: edge.row, col: edge.col, side: edge.side, room: owner && checkUnlocked(owner).id };
}

function isBuildable(edge: Edge): boolean {
  const { grid, level } = currentPlan();
  const { selection } = useEditor.getState();
  const selected =
    !selection || edgeCells(grid, edge).some(({ row, col }) => regionHas(selection, row, col));
  return selected && edgeTouchesBox(level.grid, edge, levelBox(level));
}

/** Edges and their mirror images, as far as they may be built on. An image spares a locked Room. */
function withImages(edges: readonly Edge[]): Edge[] {
  const { grid } = currentPlan();
  const images = symmetry()
    .flatMap((motion) => edges.map((edge) => moveEdge(grid, edge, motion)))
    .filter((edge) => isBuildable(edge) && !ownerOf(edge)?.locked);
  const all = [...edges.filter(isBuildable), ...images];
  return [...new Map(all.map((edge) => [keyOfEdge(edge), edge])).values()];
}

function outside(): Refusal {
  return new Refusal(
    `That edge is outside the ${useEditor.getState().selection ? 'selection' : 'level'}.`,
  );
}

function edgeOverlay(edges: readonly Edge[], color: string): Overlay {
  return ({ surface, plan }) => {
    const path = new Path();
    for (const edge of edges) path.polyline(edgeEnds(plan.grid, edge));
    surface.stroke(path, { color: `${color}b0`, width: 0.2 });
  };
}

export const wallTool: Tool = {
  id: 'wall',
  title: 'Wall',
  key: 'A',
  hint: 'Click an edge, or drag from corner to corner. Hold Alt to remove.',
  hover({ point, alt }) {
    const edges = withImages([nearestEdge(currentPlan().grid, point)]);
    const removes = alt || useBuild.getState().wall === 'remove';
    return { overlay: edgeOverlay(edges, removes ? DANGER : ACCENT) };
  },
  begin({ point: start, alt }) {
    const { grid, level } = currentPlan();
    const kind = alt ? 'remove' : useBuild.getState().wall;
    let edges: Edge[] = [];
    return {
      label: kind === 'remove' ? 'Remove walls' : `Draw ${kind}`,
      move({ point }) {
        const dragged = Math.hypot(point.x - start.x, point.y - start.y) > CLICK_REACH;
        const path = dragged ? edgePath(grid, start, point) : [];
        edges = withImages(path.length > 0 ? path : [nearestEdge(grid, start)]);
        const places = edges.map(placeOf);
        const keys = new Set(edges.map(keyOfEdge));
        previewInstead((draft) => {
          if (kind === 'remove') deleteMarks(draft, level.id, (mark) => keys.has(keyOfEdge(mark)));
          else
            setMarks(
              draft,
              level.id,
              places.map((place) => ({ kind, ...place })),
            );
        });
        const overlay =
          kind === 'remove' || kind === 'opening' ? edgeOverlay(edges, DANGER) : undefined;
        return { overlay, measure: counted(edges.length, 'edge') };
      },
      finish() {
        const { game, committed } = useEditor.getState();
        if (edges.length === 0) throw outside();
        if (game !== committed) return;
        throw new Refusal(
          'Nothing was drawn here. To open a room’s own wall, draw an opening on it.',
        );
      },
    };
  },
};

export const doorTool: Tool = {
  id: 'door',
  title: 'Door',
  key: 'D',
  hint: 'Click an edge for a door. Click a door to edit it.',
  hover({ point }) {
    const { grid } = currentPlan();
    const edge = nearestEdge(grid, point);
    if (!isBuildable(edge)) return { cursor: 'not-allowed' };
    if (doorAt(edge)) return { overlay: edgeOverlay([edge], ACCENT), cursor: 'pointer' };
    const mark = { kind: 'door', door: createDoor(useBuild.getState().door) } as const;
    const ends = withImages([edge]).map((each) => edgeEnds(grid, each));
    return {
      overlay: ({ surface, look }) =>
        ends.forEach((each) => paintMark(surface, { ...look, ink: ACCENT }, mark, each)),
    };
  },
  begin({ point }) {
    const { grid, level } = currentPlan();
    const edge = nearestEdge(grid, point);
    if (!isBuildable(edge)) throw outside();
    if (!doorAt(edge)) {
      const door = createDoor(useBuild.getState().door);
      const marks = withImages([edge])
        .filter((each) => !doorAt(each))
        .map((each) => ({ kind: 'door', door, ...placeOf(each) }) as const);
      previewInstead((draft) => setMarks(draft, level.id, marks));
    }
    return {
      finish() {
        setFocus({ type: 'mark', edge });
        showPanel(INSPECTOR);
      },
    };
  },
};

function doorAt({ row, col, side }: Edge): boolean {
  return currentPlan().markAt(row, col, side)?.kind === 'door';
}
