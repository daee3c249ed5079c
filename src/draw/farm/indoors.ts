import { INTERIORS } from '../../farm/interiors/rooms.ts';
import type { InteriorName } from '../../farm/maps/names.ts';
import { boxContains, sameCell, type Box, type Cell } from '../../grid/cell.ts';
import { clipRegion, regionCells, type Region } from '../../grid/region.ts';
import type { Ground } from '../../model/farm-items.ts';
import type { Color } from '../../model/values.ts';
import { regionPath } from '../regions.ts';
import type { Scene } from '../scene.ts';
import { paintArt, tileRect, type Art } from './art.ts';

const DARK = '#2e2622';
const TILE = 'M0 0h24v24H0Z';

const flat = (path: string, fill: Color) => ({ path, fill, outline: false }) as const;
const lines = (path: string, line: Color, width = 0.8) => ({ path, line, width });

/** A finish has a few tiles, which take turns so that no pattern stands out. */
interface Finish {
  readonly color: Color;
  readonly tiles: readonly Art[];
}

const PLANKS: Finish = {
  color: '#d9ac72',
  tiles: ['M7 0v8M18 16v8', 'M14 8v8', 'M20 0v8M5 16v8'].map((joints) => [
    lines(`M0 8h24M0 16h24${joints}`, '#c4955b'),
  ]),
};
const STRAW: Finish = {
  color: '#d8b877',
  tiles: ['M4 7l5-2M14 18l6 1', 'M15 5l4 4M5 17l3-4M7 19l5-1', 'M10 11l6-1'].map((stalks) => [
    lines(stalks, '#efd896', 1.1),
  ]),
};
const FLAGS: Finish = {
  color: '#b9b3a6',
  tiles: ['M9 0v12M17 12v12', 'M15 0v12M6 12v12'].map((joints) => [
    lines(`M0 12h24${joints}`, '#a39d90'),
  ]),
};
const EARTH: Finish = {
  color: '#a98c6a',
  tiles: ['M6 7h1M17 16h.1', 'M15 6h.1M8 18h1', 'M12 13h.1'].map((grit) => [
    lines(grit, '#917657', 2),
  ]),
};

const boards = (color: Color, joint: Color): Finish => ({
  color,
  tiles: [[lines('M4 0v24M12 0v24M20 0v24', joint)]],
});
const MASONRY: Finish = {
  color: '#77736f',
  tiles: [[lines('M0 4h24M0 12h24M0 20h24M6 4v8M18 12v8M18 0v4M18 20v4', '#5f5b58')]],
};
const ROCK: Finish = {
  color: '#66564a',
  tiles: ['M3 9l6-4 7 3M12 19l8-3', 'M4 17l5-5 6 2M15 5l5 2'].map((cracks) => [
    lines(cracks, '#54463c', 1.2),
  ]),
};

const TROUGH: Art = [
  flat('M0 7h24v16H0Z', '#6b4527'),
  flat('M1.5 9h21v9h-21Z', '#e9cb62'),
  lines('M4 15l4-4M10 16l3-5M16 11l4 4', '#bf9c35', 1),
];
const WATER_TROUGH: Art = [flat('M2 0h20v24H2Z', '#8d8a86'), flat('M5 2h14v20H5Z', '#74b9e0')];
const BALE: Art = [
  flat('M1 2h22v21H1Z', '#a98a38'),
  flat('M1 2h22v15H1Z', '#c9a94c'),
  lines('M7 2.5v20M17 2.5v20', '#7d6226', 1),
];
const STEPS: Art = [flat(TILE, '#9b8f7f'), flat('M0 8h24v4H0ZM0 20h24v4H0Z', '#766b5d')];
const WAY_OUT: Art = [lines('M7 10l5 5 5-5', '#6b4527', 2)];
const WAY_UP: Art = [lines('M7 7l5-5 5 5', '#ffffff', 2)];

interface Style {
  readonly floor: Finish;
  readonly wall: Finish;
  /** The first and the last row in which the back wall is seen from the front. */
  readonly wallRows: readonly [number, number];
}

const ANIMAL_HOUSE: Style = { floor: STRAW, wall: boards('#9c5a3c', '#84492f'), wallRows: [1, 3] };
const SHED: Style = { floor: PLANKS, wall: boards('#a9774a', '#92643b'), wallRows: [1, 3] };
const STYLES: Partial<Record<InteriorName, Style>> = {
  shed: SHED,
  'big-shed': SHED,
  'slime-hutch': { floor: FLAGS, wall: MASONRY, wallRows: [1, 3] },
  cellar: { floor: FLAGS, wall: MASONRY, wallRows: [3, 6] },
  'farm-cave': { floor: EARTH, wall: ROCK, wallRows: [2, 4] },
};

function paintFinish({ surface, plan }: Scene, { tiles }: Finish, cells: readonly Cell[]): void {
  tiles.forEach((art, turn) => {
    const own = cells.filter(
      ({ row, col }) => (col + row * row + (col >> 2)) % tiles.length === turn,
    );
    paintArt(
      surface,
      art,
      own.map((cell) => tileRect(plan.grid, cell)),
    );
  });
}

/**
 * Draws one ground of a room as its floor or its walls. A tile's look depends only on its place.
 * Returns false for a ground that looks the same as out of doors.
 */
export function paintIndoors(
  scene: Scene,
  name: InteriorName,
  ground: Ground,
  region: Region,
  area: Box,
): boolean {
  const { surface, plan, scale } = scene;
  const { grid, level } = plan;
  const { floor, wall, wallRows } = STYLES[name] ?? ANIMAL_HOUSE;
  const { entry, trough } = INTERIORS[name];
  const cells = regionCells(region, area);
  const fill = (box: Box, color: Color) =>
    surface.fill(regionPath(grid, clipRegion(region, box), area, scale), color);
  const put = (art: Art, isThere: (cell: Cell) => boolean) =>
    paintArt(
      surface,
      art,
      cells.filter(isThere).map((cell) => tileRect(grid, cell)),
    );

  if (ground === 'firm' || ground === 'walkway') {
    const isStairs = ground === 'walkway' && name === 'cellar';
    fill(region, floor.color);
    if (isStairs) put(STEPS, () => true);
    else paintFinish(scene, floor, cells);
    put(isStairs ? WAY_UP : WAY_OUT, (cell) => sameCell(cell, entry));
    return true;
  }
  if (ground !== 'blocked') return false;

  const [top, bottom] = wallRows;
  const face = { row: top, col: 1, height: bottom - top + 1, width: level.width - 2 };
  const below = { ...face, row: bottom + 1, height: level.height - bottom - 2 };
  const within = (box?: Box) => (cell: Cell) =>
    box !== undefined && boxContains(box, cell.row, cell.col);
  fill(region, DARK);
  fill(face, wall.color);
  paintFinish(scene, wall, cells.filter(within(face)));
  if (floor === STRAW) put(BALE, within(below));
  put(floor === STRAW ? TROUGH : WATER_TROUGH, within(trough));
  return true;
}
