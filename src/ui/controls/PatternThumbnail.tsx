import { boxRect, corner, gridOf, SQUARE, type Grid } from '../../grid/grid.ts';
import type { Pattern } from '../../grid/pattern.ts';
import { forEachRun, placePattern, regionCells, type Region } from '../../grid/region.ts';

/** In a larger Pattern, hexes are too small to tell from squares. */
const MAX_HEXES = 32 * 32;

function squaresOf(region: Region): string {
  let outline = '';
  forEachRun(region, (row, start, end) => {
    outline += `M${start} ${row}H${end}v1H${start}z`;
  });
  return outline;
}

function hexesOf(grid: Grid, region: Region): string {
  const hexes = regionCells(region).map((cell) => {
    const corners = grid.corners.map((_, index) => corner(grid, cell, index));
    return `M${corners.map(({ x, y }) => `${x} ${y}`).join(' ')}z`;
  });
  return hexes.join('');
}

interface Props {
  readonly pattern: Pattern;
  /** Squares unless stated. */
  readonly grid?: Grid;
}

export function PatternThumbnail({ pattern, grid }: Props) {
  const region = placePattern(pattern, { row: 0, col: 0 });
  const hexes = grid?.kind === 'hex' && pattern.height * pattern.width <= MAX_HEXES ? grid : null;
  const { x, y, width, height } = boxRect(hexes ?? gridOf(SQUARE), region);
  return (
    <svg className="pattern-thumbnail" viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
      <path
        d={hexes ? hexesOf(hexes, region) : squaresOf(region)}
        fill="currentColor"
        shapeRendering={hexes ? undefined : 'crispEdges'}
      />
    </svg>
  );
}
