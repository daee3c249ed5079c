import { INTERIORS } from '../../../farm/interiors/rooms.ts';
import { boxContains, growBox, type Box, type Cell } from '../../../grid/cell.ts';
import { boxRegion, regionCells, regionWhere } from '../../../grid/region.ts';
import { faded } from '../../../model/color.ts';
import type { MaterialName } from '../../../model/materials.ts';
import type { Color } from '../../../model/values.ts';
import { LOOK_TABLE } from '../../looks/looks.ts';
import { SHADE } from '../../materials/marks.ts';
import { fillWithMaterial } from '../../materials/materials.ts';
import { Path } from '../../path.ts';
import { regionBorder, regionPath } from '../../regions.ts';
import type { Scene } from '../../scene.ts';
import { tileRect, type Art } from '../art.ts';
import { window } from '../pictures/building-parts.ts';
import { darker, WOOD } from '../pictures/parts.ts';
import { floorBox, ROOM_STYLES, troughArt, wallArt, type RoomName } from '../pictures/rooms.ts';
import { PALETTES } from '../seasons.ts';
import { paintSprite, spriteOf } from '../sprites.ts';
import type { CellTest, Land } from './land.ts';

const OUTSIDE = '#2b2428';
const BED_SOIL = '#c79a64';
/** In tiles: how far up the back wall shows. */
const WALL_HEIGHT = 3;

/** Draws a room as if its front wall and its roof were taken off. */
export function paintIndoors(
  scene: Scene,
  land: Land,
  name: RoomName,
  paintGrid: () => void,
): void {
  const { surface, plan } = scene;
  const { grid, level } = plan;
  const style = ROOM_STYLES[name];
  const origin = level.farm?.origin ?? { row: 0, col: 0 };
  const within =
    (box?: Box): CellTest =>
    (row, col) =>
      !!box && boxContains(box, row - origin.row, col - origin.col);
  const floor = floorBox(name);
  const isOpen: CellTest = (row, col) =>
    plan.contains(row, col) && land.groundAt(row, col) !== 'blocked';
  const isFloor: CellTest = (row, col) => isOpen(row, col) || within(floor)(row, col);
  const isWall = within({ ...floor, row: floor.row - WALL_HEIGHT, height: WALL_HEIGHT });
  const isTrough = within(name === 'greenhouse' ? undefined : INTERIORS[name].trough);

  const near = growBox(land.box, 1);
  const shapeOf = (test: CellTest) => regionPath(grid, regionWhere(near, test), near);
  const frame = (test: CellTest, color: Color, width: number) => {
    const rim = regionBorder(grid, regionWhere(growBox(near, 1), test), near);
    surface.stroke(rim, { color: darker(color, 0.55), width: width + 0.1, cap: 'square' });
    surface.stroke(rim, { color, width, cap: 'square' });
  };
  // The texture is washed over, so that what stands on it and the grid are what the eye finds.
  const lay = (test: CellTest, material: MaterialName, color: Color) => {
    fillWithMaterial({ ...scene, look: LOOK_TABLE.painted }, material, shapeOf(test), { color });
    surface.fill(shapeOf(test), faded(color, 0.45));
  };
  const put = (cell: Cell, key: string, make: () => Art) =>
    paintSprite(scene, spriteOf(`${name} ${key}`, make), tileRect(grid, cell));

  lay(isFloor, ...style.floor);
  lay(land.is('soil'), 'dirt', BED_SOIL);
  lay(land.is('water'), 'shallow-water', PALETTES.summer.water);
  // A farm's grid is too faint to be told from the joints of a floor, unless it is drawn twice.
  paintGrid();
  paintGrid();
  frame(land.is('soil'), WOOD, 0.08);
  surface.fill(
    shapeOf((row, col) => !isFloor(row, col)),
    OUTSIDE,
  );

  const cells = regionCells(boxRegion(land.box));
  const shade = new Path();
  for (const cell of cells.filter(({ row, col }) => isWall(row, col) && !isOpen(row, col))) {
    const course = floor.row + origin.row - cell.row;
    put(cell, `wall ${course}`, () => wallArt(style, course));
    const hasWindow =
      style.build === 'boards' && course === 2 && (cell.col - origin.col - floor.col) % 4 === 1;
    if (hasWindow) put(cell, 'window', () => window(3, 2, 18, 18));
    if (course === 1)
      shade.rect({ ...tileRect(grid, { ...cell, row: cell.row + 1 }), height: 0.22 });
  }
  surface.fill(shade, faded(SHADE, 0.22));
  frame((row, col) => isFloor(row, col) || isWall(row, col), darker(style.wall, 0.2), 0.18);
  for (const cell of cells.filter(({ row, col }) => isFloor(row, col) && !isOpen(row, col))) {
    if (isTrough(cell.row, cell.col)) put(cell, 'trough', () => troughArt(name === 'slime-hutch'));
    else put(cell, 'clutter', () => style.clutter);
  }
}
