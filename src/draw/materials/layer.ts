import { growBox, intersectBoxes } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { regionTouchesBox } from '../../grid/region.ts';
import { tinted } from '../../model/color.ts';
import { levelBox, tilexRegion } from '../../model/lookup.ts';
import { MATERIAL_NAMES, type MaterialName } from '../../model/materials.ts';
import type { Tilex } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { regionPath } from '../regions.ts';
import type { Scene } from '../scene.ts';
import { boundsOf, type Paints } from './bounds.ts';
import { Cover, MATERIAL_REACH } from './cover.ts';
import { groundOf, MATERIAL_ART, paintPatch } from './materials.ts';
import { patchOf } from './patch.ts';

type MaterialTilex = Tilex & { readonly material: MaterialName };

/** The pixels per cell below which a material is plain cells of its colour. */
const MIN_SCALE = 6;

export function hasMaterial(tilex: Tilex): tilex is MaterialTilex {
  return tilex.material !== null && !tilex.item;
}

const rank = ({ material }: MaterialTilex) => MATERIAL_NAMES.indexOf(material);
const isWater = ({ material }: MaterialTilex) =>
  material === 'shallow-water' || material === 'deep-water';
const isGround = (tilex: MaterialTilex) => rank(tilex) < MATERIAL_NAMES.indexOf('shallow-water');

/**
 * Draws the materials that share a Room and a zOrder. `paintGrid` draws the grid lines of that
 * layer, and is called wherever they have to show: never over water, but over a jetty in it.
 */
export function paintMaterials(
  scene: Scene,
  paints: Paints<MaterialTilex>,
  paintGrid: () => void,
): void {
  const { surface, plan, look, scale } = scene;
  const { game, grid, level } = plan;
  const { room } = paints;
  const tilexes = paints.tilexes.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id);
  const box = intersectBoxes(growBox(cellsUnder(grid, scene.seen), 1), growBox(levelBox(level), 2));
  const showing = tilexes.filter((tilex) =>
    regionTouchesBox(tilexRegion(game, tilex), growBox(box, 2)),
  );
  const colorOf = (name: MaterialName, own: Color | null) =>
    tinted(groundOf(look, name, own), room.tint);
  if (scale < MIN_SCALE || showing.length === 0) {
    for (const tilex of showing) {
      surface.fill(
        regionPath(grid, tilexRegion(game, tilex), box, scale),
        colorOf(tilex.material, tilex.color),
      );
    }
    return paintGrid();
  }

  const cover = new Cover(plan, room, tilexes, growBox(box, MATERIAL_REACH));
  const paint = (tilex: MaterialTilex) => {
    const { material } = tilex;
    const place = tilexes.indexOf(tilex);
    const color = colorOf(material, tilex.color);
    const patch = patchOf(scene, box, cover, {
      edge: MATERIAL_ART[material].edge,
      color,
      first: place,
      last: place,
    });
    paintPatch(material, patch);
    return patch;
  };
  /** All the water has one shore, and the deeps and any water of the user's colour lie inside it. */
  const paintWater = () => {
    const [first, last] = [tilexes.findIndex(isWater), tilexes.findLastIndex(isWater)];
    const shore = patchOf(scene, box, cover, {
      edge: 'wavy',
      color: colorOf('shallow-water', null),
      first,
      last,
    });
    const inside = showing.filter(
      (tilex) => isWater(tilex) && (tilex.material === 'deep-water' || tilex.color),
    );
    paintPatch('shallow-water', shore, () => inside.forEach(paint));
  };

  const bounds = boundsOf(plan, { ...paints, tilexes: showing }, box);
  const [grounds, others] = [showing.filter(isGround), showing.filter((tilex) => !isGround(tilex))];
  surface.clip(bounds, () => {
    const patches = grounds.map(paint);
    grounds.forEach(({ material }, at) =>
      MATERIAL_ART[material][look.form].standing?.(patches[at]!),
    );
  });
  paintGrid();
  if (others.length === 0) return;
  surface.clip(bounds, () => {
    if (others.some(isWater)) paintWater();
    for (const tilex of others.filter((each) => !isWater(each))) {
      const { shape } = paint(tilex);
      if (!MATERIAL_ART[tilex.material].hidesGrid) surface.clip(shape, paintGrid);
    }
  });
}
