import { growBox, intersectBoxes, type Box } from '../../grid/cell.ts';
import { boxRect, cellsUnder } from '../../grid/grid.ts';
import { growRect, intersectRects, rectRound } from '../../grid/rect.ts';
import {
  clipRegion,
  forEachRun,
  regionHas,
  regionTouchesBox,
  regionWhere,
  uniteAll,
} from '../../grid/region.ts';
import { tinted } from '../../model/color.ts';
import { levelBox, tilexRegion } from '../../model/lookup.ts';
import { MATERIAL_NAMES, type MaterialName } from '../../model/materials.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { outlineOf } from '../../plan/outline/outline.ts';
import { Path } from '../path.ts';
import { regionPath } from '../regions.ts';
import type { Scene } from '../scene.ts';
import { borderOf } from './border.ts';
import { clearingsIn } from './clearings.ts';
import { Cover, homeOf, MATERIAL_REACH } from './cover.ts';
import type { Patch } from './material.ts';
import { groundOf, MATERIAL_ART, paintPatch } from './materials.ts';

export type MaterialTilex = Tilex & { readonly material: MaterialName };

/** The pixels per cell below which a material is plain cells of its colour. */
const MIN_SCALE = 4;
/** How far a border may lie outside its cells, in map units. */
const STRAY = 0.55;
const NOTHING = { x: 0, y: 0, width: 0, height: 0 };

export function hasMaterial(tilex: Tilex): tilex is MaterialTilex {
  return tilex.material !== null && !tilex.item;
}

/**
 * Draws the materials that share a Room and a zOrder. `paintGrid` draws the grid lines of that
 * layer, and is called wherever they have to show: never over water, but over a jetty in it.
 */
export function paintMaterials(
  scene: Scene,
  room: Room,
  unordered: readonly MaterialTilex[],
  paintGrid: () => void,
): void {
  const { surface, plan, look, scale } = scene;
  const rank = ({ material }: MaterialTilex) => MATERIAL_NAMES.indexOf(material);
  const tilexes = unordered.toSorted((a, b) => rank(a) - rank(b) || a.id - b.id);
  const box = intersectBoxes(
    growBox(cellsUnder(plan.grid, scene.seen), 1),
    growBox(levelBox(plan.level), 2),
  );
  const showing = tilexes.filter((tilex) =>
    regionTouchesBox(tilexRegion(plan.game, tilex), growBox(box, 2)),
  );
  if (scale < MIN_SCALE || showing.length === 0) {
    for (const tilex of showing) {
      const cells = regionPath(plan.grid, tilexRegion(plan.game, tilex), box, scale);
      surface.fill(cells, tinted(groundOf(look, tilex.material, tilex.color), room.tint));
    }
    return paintGrid();
  }

  const cover = new Cover(plan, room, tilexes, growBox(box, MATERIAL_REACH));
  const patchFor = (
    name: MaterialName,
    members: readonly MaterialTilex[],
    own = members[0]!.color,
  ) =>
    patchOf(scene, box, cover, {
      name,
      color: tinted(groundOf(look, name, own), room.tint),
      places: members.map((member) => tilexes.indexOf(member)),
    });
  const paint = (tilex: MaterialTilex) => {
    const patch = patchFor(tilex.material, [tilex]);
    paintPatch(tilex.material, patch);
    return patch;
  };
  const isWater = ({ material }: MaterialTilex) => material.endsWith('-water');
  /** All the water has one shore, and the deeps lie inside it. */
  const paintWater = (first: MaterialTilex) => {
    const isShallow = first.material === 'shallow-water';
    const others = showing.filter((tilex) => isWater(tilex) && !(isShallow && tilex === first));
    const whole = patchFor(
      'shallow-water',
      tilexes.filter(isWater),
      isShallow ? first.color : null,
    );
    paintPatch('shallow-water', whole, () => others.forEach(paint));
  };

  const bounds = boundsOf(scene, room, showing, box);
  const beneathGrid = showing.filter(
    (tilex) => rank(tilex) < MATERIAL_NAMES.indexOf('shallow-water'),
  ).length;
  surface.clip(bounds, () => {
    const patches = showing.slice(0, beneathGrid).map(paint);
    patches.forEach((patch, at) =>
      MATERIAL_ART[showing[at]!.material][look.form].standing?.(patch),
    );
  });
  paintGrid();
  surface.clip(bounds, () => {
    for (const tilex of showing.slice(beneathGrid)) {
      if (tilex === showing.find(isWater)) paintWater(tilex);
      if (isWater(tilex)) continue;
      const { shape } = paint(tilex);
      if (!MATERIAL_ART[tilex.material].hidesGrid) surface.clip(shape, paintGrid);
    }
  });
}

/**
 * A Room's materials stop at its walls, and an area's at the walls of any Room and at the edge of the
 * Level. Where one was painted beyond those walls all the same, it shows.
 */
export function boundsOf({ plan }: Scene, room: Room, tilexes: readonly Tilex[], box: Box): Path {
  const { game, grid, level } = plan;
  const outline = outlineOf(plan, box);
  const path = new Path();
  const whole = boxRect(grid, levelBox(level));
  if (room.kind === 'area') {
    path.rect(whole);
    for (const ring of outline.ground) path.polygon(ring.toReversed());
  } else for (const ring of outline.floors.get(room.id) ?? []) path.polygon(ring);
  const isHome = homeOf(plan, room);
  const cells = uniteAll(
    tilexes.map((tilex) => clipRegion(tilexRegion(game, tilex), growBox(box, 1))),
  );
  const strays = regionWhere(cells, (row, col) => regionHas(cells, row, col) && !isHome(row, col));
  forEachRun(strays, (row, col, end) => {
    const around = growRect(boxRect(grid, { row, col, height: 1, width: end - col }), STRAY);
    path.rect(intersectRects(around, whole) ?? NOTHING);
  });
  return path;
}

function patchOf(
  { surface, plan, look, seen, scale }: Scene,
  box: Box,
  cover: Cover,
  { name, color, places }: { name: MaterialName; color: Patch['color']; places: readonly number[] },
): Patch {
  const { grid } = plan;
  const pitch = Math.min(grid.pitch.x, grid.pitch.y);
  const [first, last] = [places[0]!, places.at(-1)!];
  const isOwn = (place: number) => place >= first && place <= last;
  const has = (row: number, col: number) => cover.lies(row, col, first, last);
  const border = borderOf(grid, growBox(box, 1), has, MATERIAL_ART[name].edge, scale);
  const shape = new Path();
  for (const loop of border) shape.polygon(loop);
  const distances = cover.distancesTo(isOwn);
  const isInside = (x: number, y: number) => {
    const { row, col } = grid.cellAt({ x, y });
    return isOwn(cover.at(row, col));
  };
  let isCleared: ReturnType<typeof clearingsIn> | undefined;
  return {
    surface,
    look,
    scale,
    color,
    border,
    shape,
    seen:
      (border.length > 0 && intersectRects(seen, growRect(rectRound(border.flat()), 1))) || NOTHING,
    isNear: (x, y, reach) => distances(grid.cellAt({ x, y })) <= Math.ceil((reach + STRAY) / pitch),
    isInside,
    ownBorder: () =>
      borderOf(grid, growBox(box, 1), (row, col) => isOwn(cover.at(row, col)), 'wavy', scale),
    hasRoom: (x, y) =>
      isInside(x, y) && !(isCleared ??= clearingsIn(plan, growBox(box, 2)))({ x, y }),
  };
}
