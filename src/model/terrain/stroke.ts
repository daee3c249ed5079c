import { boxContains, encloseBoxes, growBox, intersectBoxes, type Cell } from '../../grid/cell.ts';
import { shapeOf } from '../../grid/grid.ts';
import { regionCells, regionFromCells, regionHas, unite, type Region } from '../../grid/region.ts';
import type { Tables } from '../lookup.ts';
import type { Picture, Room } from '../records.ts';
import type { TerrainBrush } from './brush.ts';
import { Field, laidAs } from './field.ts';
import { HEX_SLOTS, isCorner, isSixSided } from './labels.ts';
import { cellFacing, sharersOf, slotReach } from './neighbours.ts';
import { Settler, type Bounds, type Gap, type TileChange } from './settle.ts';

/** How many cells a shore may bulge beyond its transitions, to do without a tile that a set lacks. */
const SLACK = 4;
const TOP_LEFT = 7;

export interface TerrainStroke extends Bounds {
  readonly brush: TerrainBrush;
  /** The pictures of the brush's tileset. */
  readonly members: readonly Picture[];
  /** One for the stroke, and one for each mirror image. A road joins cells within each. */
  readonly regions: readonly Region[];
  /** Whether each cell of the regions stands for its top left corner alone. */
  readonly corners?: boolean;
  /** Paints only where this terrain is. */
  readonly replacing?: number;
  /** Clears whole cells of a road too, and leaves alone the tiles that the set does not know. */
  readonly erasing?: boolean;
  /** What earlier parts of the same drag could not lay. This part may complete them. */
  readonly gaps?: readonly Gap[];
}

/** A four-sided road cannot go straight to two of a hex's neighbours, so it goes round by a third. */
function bridged({ brush, erasing, level }: TerrainStroke, region: Region): Region {
  const { grid, kind } = brush.tiles;
  const shape = shapeOf(grid);
  if (shape === 'square' || isSixSided(kind) || brush.manner !== 'road' || erasing) return region;
  const onward = HEX_SLOTS[shape].find(isCorner)!;
  const has = ({ row, col }: Cell) => regionHas(region, row, col);
  const isInside = ({ row, col }: Cell) => boxContains(level, row, col);
  const bridges = regionCells(region, level).flatMap((cell) => {
    const ways = [onward - 1, onward + 1].map((slot) => cellFacing(grid, cell, slot));
    const isCut = has(cellFacing(grid, cell, onward)) && !ways.some(has);
    return isCut ? (ways.find(isInside) ?? []) : [];
  });
  return unite(region, regionFromCells(bridges));
}

function wishFor(settler: Settler, field: Field, stroke: TerrainStroke, region: Region): void {
  const { brush, level, corners, replacing, erasing } = stroke;
  const { tiles, terrain, slots, outsides } = brush;
  const manner = erasing ? 'fill' : brush.manner;
  const isPainted = ({ row, col }: Cell) =>
    regionHas(region, row, col) && boxContains(level, row, col);
  const isMember = (cell: Cell) => {
    const laid = field.at(cell);
    return isPainted(cell) || laid?.lone === terrain || laid?.labels?.includes(terrain);
  };

  for (const cell of regionCells(region, growBox(field.box, corners ? 1 : 0))) {
    if (corners) {
      for (const sharer of sharersOf(tiles, cell, TOP_LEFT)) {
        if (!erasing) settler.cover(sharer.cell);
        settler.wish(sharer.cell, sharer.slot, terrain);
      }
      continue;
    }
    settler.cover(cell);
    for (const slot of slots) {
      if (manner === 'blob') {
        const joins = sharersOf(tiles, cell, slot).every((sharer) => isMember(sharer.cell));
        settler.wish(cell, slot, joins ? terrain : (outsides[terrain] ?? 0));
      } else if (manner === 'road') {
        if (isPainted(cellFacing(tiles.grid, cell, slot))) settler.wish(cell, slot, terrain);
      } else if (replacing === undefined || field.at(cell)?.labels?.[slot] === replacing) {
        settler.wish(cell, slot, terrain);
      }
    }
  }
}

interface StrokePlan {
  readonly changes: TileChange[];
  readonly gaps: Gap[];
}

function fieldRound(game: Tables, room: Room | null, stroke: TerrainStroke, slack: number): Field {
  const { brush, members, regions, level } = stroke;
  const steps = Math.max(1, ...brush.steps.filter(Number.isFinite)) + slack;
  const reach = steps * slotReach(brush.tiles.grid);
  const box = intersectBoxes(growBox(regions.reduce(encloseBoxes, regions[0]!), reach), level);
  return new Field(game, room, box, (tilex) => laidAs(brush, members, tilex));
}

function attempt(stroke: TerrainStroke, field: Field, bank: number | null) {
  const { brush, regions, erasing, gaps: earlier = [] } = stroke;
  const settler = new Settler(brush, field, stroke, bank);
  const isNear = ({ cell }: Gap) =>
    regions.some((region) =>
      boxContains(growBox(region, slotReach(brush.tiles.grid)), cell.row, cell.col),
    );
  for (const { cell, wanted } of earlier.filter(isNear)) {
    const own = field.at(cell)?.labels ?? wanted;
    wanted.forEach((label, slot) => {
      if (label === brush.terrain || label !== own[slot]) settler.wish(cell, slot, label);
    });
  }
  for (const region of regions) wishFor(settler, field, stroke, bridged(stroke, region));
  const { changes, gaps } = settler.settle();

  const isKnown = ({ cell }: { cell: Cell }) =>
    !erasing || brush.terrain === 0 || Boolean(field.at(cell)?.labels);
  const settled = new Set([...changes, ...gaps].map(({ cell }) => field.indexOf(cell)));
  const stands = (gap: Gap) =>
    !isNear(gap) && !(field.holds(gap.cell) && settled.has(field.indexOf(gap.cell)));
  return {
    changes: changes.filter(isKnown),
    gaps: [...earlier.filter(stands), ...gaps.filter(isKnown)],
    crowded: settler.crowded,
  };
}

/**
 * The tiles that a stroke changes in a Room, and the cells for which the set has none. Few sets
 * have tiles where three terrains meet, so there one of them has to run round the stroke as its
 * bank. Each is tried. If none closes nearby, the stroke keeps to itself and leaves gaps.
 */
export function planStroke(game: Tables, room: Room | null, stroke: TerrainStroke): StrokePlan {
  const wide = fieldRound(game, room, stroke, SLACK);
  const plain = attempt(stroke, wide, null);
  if (plain.crowded.size === 0) return plain;
  const banks = [...plain.crowded].filter((label) => label !== stroke.brush.terrain);
  const bestIn = (field: Field, unbanked: StrokePlan) =>
    [unbanked, ...banks.map((bank) => attempt(stroke, field, bank))].toSorted(
      (a, b) => a.gaps.length - b.gaps.length || a.changes.length - b.changes.length,
    )[0]!;
  const best = bestIn(wide, plain);
  if (best.gaps.every((gap) => stroke.gaps?.includes(gap))) return best;
  const narrow = fieldRound(game, room, stroke, 0);
  return bestIn(narrow, attempt(stroke, narrow, null));
}
