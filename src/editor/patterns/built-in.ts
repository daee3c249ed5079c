import type { Cell } from '../../grid/cell.ts';
import type { Grid } from '../../grid/grid.ts';
import { moveRegion, shiftMotion } from '../../grid/motion.ts';
import { patternWhere, type Pattern } from '../../grid/pattern.ts';
import { regionWhere, type Region } from '../../grid/region.ts';
import {
  BUILT_IN_SHAPES,
  BUILT_IN_TEXTURES,
  type NamedPattern,
} from '../../model/named-patterns.ts';

/** Says which hexes are ones, by their three cube coordinates, which add up to zero. */
type HexRule = (q: number, r: number, s: number) => boolean;

const CORNER: Cell = { row: 0, col: 0 };

/** The steps from the middle hex. */
const ring = (...cube: number[]) => Math.max(...cube.map(Math.abs));
const isOnAxis: HexRule = (q, r, s) => q * r * s === 0;

const HEX_SHAPES: Readonly<Record<string, HexRule>> = {
  Flower: (...cube) => ring(...cube) <= 1,
  Ring: (...cube) => ring(...cube) === 2,
  Diamond: (q, _, s) => ring(q, s) <= 1,
  Triangle: (...cube) => Math.max(...cube) <= 1,
  Disc: (...cube) => ring(...cube) <= 2,
  Hourglass: (q, r, s) => ring(q, r, s) <= 3 && q * s >= 0,
  Snowflake: (...cube) => ring(...cube) <= 3 && isOnAxis(...cube),
  Horseshoe: (q, r, s) => ring(q, r, s) === 2 && r > -2,
  Star: (...cube) => Math.max(...cube) <= 2 || Math.min(...cube) >= -2,
  Cloister: (...cube) => [2, 3].includes(ring(...cube)),
  Towers: (...cube) => ring(...cube) <= 2 || (ring(...cube) === 3 && isOnAxis(...cube)),
  Pillars: (...cube) => ring(...cube) <= 3 && !(ring(...cube) === 2 && isOnAxis(...cube)),
};

/** Each with the rows and columns after which it repeats. */
const HEX_TEXTURES: Readonly<Record<string, readonly [side: number, HexRule]>> = {
  Checks: [6, (q, r) => (q - r) % 3 === 0],
  Honeycomb: [6, (q, r) => (q - r) % 3 !== 0],
  Stripes: [4, (_, r) => r % 2 === 0],
  Diagonals: [4, (_q, _r, s) => s % 2 === 0],
  Dots: [4, (q, r) => q % 2 === 0 && r % 2 === 0],
  Lattice: [6, (q, r) => q % 3 === 0 || r % 3 === 0],
};

/** A Pattern has no place, so on hexes it holds the cells as they would lie in the top left corner. */
export function patternOfRegion(grid: Grid, region: Region): Pattern {
  const { height, width, rows } = moveRegion(region, shiftMotion(grid, region, CORNER));
  return { height, width, rows };
}

interface BuiltIn {
  readonly shapes: readonly NamedPattern[];
  readonly textures: readonly NamedPattern[];
}

function hexPatterns(grid: Grid): BuiltIn {
  const onCells = (rule: HexRule) => (row: number, col: number) => {
    const { q, r } = grid.toLattice({ row, col });
    return rule(q, r, -q - r);
  };
  const around = { row: -5, col: -5, height: 11, width: 11 };
  return {
    shapes: Object.entries(HEX_SHAPES).map(([name, rule]) => ({
      name,
      pattern: patternOfRegion(grid, regionWhere(around, onCells(rule))),
    })),
    textures: Object.entries(HEX_TEXTURES).map(([name, [side, rule]]) => ({
      name,
      pattern: patternWhere(side, side, onCells(rule)),
    })),
  };
}

const SQUARE_PATTERNS: BuiltIn = { shapes: BUILT_IN_SHAPES, textures: BUILT_IN_TEXTURES };
const byGrid = new WeakMap<Grid, BuiltIn>();

/** A figure drawn for squares is lopsided on hexes, so those have a set of their own. */
export function builtInPatterns(grid: Grid): BuiltIn {
  if (grid.kind === 'square') return SQUARE_PATTERNS;
  if (!byGrid.has(grid)) byGrid.set(grid, hexPatterns(grid));
  return byGrid.get(grid)!;
}

export function firstStamp(grid: Grid): Pattern {
  return builtInPatterns(grid).shapes[0]!.pattern;
}
