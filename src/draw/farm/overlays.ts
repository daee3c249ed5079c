import { isThirstyCrop, reachDepth, tally } from '../../farm/coverage.ts';
import { findForbidden } from '../../farm/forbidden.ts';
import { thingsToClear } from '../../farm/report/clearing.ts';
import { isPlantable, isWaterable, TILE, type Survey } from '../../farm/survey.ts';
import type { Box } from '../../grid/cell.ts';
import { gridOf, type Grid } from '../../grid/grid.ts';
import {
  regionCells,
  regionFromCells,
  regionWhere,
  unite,
  type Region,
} from '../../grid/region.ts';
import type { FarmItem } from '../../model/farm-items.ts';
import { levelBox } from '../../model/lookup.ts';
import type { Color } from '../../model/values.ts';
import { regionBorder, regionPath } from '../regions.ts';
import type { Pen, Surface } from '../surfaces/surface.ts';
import { box, circle } from './icon-shapes.ts';
import { paintArt, tileRect, type Art } from './art.ts';

/** A set of tiles, told apart by a mark or a kind of border as well as by colour. */
export interface OverlayStyle {
  readonly tint?: Color;
  readonly border?: Pen;
  readonly mark?: Art;
}

interface Overlay extends OverlayStyle {
  readonly title: string;
  readonly tiles: (survey: Survey) => Region;
  /** What else the border takes in, so that it does not ring every hole among the tiles. */
  readonly encloses?: (survey: Survey) => Region;
  /** The tiles that take the tint, if not all do. */
  readonly tints?: (survey: Survey) => Region;
}

const NOWHERE = regionFromCells([]);

/** The tiles that pass a test, which is told how many things of a type reach each. */
function byDepth(type: FarmItem['type'], test: (tile: number, depth: number) => boolean) {
  return (survey: Survey): Region => {
    const depth = reachDepth(survey, type);
    return regionWhere(levelBox(survey.level), (row, col) => {
      const index = survey.indexOf(row, col);
      return test(survey.tiles[index]!, depth[index]!);
    });
  };
}

/** The tiles of a sort that at least `least` things of a type reach. */
function reached(type: FarmItem['type'], isOfSort: (tile: number) => boolean, least = 1) {
  const tiles = byDepth(type, (tile, depth) => depth >= least && isOfSort(tile));
  return (survey: Survey): Region =>
    survey.pieces.some(({ item }) => item.type === type) ? tiles(survey) : NOWHERE;
}

function unwatered(isOfSort: (tile: number) => boolean) {
  return byDepth(
    'sprinkler',
    (tile, sprays) => isOfSort(tile) && (sprays === 0 || !isWaterable(tile)),
  );
}

const unguarded = byDepth(
  'scarecrow',
  (tile, guards) => guards === 0 && isPlantable(tile) && (tile & TILE.crop) !== 0,
);

function standing(type: FarmItem['type']) {
  return ({ pieces }: Survey) => regionFromCells(pieces.filter(({ item }) => item.type === type));
}

/** All that things of a type reach or stand on. */
function range(type: FarmItem['type']) {
  const reach = reached(type, () => true);
  return (survey: Survey) => unite(reach(survey), standing(type)(survey));
}

function sprayedScarecrows(survey: Survey): Region {
  const scarecrows = survey.pieces.filter(({ item }) => item.type === 'scarecrow');
  if (scarecrows.length === 0) return NOWHERE;
  const sprays = reachDepth(survey, 'sprinkler');
  return regionFromCells(scarecrows.filter(({ row, col }) => sprays[survey.indexOf(row, col)]));
}

/** Spares a farm without crops the work of finding that none of them is in trouble. */
function ifCrops(tiles: Overlay['tiles']): Overlay['tiles'] {
  return (survey) =>
    survey.pieces.some(({ item }) => item.type === 'plot') ? tiles(survey) : NOWHERE;
}

const isLand = (tile: number) => (tile & TILE.walkable) !== 0;

