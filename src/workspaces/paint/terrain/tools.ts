import { previewInstead } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { regionPreview } from '../../../editor/tools/region-preview.ts';
import type { Pointer, Tool } from '../../../editor/tools/tool.ts';
import { regionOverlay } from '../../../editor/viewport/overlays.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import type { Cell } from '../../../grid/cell.ts';
import { gridOf } from '../../../grid/grid.ts';
import type { Region } from '../../../grid/region.ts';
import { isByCorners, terrainBrush } from '../../../model/terrain/brush.ts';
import type { TerrainInHand } from '../tools/laying.ts';
import { clickRegion, followPointer } from '../tools/brush.ts';
import { applyTextureAndDensity, plainPaintOn } from '../tools/painted-regions.ts';
import { paintableImages } from '../tools/stroke.ts';
import { groundOf, stretchOf, terrainAt } from './fill.ts';
import { terrainName } from './gaps.ts';
import { terrainOverlay, terrainStroke, type Application } from './stroke.ts';

/** The pointer on the cell whose top left corner is nearest to it. */
function atNearestCorner(editor: Editor, pointer: Pointer): Pointer {
  const middle = gridOf(currentLevel(editor).grid).centre(pointer.cell);
  const { row, col } = pointer.cell;
  const { x, y } = pointer.point;
  return {
    ...pointer,
    cell: { row: row + Number(y >= middle.y), col: col + Number(x >= middle.x) },
  };
}

function freehand(tool: Tool, application: Application, hint: string): Tool {
  const corners = isByCorners(application.brush);
  const how = { ...application, corners };
  const aim = (editor: Editor, pointer: Pointer) =>
    corners ? atNearestCorner(editor, pointer) : pointer;
  const thinned = (editor: Editor, cells: Region) =>
    how.erasing ? cells : applyTextureAndDensity(editor, cells);
  return {
    ...tool,
    hint,
    hover(editor, pointer) {
      const cells = thinned(editor, clickRegion(editor, aim(editor, pointer)));
      return { overlay: terrainOverlay(editor, how, cells) };
    },
    begin(editor, press) {
      const stroke = terrainStroke(editor, how, press.cell, !press.shift);
      const follow = followPointer(editor, aim(editor, press), (draft, cells) =>
        stroke.lay(draft, [plainPaintOn(editor, thinned(editor, cells))]),
      );
      return {
        ...(how.erasing && { label: 'Erase' }),
        move(pointer) {
          follow(aim(editor, pointer));
          return stroke.feedback?.();
        },
        finish: () => stroke.finish(),
      };
    },
  };
}

/** On a tile of the set it replaces a stretch of terrain; elsewhere it covers what is alike. */
function filler(how: Application): (plain: Tool) => Tool {
  const cellsAt = (editor: Editor, cell: Cell) =>
    (terrainAt(editor, how, cell) > 0 ? stretchOf : groundOf)(editor, how, cell);
  const preview = regionPreview(cellsAt);
  return (plain) => ({
    ...plain,
    hint: 'Click to fill a stretch of one terrain, or of empty cells.',
    hover(editor, { cell }) {
      const cells = preview(editor, cell, terrainAt(editor, how, cell));
      return { overlay: regionOverlay(paintableImages(editor, cells)) };
    },
    begin(editor, { cell }) {
      const replacing = terrainAt(editor, how, cell);
      const cells = applyTextureAndDensity(editor, cellsAt(editor, cell));
      const stroke = terrainStroke(editor, replacing > 0 ? { ...how, replacing } : how, cell);
      previewInstead(editor, (draft) => stroke.lay(draft, [plainPaintOn(editor, cells)]));
      return { finish: () => stroke.finish() };
    },
  });
}

/** The eraser paints what the terrain lies on. With the ground itself in hand, it empties cells. */
export function terrainTools(how: Application): ReturnType<TerrainInHand['tools']> {
  const { tiles, terrain, outsides } = how.brush;
  const name = terrainName(tiles.set, terrain);
  const outside = outsides[terrain] ?? null;
  const erasing = outside !== null && {
    ...how,
    brush: terrainBrush(tiles, outside),
    erasing: true,
  };
  const backTo = outside ? ` back to ${terrainName(tiles.set, outside)}` : '';
  return {
    brush: (plain) => freehand(plain, how, `Drag to paint ${name}. Its edges and corners follow.`),
    eraser: (plain) =>
      erasing ? freehand(plain, erasing, `Drag to erase terrain${backTo}. Edges follow.`) : plain,
    fill: filler(how),
  };
}
