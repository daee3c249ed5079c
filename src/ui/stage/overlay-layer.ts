import { LOOK_TABLE } from '../../draw/looks/looks.ts';
import { placement } from '../../draw/matrix.ts';
import { Path } from '../../draw/path.ts';
import { regionBorder, regionPath } from '../../draw/regions.ts';
import type { Scene } from '../../draw/scene.ts';
import { canvasSurface } from '../../draw/surfaces/canvas.ts';
import type { Editor } from '../../editor/editor.ts';
import { isGestureRunning } from '../../editor/tools/gestures.ts';
import { frameOf } from '../../editor/viewport/camera.ts';
import { ACCENT } from '../../editor/viewport/overlays.ts';
import { growBox, intersectBoxes } from '../../grid/cell.ts';
import { edgeMiddle } from '../../grid/edge.ts';
import { cellsUnder } from '../../grid/grid.ts';
import type { Region } from '../../grid/region.ts';
import { floorRegion, levelBox, tilexRegion } from '../../model/lookup.ts';
import { bitmaps } from './browser-bitmaps.ts';
import { seenRect } from './map-cache.ts';

/** Whether anything lies over the map. An empty layer is not drawn at all. */
export function hasOverlays(editor: Editor): boolean {
  const { selection, focus, roomId } = editor.viewport.getState();
  const { game } = editor.document.getState();
  const outlined =
    focus.type === 'mark' ||
    focus.type === 'tilex' ||
    (roomId !== null && game.rooms.records[roomId]?.kind !== 'area');
  return (
    selection !== null ||
    (outlined && !isGestureRunning(editor)) ||
    editor.tools.getState().feedback.overlay !== undefined ||
    Object.values(editor.viewport.overlays.getState()).some(Boolean)
  );
}

/** Draws all that lies over the map: the workspace's overlays, what is chosen, and the tool. */
export function drawOverlays(editor: Editor, context: CanvasRenderingContext2D): void {
  const frame = frameOf(editor.viewport.camera.getState());
  const plan = editor.viewport.shownPlan();
  context.setTransform(frame.scale, 0, 0, frame.scale, frame.x, frame.y);
  const seen = seenRect(frame);
  const scene: Scene = {
    surface: canvasSurface(context, bitmaps),
    plan,
    look: LOOK_TABLE[plan.level.look],
    area: intersectBoxes(cellsUnder(plan.grid, seen), growBox(levelBox(plan.level), 1)),
    seen,
    scale: frame.scale,
  };
  for (const overlay of Object.values(editor.viewport.overlays.getState())) overlay?.(scene);
  if (!isGestureRunning(editor)) drawFocus(editor, scene);
  const { selection } = editor.viewport.getState();
  if (selection) drawSelection(scene, selection);
  editor.tools.getState().feedback.overlay?.(scene);
}

/** A width in CSS pixels, as map units. */
const hairs = (count: number, { scale }: Scene) => (count * devicePixelRatio) / scale;

/** Lines of one pixel, side by side. Without a GPU, one wider line takes several times as long. */
function strokeOutline({ surface, scale }: Scene, path: Path): void {
  const count = Math.round(2 * devicePixelRatio);
  for (let line = 0; line < count; line++) {
    const shift = (line - (count - 1) / 2) / scale;
    surface.group({ matrix: placement({ x: shift, y: shift }) }, () =>
      surface.stroke(path, { color: ACCENT, width: 0.999 / scale, cap: 'square' }),
    );
  }
}

function drawFocus(editor: Editor, scene: Scene): void {
  const { plan, area } = scene;
  const { focus, roomId } = editor.viewport.getState();
  const outline = (path: Path) => strokeOutline(scene, path);
  const tilex = focus.type === 'tilex' ? plan.game.tilexes.records[focus.id] : null;
  const room = roomId === null ? null : plan.game.rooms.records[roomId];
  if (focus.type === 'mark') {
    const { x, y } = edgeMiddle(plan.grid, focus.edge);
    outline(new Path().ellipse(x, y, 0.5));
  } else if (tilex) outline(regionBorder(plan.grid, tilexRegion(plan.game, tilex), area));
  else if (room) outline(regionBorder(plan.grid, floorRegion(plan.game, room), area));
}

function drawSelection(scene: Scene, selection: Region): void {
  const { surface, plan, area, scale } = scene;
  const border = regionBorder(plan.grid, selection, area);
  surface.fill(regionPath(plan.grid, selection, area, scale), `${ACCENT}24`);
  surface.stroke(border, { color: '#ffffff', width: hairs(3.5, scene), cap: 'square' });
  const dash = [hairs(5, scene), hairs(4, scene)];
  surface.stroke(border, { color: ACCENT, width: hairs(2, scene), cap: 'butt', dash });
}
