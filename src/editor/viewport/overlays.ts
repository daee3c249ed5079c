import type { Scene } from '../../draw/scene.ts';
import type { Cell, Point } from '../../grid/cell.ts';
import type { Region } from '../../grid/region.ts';
import type { Color } from '../../model/values.ts';
import type { Editor } from '../editor.ts';

/** A `thin` line and a `dashed` one keep their width on the screen. A `wall` is as thick as one. */
export type LineStyle = 'thin' | 'dashed' | 'wall';

/** What lies over the map, in map units. The stage makes Konva nodes of it. It is never exported. */
export type Overlay =
  | { readonly kind: 'cell'; readonly cell: Cell; readonly color: Color }
  | {
      readonly kind: 'region';
      readonly region: Region;
      readonly color: Color;
      readonly fill: Color | null;
    }
  | {
      readonly kind: 'lines';
      readonly lines: readonly (readonly Point[])[];
      readonly color: Color;
      readonly style: LineStyle;
    }
  | { readonly kind: 'ruler'; readonly from: Point; readonly to: Point; readonly text: string }
  | { readonly kind: 'art'; readonly paint: (scene: Scene) => void }
  | { readonly kind: 'stack'; readonly parts: readonly Overlay[] };

export function setOverlay(editor: Editor, id: string, overlay: Overlay | null): void {
  editor.viewport.overlays.setState({ [id]: overlay });
}

export const ACCENT: Color = '#4f56e0';
export const DANGER: Color = '#d92d20';

/** The cursor: one cell, outlined so that it shows on any ground. */
export function cellOverlay(cell: Cell, color = ACCENT): Overlay {
  return { kind: 'cell', cell, color };
}

/** Tints a region and outlines it. */
export function regionOverlay(
  region: Region,
  color = ACCENT,
  fill: Color | null = `${color}33`,
): Overlay {
  return { kind: 'region', region, color, fill };
}

export function linesOverlay(
  lines: readonly (readonly Point[])[],
  style: LineStyle = 'thin',
  color = ACCENT,
): Overlay {
  return { kind: 'lines', lines, style, color };
}

/**
 * A picture by the painter's own code, such as the thing that a click would place. It is painted
 * for every frame of a pan, so it should keep to `scene.area`.
 */
export function artOverlay(paint: (scene: Scene) => void): Overlay {
  return { kind: 'art', paint };
}

/** Several overlays, from back to front. */
export function stacked(parts: readonly Overlay[]): Overlay {
  return { kind: 'stack', parts };
}
