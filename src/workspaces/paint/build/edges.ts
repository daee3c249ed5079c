import { checkEditable } from '../../../editor/active-room.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import { linesOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import { edgeCells, edgeTouchesBox, type Edge } from '../../../grid/edge.ts';
import { regionHas } from '../../../grid/region.ts';
import { keyOfEdge } from '../../../model/edits/marks.ts';
import { getRoom, isEditable, levelBox } from '../../../model/lookup.ts';
import { moveMark, type EdgeMark } from '../../../model/marks.ts';
import type { Room } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import type { FloorPlan } from '../../../plan/floor-plan.ts';
import { lineShownFor } from '../../../plan/outline/hit.ts';
import { symmetry } from '../tools/symmetry.ts';

/** An edge to build on, with its slant if the wall there leaves the grid. */
export type Site = Edge & Pick<EdgeMark, 'slant'>;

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

export function placeOf(editor: Editor, site: Site) {
  const owner = ownerOf(editor, site);
  return { ...site, room: owner && checkEditable(owner).id };
}

/** An edge with the slant of the wall that is on it, so that what replaces that wall stays in line. */
export function siteOf(plan: FloorPlan, { row, col, side }: Edge): Site {
  const slant = plan.markAt(row, col, side)?.slant;
  return slant === undefined ? { row, col, side } : { row, col, side, slant };
}

export function isBuildable(editor: Editor, edge: Edge): boolean {
  const { grid, level } = currentPlan(editor);
  const { selection } = editor.viewport.getState();
  const selected =
    !selection || edgeCells(grid, edge).some(({ row, col }) => regionHas(selection, row, col));
  return selected && edgeTouchesBox(level.grid, edge, levelBox(level));
}

/** Edges and their mirror images, as far as they may be built on. An image spares a locked Room. */
export function withImages(editor: Editor, edges: readonly Site[]): Site[] {
  const { grid } = currentPlan(editor);
  const images = symmetry(editor)
    .flatMap((motion) => edges.map((edge) => moveMark(grid, edge, motion)))
    .filter((edge) => isBuildable(editor, edge) && isOpenToEdits(ownerOf(editor, edge)));
  const all = [...edges.filter((edge) => isBuildable(editor, edge)), ...images];
  return [...new Map(all.map((edge) => [keyOfEdge(edge), edge])).values()];
}

export function outside(editor: Editor): Refusal {
  return new Refusal(
    `That edge is outside the ${editor.viewport.getState().selection ? 'selection' : 'level'}.`,
  );
}

/** Marks edges where their walls are drawn, or else along the grid. */
export function edgeOverlay(editor: Editor, edges: readonly Edge[], color: string): Overlay {
  const plan = currentPlan(editor);
  return linesOverlay(
    edges.map((edge) => lineShownFor(plan, edge)),
    'wall',
    color,
  );
}
