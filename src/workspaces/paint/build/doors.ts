import { paintMark } from '../../../draw/passes/doors.ts';
import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan, setFocus } from '../../../editor/in-view.ts';
import { INSPECTOR, showPanel } from '../../../editor/shell.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { ACCENT, artOverlay } from '../../../editor/viewport/overlays.ts';
import type { Point } from '../../../grid/cell.ts';
import { edgeEnds, edgesBeyond, type Edge } from '../../../grid/edge.ts';
import { distance } from '../../../grid/vector.ts';
import { setMarks } from '../../../model/edits/marks.ts';
import { createDoor } from '../../../model/marks.ts';
import { leafEnds } from '../../../plan/outline/doorways.ts';
import { edgeShownAt } from '../../../plan/outline/hit.ts';
import { edgeOverlay, isBuildable, outside, placeOf, siteOf, withImages } from './edges.ts';
import { buildSettings } from './settings.ts';

function doorAt(editor: Editor, { row, col, side }: Edge): boolean {
  return currentPlan(editor).markAt(row, col, side)?.kind === 'door';
}

function doorInHand(editor: Editor) {
  const { door, double } = buildSettings(editor).getState();
  return createDoor(door, { double });
}

/** Where a double door's other leaf goes: the next edge of the same wall, on the pointer's side. */
function secondEdge(editor: Editor, edge: Edge, point: Point): Edge | undefined {
  const plan = currentPlan(editor);
  const kindOf = ({ row, col, side }: Edge) => plan.edgeAt(row, col, side);
  const isBuilt = (each: Edge) => !['none', 'opening'].includes(kindOf(each));
  const [from, to] = edgeEnds(plan.grid, edge);
  const ends = distance(point, from) < distance(point, to) ? ([0, 1] as const) : ([1, 0] as const);
  return ends
    .flatMap((end) => {
      const beyond = edgesBeyond(plan.grid, edge, end);
      const inLine = plan.grid.kind === 'square' ? beyond.slice(1, 2) : beyond;
      return inLine.filter((next) => !beyond.some((other) => other !== next && isBuilt(other)));
    })
    .find((next) => kindOf(next) === kindOf(edge) && isBuildable(editor, next));
}

/** The edges of the door that a click would place, not counting mirror images. */
function doorEdges(editor: Editor, edge: Edge, point: Point): Edge[] {
  const second = buildSettings(editor).getState().double && secondEdge(editor, edge, point);
  return second ? [edge, second] : [edge];
}

export const doorTool: Tool = {
  id: 'door',
  title: 'Door',
  key: 'D',
  hint: 'Click an edge for a door. Click a door to edit it.',
  hover(editor, { point }) {
    const plan = currentPlan(editor);
    const edge = edgeShownAt(plan, point);
    if (!isBuildable(editor, edge)) return { cursor: 'not-allowed' };
    if (doorAt(editor, edge)) {
      return { overlay: edgeOverlay(editor, [edge], ACCENT), cursor: 'pointer' };
    }
    const mark = { kind: 'door', door: doorInHand(editor) } as const;
    const own = doorEdges(editor, edge, point);
    const edges = withImages(editor, own);
    const leaves = edges.map((each) => {
      const halves = own.length > 1 ? edges.map((other) => leafEnds(plan.grid, each, other)) : [];
      const half = halves.find((ends) => ends !== null);
      return { ends: half ?? edgeEnds(plan.grid, each), isHalf: Boolean(half) };
    });
    return {
      overlay: artOverlay(({ surface, look }) => {
        for (const { ends, isHalf } of leaves) {
          paintMark(surface, { ...look, ink: ACCENT }, mark, ends, isHalf);
        }
      }),
    };
  },
  begin(editor, { point }) {
    const plan = currentPlan(editor);
    const edge = edgeShownAt(plan, point);
    if (!isBuildable(editor, edge)) throw outside(editor);
    if (!doorAt(editor, edge)) {
      const door = doorInHand(editor);
      const sites = doorEdges(editor, edge, point).map((each) => siteOf(plan, each));
      const marks = withImages(editor, sites)
        .filter((each) => !doorAt(editor, each))
        .map((each) => ({ kind: 'door', door, ...placeOf(editor, each) }) as const);
      previewInstead(editor, (draft) => setMarks(draft, plan.level.id, marks));
    }
    return {
      finish() {
        setFocus(editor, { type: 'mark', edge });
        showPanel(editor, INSPECTOR);
      },
    };
  },
};
