import { Path } from '../../draw/path.ts';
import { addCellOutline, regionBorder, regionPath } from '../../draw/regions.ts';
import type { Scene } from '../../draw/scene.ts';
import type { Cell } from '../../grid/cell.ts';
import type { Region } from '../../grid/region.ts';
import type { Color } from '../../model/values.ts';
import type { Editor } from '../editor.ts';

/** Draws over the map on every frame, so it should keep to `scene.area`. Never exported. */
export type Overlay = (scene: Scene) => void;

export function setOverlay(editor: Editor, id: string, overlay: Overlay | null): void {
  editor.viewport.overlays.setState({ [id]: overlay });
}

export const ACCENT: Color = '#4f56e0';
export const DANGER: Color = '#d92d20';

/** Tints a region and outlines it. */
export function regionOverlay(
  region: Region,
  color = ACCENT,
  fill: Color | null = `${color}33`,
): Overlay {
  return ({ surface, plan, area, scale }) => {
    if (fill) surface.fill(regionPath(plan.grid, region, area, scale), fill);
    const border = regionBorder(plan.grid, region, area);
    surface.stroke(border, { color, width: (2 * devicePixelRatio) / scale });
  };
}

export function cellOverlay(cell: Cell, color = ACCENT): Overlay {
  return ({ surface, plan, scale }) => {
    const outline = addCellOutline(new Path(), plan.grid, cell);
    surface.stroke(outline, { color: '#ffffff', width: (4 * devicePixelRatio) / scale });
    surface.stroke(outline, { color, width: (2 * devicePixelRatio) / scale });
  };
}
