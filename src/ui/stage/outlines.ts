// A region may have a million cells, so its outline is traced for the part in view as it is drawn.
import { placement } from '../../draw/matrix.ts';
import type { Path } from '../../draw/path.ts';
import { regionBorder, regionPath } from '../../draw/regions.ts';
import type { Scene } from '../../draw/scene.ts';
import { ACCENT, type Overlay } from '../../editor/viewport/overlays.ts';
import type { Region } from '../../grid/region.ts';
import type { Color } from '../../model/values.ts';

/** A width in CSS pixels, as map units. */
const screenPixels = (count: number, { scale }: Scene) => (count * devicePixelRatio) / scale;

/** Lines of one pixel, side by side. Without a GPU, one wider line takes several times as long. */
function strokeOutline({ surface, scale }: Scene, path: Path, color: Color): void {
  const count = Math.round(2 * devicePixelRatio);
  for (let line = 0; line < count; line++) {
    const shift = (line - (count - 1) / 2) / scale;
    surface.group({ matrix: placement({ x: shift, y: shift }) }, () =>
      surface.stroke(path, { color, width: 0.999 / scale, cap: 'square' }),
    );
  }
}

export function paintRegion(scene: Scene, overlay: Extract<Overlay, { kind: 'region' }>): void {
  const { surface, plan, area, scale } = scene;
  const { region, color, fill } = overlay;
  if (fill) surface.fill(regionPath(plan.grid, region, area, scale), fill);
  strokeOutline(scene, regionBorder(plan.grid, region, area), color);
}

export function paintSelection(scene: Scene, selection: Region): void {
  const { surface, plan, area, scale } = scene;
  const border = regionBorder(plan.grid, selection, area);
  surface.fill(regionPath(plan.grid, selection, area, scale), `${ACCENT}24`);
  surface.stroke(border, { color: '#ffffff', width: screenPixels(3.5, scene), cap: 'square' });
  const dash = [screenPixels(5, scene), screenPixels(4, scene)];
  surface.stroke(border, { color: ACCENT, width: screenPixels(2, scene), cap: 'butt', dash });
}
