import { discardPreview, previewInstead } from '../../../editor/changes.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { ACCENT, DANGER } from '../../../editor/viewport/overlays.ts';
import type { Point } from '../../../grid/cell.ts';
import { edgePath, nearestCorner } from '../../../grid/edge-path.ts';
import type { Grid } from '../../../grid/grid.ts';
import { slantedPath } from '../../../grid/slanted-path.ts';
import { distance } from '../../../grid/vector.ts';
import { deleteMarks, keyOfEdge, setMarks } from '../../../model/edits/marks.ts';
import { Refusal } from '../../../model/refusal.ts';
import { counted } from '../../../model/words.ts';
import type { FloorPlan } from '../../../plan/floor-plan.ts';
import { edgeShownAt, shapedEdgesAlong } from '../../../plan/outline/hit.ts';
import { edgeOverlay, outside, placeOf, siteOf, withImages, type Site } from './edges.ts';
import { buildSettings } from './settings.ts';

/** A press that moves less than this, in map units, is a click on one edge. */
const CLICK_REACH = 0.45;

/** A straight wall between the corners nearest two points. Along the grid it needs no slant. */
function straightWall(grid: Grid, start: Point, end: Point): Site[] {
  const [from, to] = [nearestCorner(grid, start), nearestCorner(grid, end)];
  const path = edgePath(grid, from, to);
  const isUpright = grid.kind === 'square' && (from.x === to.x || from.y === to.y);
  return isUpright || path.length < 2 ? path : slantedPath(grid, from, to);
}

/** The curved and slanted walls that a drag runs along, or else the edges under it. */
function wallsAlong(plan: FloorPlan, start: Point, end: Point): Site[] {
  const shaped = shapedEdgesAlong(plan, start, end);
  const path = edgePath(plan.grid, start, end);
  return (shaped.length * 2 > path.length ? shaped : path).map((edge) => siteOf(plan, edge));
}

export const wallTool: Tool = {
  id: 'wall',
  title: 'Wall',
  key: 'A',
  hint: 'Click an edge, or drag from corner to corner at any angle. Hold Alt to remove.',
  hover(editor, { point, alt }) {
    const edges = withImages(editor, [edgeShownAt(currentPlan(editor), point)]);
    const removes = alt || buildSettings(editor).getState().wall === 'remove';
    return { overlay: edgeOverlay(editor, edges, removes ? DANGER : ACCENT) };
  },
  begin(editor, { point: start, alt }) {
    const { grid, level } = currentPlan(editor);
    const { wall, followsEdges } = buildSettings(editor).getState();
    const kind = alt ? 'remove' : wall;
    let sites: Site[] = [];

    function sitesTo(point: Point): Site[] {
      // What is under the pointer must not include the last step's preview.
      discardPreview(editor);
      const plan = currentPlan(editor);
      const clicked = [siteOf(plan, edgeShownAt(plan, start))];
      if (distance(start, point) <= CLICK_REACH) return clicked;
      const lay = followsEdges ? edgePath : straightWall;
      const path = kind === 'wall' ? lay(grid, start, point) : wallsAlong(plan, start, point);
      return path.length > 0 ? path : clicked;
    }

    return {
      label: kind === 'remove' ? 'Remove walls' : `Draw ${kind}`,
      move({ point }) {
        sites = withImages(editor, sitesTo(point));
        const places = sites.map((site) => placeOf(editor, site));
        const keys = new Set(sites.map(keyOfEdge));
        const clears = kind === 'remove' || kind === 'opening';
        const overlay = clears ? edgeOverlay(editor, sites, DANGER) : undefined;
        previewInstead(editor, (draft) => {
          if (kind === 'remove') deleteMarks(draft, level.id, (mark) => keys.has(keyOfEdge(mark)));
          else
            setMarks(
              draft,
              level.id,
              places.map((place) => ({ kind, ...place })),
            );
        });
        return { overlay, measure: counted(sites.length, 'edge') };
      },
      finish() {
        const { game, committed } = editor.document.getState();
        if (sites.length === 0) throw outside(editor);
        if (game !== committed) return;
        throw new Refusal(
          'Nothing was drawn here. To open a room’s own wall, draw an opening on it.',
        );
      },
    };
  },
};