export const OVERLAYS = {
  watered: {
    title: 'Watered',
    tiles: reached('sprinkler', isWaterable),
    encloses: (survey) => unite(standing('sprinkler')(survey), sprayedScarecrows(survey)),
    // Dark like wet earth: any blue would be taken for a pond. Crops keep their own colours.
    tints: reached('sprinkler', (tile) => isWaterable(tile) && !(tile & TILE.crop)),
    tint: '#4a2a1470',
    border: { color: '#1673d6', width: 0.11 },
    mark: [
      {
        path: 'M19 2c1.5 2 2.2 3 2.2 4a2.2 2.2 0 0 1-4.4 0c0-1 .7-2 2.2-4Z',
        fill: '#9fdcff',
        outline: false,
      },
    ],
  },
  doubled: {
    title: 'Watered twice',
    tiles: reached('sprinkler', isWaterable, 2),
    tint: '#123f9640',
    mark: [{ path: 'M2 14L14 2M10 22L22 10', line: '#9fdcff', width: 1.8 }],
  },
  dryCrops: {
    title: 'Dry crops',
    tiles: ifCrops(unwatered(isThirstyCrop)),
    border: { color: '#d92d20', width: 0.1 },
    mark: [
      { path: circle(18, 6, 4.5), fill: '#d92d20', outline: false },
      { path: 'M15.5 6h5', line: '#ffffff', width: 1.7 },
    ],
  },
  drySoil: {
    title: 'Dry soil',
    tiles: unwatered(isPlantable),
    tint: '#f0731a38',
    mark: [{ path: 'M8.5 8.5l7 7M15.5 8.5l-7 7', line: '#a8480c', width: 1.4 }],
  },
  guarded: {
    title: 'Guarded from crows',
    tiles: reached('scarecrow', isPlantable),
    mark: [{ path: 'M4 5h.1', line: '#7a1f12', width: 2.6 }],
    encloses: range('scarecrow'),
    border: { color: '#7a1f12', width: 0.11, dash: [0.3, 0.2], cap: 'butt' },
  },
  openCrops: {
    title: 'Crops open to crows',
    tiles: ifCrops((survey) => (tally(survey).cropsOpenToCrows > 0 ? unguarded(survey) : NOWHERE)),
    border: { color: '#1f1d1a', width: 0.12 },
    mark: [
      { path: circle(7, 7, 6), fill: '#ffffff', outline: false },
      { path: 'M2.5 6q2.5-2 4.5 2.5q2-4.5 4.5-2.5', line: '#1f1d1a', width: 1.7 },
    ],
  },
  harvested: {
    title: 'Harvested by Junimos',
    tiles: reached('building', isLand),
    border: { color: '#146c2e', width: 0.14 },
    mark: [{ path: 'M2.5 18.5l2.5 3 4.5-6', line: '#146c2e', width: 1.7 }],
  },
  flowers: {
    title: 'In reach of bees',
    tiles: reached('bee-house', isLand),
    encloses: standing('bee-house'),
    tint: '#ffd84d38',
    border: { color: '#8a6400', width: 0.14, dash: [0.01, 0.24] },
  },
  clear: {
    title: 'To clear',
    tiles: (survey) => regionFromCells(thingsToClear(survey)),
    mark: [{ path: 'M4 4l16 16M20 4L4 20', line: '#1f1d1a', width: 1.8 }],
  },
  kept: {
    title: 'Kept in place',
    tiles: ({ pieces }) =>
      regionFromCells(pieces.filter(({ item }) => 'keep' in item && item.keep)),
    mark: [
      { path: 'M17 18v-2.5a2.5 2.5 0 0 1 5 0V18', line: '#1f1d1a', width: 1.5 },
      { path: box(15.5, 17.5, 8, 6), fill: '#ffffff' },
    ],
  },
  forbidden: {
    title: 'Not allowed',
    tiles: (survey) => regionFromCells(findForbidden(survey).flatMap(({ cells }) => cells)),
    tint: '#d92d2040',
    border: { color: '#d92d20', width: 0.1 },
    mark: [
      { path: 'M18 .5l6 10.5H12Z', fill: '#ffd84d' },
      { path: 'M18 4.6v2.6M18 9.2v.1', line: '#1f1d1a', width: 1.3 },
    ],
  },
} satisfies Record<string, Overlay>;

export type OverlayName = keyof typeof OVERLAYS;

/** Back to front. */
export const OVERLAY_NAMES = Object.keys(OVERLAYS).filter(
  (name): name is OverlayName => name in OVERLAYS,
);

/** Below this many pixels a tile, marks would be noise. */
const MARK_SCALE = 7;
/** A border already tells its tiles apart, so the marks of a large area can wait until close up. */
const MANY_MARKS = 1200;

interface Extent {
  readonly tiles: Region;
  /** What the border goes round. */
  readonly outline?: Region;
  readonly tinted?: Region;
}

const extents = new WeakMap<Survey, Map<OverlayName, Extent>>();

/** Worked out once for each survey, since a pan paints them on every frame. */
function extentOf(survey: Survey, name: OverlayName): Extent {
  const known = extents.get(survey) ?? new Map<OverlayName, Extent>();
  extents.set(survey, known);
  if (!known.has(name)) {
    const overlay: Overlay = OVERLAYS[name];
    const tiles = overlay.tiles(survey);
    const outline = overlay.encloses && unite(tiles, overlay.encloses(survey));
    known.set(name, { tiles, outline, tinted: overlay.tints?.(survey) });
  }
  return known.get(name)!;
}

export interface OverlayView {
  readonly surface: Surface;
  readonly area: Box;
  /** Output pixels per tile. */
  readonly scale: number;
}

export function paintTiles(view: OverlayView, grid: Grid, extent: Extent, style: OverlayStyle) {
  const { surface, area, scale } = view;
  const { tiles, outline = tiles, tinted = tiles } = extent;
  if (outline.height === 0) return;
  if (style.tint) surface.fill(regionPath(grid, tinted, area), style.tint);
  if (scale < MARK_SCALE / 2) return;
  if (style.border) surface.stroke(regionBorder(grid, outline, area), style.border);
  if (!style.mark || scale < MARK_SCALE) return;
  const cells = regionCells(tiles, area);
  if (style.border && cells.length > MANY_MARKS) return;
  const rects = cells.map((cell) => tileRect(grid, cell));
  paintArt(surface, style.mark, rects);
}

export function paintOverlays(view: OverlayView, survey: Survey, names: readonly OverlayName[]) {
  const grid = gridOf(survey.level.grid);
  for (const name of names) paintTiles(view, grid, extentOf(survey, name), OVERLAYS[name]);
}
