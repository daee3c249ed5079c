import { useMemo } from 'react';
import type { Cell } from '../../../grid/cell.ts';
import { boxRect, type Grid } from '../../../grid/grid.ts';
import { patternFromBits } from '../../../grid/pattern.ts';
import { boxRegion, placePattern, regionCells } from '../../../grid/region.ts';
import { BLANK_GAME } from '../../../model/blanks.ts';
import { isByCorners, terrainBrush } from '../../../model/terrain/brush.ts';
import { chooseTile, terrainTiles } from '../../../model/terrain/choose.ts';
import { wholeLabels } from '../../../model/terrain/labels.ts';
import { planStroke } from '../../../model/terrain/stroke.ts';
import type { TerrainSet } from '../../../model/tileset.ts';
import { counted } from '../../../model/words.ts';
import type { OpenTileset } from './open-tileset.ts';
import { TileCanvas, type PlacedTile } from './TileCanvas.tsx';

const LEVEL = { row: 0, col: 0, height: 7, width: 11 };

/** Between them these ask for ends, bends, crossings, and outer and inner corners. */
const SAMPLES = {
  fill: ['00000000000', '00111000010', '01111100000', '01111111000', '00110111100', '00000011100'],
  blob: ['00000000000', '01111001010', '01111111000', '01101001110', '01111001110', '00100001110'],
  road: ['00000000000', '01111100010', '01000100000', '01111111110', '00010100010', '00010001110'],
};

/** Separate strokes, since on hexes the cells round a square's corner would all join. */
const HEX_ROADS = [
  { row: 3, col: 1, height: 1, width: 9 },
  { row: 1, col: 3, height: 5, width: 1 },
  { row: 1, col: 7, height: 3, width: 1 },
];

/** Where a cell's tile begins, counted in tiles. */
function placeOf(grid: Grid, cell: Cell): Cell {
  const { x, y } = grid.centre(cell);
  return { row: y / grid.cellHeight - 0.5, col: x / grid.cellWidth - 0.5 };
}

function sampleOf(open: OpenTileset, set: TerrainSet, terrain: number) {
  const tiles = terrainTiles(open.tileset, set, open.grid);
  const brush = terrainBrush(tiles, terrain);
  const corners = isByCorners(brush);
  const isHexRoad = open.grid.kind === 'hex' && brush.manner === 'road';
  const regions = isHexRoad
    ? HEX_ROADS.map(boxRegion)
    : [placePattern(patternFromBits(SAMPLES[brush.manner]), LEVEL)];
  const stroke = { brush, corners, members: open.members, regions };
  const plan = planStroke(BLANK_GAME, null, { ...stroke, level: LEVEL, selection: null });
  const ground = wholeLabels(tiles.kind, brush.outsides[terrain] ?? terrain);
  const under = regionCells(boxRegion(LEVEL)).map((cell) => ({
    cell,
    tile: chooseTile(tiles, ground, cell),
  }));
  const placed = [...under, ...plan.changes].flatMap(({ cell, tile }): PlacedTile[] =>
    tile ? [{ cell: placeOf(open.grid, cell), id: tile.id, pose: tile }] : [],
  );
  return { placed, gaps: plan.gaps.map(({ cell }) => placeOf(open.grid, cell)) };
}

interface Props {
  readonly open: OpenTileset;
  readonly set: TerrainSet;
  readonly terrain: number;
}

/** A small map that the brush itself paints with a terrain. */
export function TerrainPreview({ open, set, terrain }: Props) {
  const { placed, gaps } = useMemo(() => sampleOf(open, set, terrain), [open, set, terrain]);
  const { height, width } = boxRect(open.grid, LEVEL);
  const [rows, cols] = [height / open.grid.cellHeight, width / open.grid.cellWidth];
  return (
    <figure className="terrain-preview" aria-label="Preview">
      <div className="tile-board">
        <TileCanvas {...{ open, rows, cols }} tiles={placed} />
        <svg viewBox={`0 0 ${cols} ${rows}`} preserveAspectRatio="none" aria-hidden>
          <path
            className="gap"
            d={gaps.map((cell) => `M${cell.col} ${cell.row}h1v1h-1z`).join('')}
          />
        </svg>
      </div>
      {gaps.length > 0 && (
        <figcaption className="muted">
          No tile is labelled for the {counted(gaps.length, 'red cell')}.
        </figcaption>
      )}
    </figure>
  );
}
