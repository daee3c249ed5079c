import type { Rect } from '../../grid/cell.ts';
import { growRect, isNearRect } from '../../grid/rect.ts';
import type { MaterialName } from '../../model/materials.ts';
import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import { groundOf, MATERIAL_ART, paintPatch } from './materials.ts';
import type { Patch, Sheet } from './material.ts';

/** Fills what is seen with a material, edge and all, for a swatch or a legend. */
export function paintMaterialSample(
  sheet: Sheet,
  name: MaterialName,
  own: Color | null = null,
): void {
  const { surface, look, seen } = sheet;
  // A soft material shows one corner of a larger patch, so that its rim leaves room for its middle.
  const more = MATERIAL_ART[name].edge === 'straight' ? 0 : 2;
  const border = [cornersOf({ ...seen, width: seen.width + more, height: seen.height + more })];
  const shape = new Path().polygon(border[0]!);
  const isInside = (x: number, y: number) => isNearRect(growRect(seen, -0.1), x, y, 0);
  const patch: Patch = {
    ...sheet,
    color: groundOf(look, name, own),
    border,
    shape,
    rim: shape,
    softRim: () => shape,
    ownBorder: () => [],
    isNear: () => true,
    isInside,
    hasRoom: isInside,
  };
  surface.clip(new Path().rect(seen), () => {
    paintPatch(name, patch);
    MATERIAL_ART[name][look.form].standing?.(patch);
  });
}

function cornersOf({ x, y, width, height }: Rect) {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}
