import { paintMark } from '../../../draw/passes/doors.ts';
import { checkEditable } from '../../../editor/active-room.ts';
import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan, setFocus } from '../../../editor/in-view.ts';
import { INSPECTOR, showPanel } from '../../../editor/shell.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { ACCENT, artOverlay, DANGER, linesOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import { edgePath } from '../../../grid/edge-path.ts';
import { edgeCells, edgeEnds, edgeTouchesBox, nearestEdge, type Edge } from '../../../grid/edge.ts';
import { moveEdge } from '../../../grid/motion.ts';
import { regionHas } from '../../../grid/region.ts';
import { deleteMarks, keyOfEdge, setMarks } from '../../../model/edits/marks.ts';
import { getRoom, isEditable, levelBox } from '../../../model/lookup.ts';
import { createDoor } from '../../../model/marks.ts';
import type { Room } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import { counted } from '../../../model/words.ts';
import { symmetry } from '../tools/symmetry.ts';
import { buildSettings } from './settings.ts';

/** A press that moves less than this, in map units, is a click on one edge. */
const CLICK_REACH = 0.45;

/** The Room that a mark on this edge belongs to: a room before a hallway. One that is locked
 * or hidden comes first of all, since the edge cannot be built on. */
function ownerOf(editor: Editor, edge: Edge): Room | null {
  const plan = currentPlan(editor);
  const present =
    plan.level.marks.find((mark) => keyOfEdge(mark) === keyOfEdge(edge))?.room ?? null;
  const beside = edgeCells(plan.grid, edge).flatMap((cell) => plan.roomAt(cell) ?? []);
  const rooms = present === null ? beside : [getRoom(plan.game, present), ...beside];
  const first = present === null ? rooms.find((room) => room.kind === 'room') : undefined;
  return rooms.find((room) => !isEditable(room)) ?? first ?? rooms[0] ?? null;
}

const isOpenToEdits = (owner: Room | null) => !owner || isEditable(owner);

function placeOf(editor: Editor, edge: Edge) {
  const owner = ownerOf(editor, edge);
  return { row: edge.row, col: edge.col, side: edge.side, room: owner && checkEditable(owner).id };
}

function isBuildable(editor: Editor, edge: Edge): boolean {
  const { grid, level } = currentPlan(editor);
  const { selection } = editor.viewport.getState();
  const selected =
    !selection || edgeCells(grid, edge).some(({ row, col }) => regionHas(selection, row, col));
  return selected && edgeTouchesBox(level.grid, edge, levelBox(level));
}

/** Edges and their mirror images, as far as they may be built on. An image spares a locked Room. */
function withImages(editor: Editor, edges: readonly Edge[]): Edge[] {
  const { grid } = currentPlan(editor);
  const images = symmetry(editor)
    .flatMap((motion) => edges.map((edge) => moveEdge(grid, edge, motion)))
    .filter((edge) => isBuildable(editor, edge) && isOpenToEdits(ownerOf(editor, edge)));
  const all = [...edges.filter((edge) => isBuildable(editor, edge)), ...images];
  return [...new Map(all.map((edge) => [keyOfEdge(edge), edge])).values()];
}

function outside(editor: Editor): Refusal {
  return new Refusal(
    `That edge is outside the ${editor.viewport.getState().selection ? 'selection' : 'level'}.`,
  );
}

function edgeOverlay(editor: Editor, edges: readonly Edge[], color: string): Overlay {
  const { grid } = currentPlan(editor);
  return linesOverlay(
    edges.map((edge) => edgeEnds(grid, edge)),
    'wall',
    color,
  );
}

export const wallTool: Tool = {
  id: 'wall',
  title: 'Wall',
  key: 'A',
  hint: 'Click an edge, or drag from corner to corner. Hold Alt to remove.',
  hover(editor, { point, alt }) {
    const edges = withImages(editor, [nearestEdge(currentPlan(editor).grid, point)]);
    const removes = alt || buildSettings(editor).getState().wall === 'remove';
    return { overlay: edgeOverlay(editor, edges, removes ? DANGER : ACCENT) };
  },
  begin(editor, { point: start, alt }) {
    const { grid, level } = currentPlan(editor);
    const kind = alt ? 'remove' : buildSettings(editor).getState().wall;
    let edges: Edge[] = [];
    return {
      label: kind === 'remove' ? 'Remove walls' : `Draw ${kind}`,
      move({ point }) {
        const dragged = Math.hypot(point.x - start.x, point.y - start.y) > CLICK_REACH;
        const path = dragged ? edgePath(grid, start, point) : [];
        edges = withImages(editor, path.length > 0 ? path : [nearestEdge(grid, start)]);
        const places = edges.map((edge) => placeOf(editor, edge));
        const keys = new Set(edges.map(keyOfEdge));
        previewInstead(editor, (draft) => {
          if (kind === 'remove') deleteMarks(draft, level.id, (mark) => keys.has(keyOfEdge(mark)));
          else
            setMarks(
              draft,
              level.id,
              places.map((place) => ({ kind, ...place })),
            );
        });
        const overlay =
          kind === 'remove' || kind === 'opening' ? edgeOverlay(editor, edges, DANGER) : undefined;
        return { overlay, measure: counted(edges.length, 'edge') };
      },
      finish() {
        const { game, committed } = editor.document.getState();
        if (edges.length === 0) throw outside(editor);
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
  hover(editor, { point }) {
    const { grid } = currentPlan(editor);
    const edge = nearestEdge(grid, point);
    if (!isBuildable(editor, edge)) return { cursor: 'not-allowed' };
    if (doorAt(editor, edge))
      return { overlay: edgeOverlay(editor, [edge], ACCENT), cursor: 'pointer' };
    const mark = { kind: 'door', door: createDoor(buildSettings(editor).getState().door) } as const;
    const ends = withImages(editor, [edge]).map((each) => edgeEnds(grid, each));
    return {
      overlay: artOverlay(({ surface, look }) =>
        ends.forEach((each) => paintMark(surface, { ...look, ink: ACCENT }, mark, each)),
      ),
    };
  },
  begin(editor, { point }) {
    const { grid, level } = currentPlan(editor);
    const edge = nearestEdge(grid, point);
    if (!isBuildable(editor, edge)) throw outside(editor);
    if (!doorAt(editor, edge)) {
      const door = createDoor(buildSettings(editor).getState().door);
      const marks = withImages(editor, [edge])
        .filter((each) => !doorAt(editor, each))
        .map((each) => ({ kind: 'door', door, ...placeOf(editor, each) }) as const);
      previewInstead(editor, (draft) => setMarks(draft, level.id, marks));
    }
    return {
      finish() {
        setFocus(editor, { type: 'mark', edge });
        showPanel(editor, INSPECTOR);
      },
    };
  },
};

function doorAt(editor: Editor, { row, col, side }: Edge): boolean {
  return currentPlan(editor).markAt(row, col, side)?.kind === 'door';
}
