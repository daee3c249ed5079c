import { entryOf } from '../../farm/catalogue/catalogue.ts';
import { isFlat, isPiece, type Piece } from '../../farm/pieces.ts';
import { growBox, type Box, type Cell, type Rect } from '../../grid/cell.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { regionCells } from '../../grid/region.ts';
import { farmItemLabel, isSpread, type FarmItem } from '../../model/farm-items.ts';
import { itemRect } from '../../model/item-frame.ts';
import { tilexRegion } from '../../model/lookup.ts';
import type { Tilex } from '../../model/records.ts';
import { hash } from '../materials/noise.ts';
import type { Scene } from '../scene.ts';
import type { Stamp } from '../surfaces/surface.ts';
import { tileRect } from './art.ts';
import { cellKey, paintBeds, type Spread } from './beds.ts';
import { FARM_REACH } from './loader.ts';
import { paintName } from './names.ts';
import { fenceArt } from './pictures/fences.ts';
import { seasonOf } from './seasons.ts';
import { artOf, naturalSize, paintSprite, spriteOf } from './sprites.ts';

/** How many drawings there are of each tree, stone or tuft. */
const SEEDS = 3;
const VARIED = new Set<FarmItem['type']>(['tree', 'debris', 'grass', 'path']);
/** These are drawn over trees and roofs, so that no part of a plan is ever hidden. */
const NEVER_HIDDEN = new Set<FarmItem['type']>(['sprinkler', 'scarecrow', 'bee-house', 'object']);

interface Figure {
  readonly sprite: Stamp;
  readonly tile: Rect;
  readonly tier: number;
  /** Within a tier, what stands further down is in front. */
  readonly foot: number;
}

function tierOf({ item, name }: Piece): number {
  if (item.type === 'path' || (item.type === 'plot' && !item.crop)) return 0;
  if (item.type === 'object' && entryOf(item, name)?.id === 'rug') return 1;
  return NEVER_HIDDEN.has(item.type) ? 3 : 2;
}

/** Gives a piece's sprite on any of its cells. */
function spritesOf({ plan }: Scene, piece: Piece): (cell: Cell) => Stamp {
  const { item, name } = piece;
  const setting = {
    season: seasonOf(plan.level),
    name,
    tiles: item.type === 'tree' ? piece.width : 1,
  };
  const key = JSON.stringify([item, setting]);
  // The user's colour for a plot is that of its soil.
  const paints = item.type === 'plot' ? {} : piece;
  const sprites: Stamp[] = [];
  return ({ row, col }) => {
    const seed = VARIED.has(item.type) ? Math.floor(hash(col, row, 11) * SEEDS) : 0;
    sprites[seed] ??= spriteOf(key + seed, () => artOf(item, { ...setting, seed }), paints);
    return sprites[seed];
  };
}

function wholeFigure(scene: Scene, piece: Piece): Figure {
  const rect = itemRect(scene.plan.grid, piece);
  const size = naturalSize(piece);
  const tile = { ...rect, width: rect.width / size.width, height: rect.height / size.height };
  const sprite = spritesOf(scene, piece)(piece);
  return { sprite, tile, tier: tierOf(piece), foot: rect.y + rect.height };
}

function tileFigures(
  scene: Scene,
  { piece, cells }: Spread,
  spriteAt: (cell: Cell) => Stamp,
): Figure[] {
  const tier = tierOf(piece);
  // On one row, crops and grass are behind what stands among them.
  const depth = isFlat(piece.item) ? 0.9 : 1;
  const straying = piece.item.type === 'grass' || piece.item.type === 'debris' ? 0.24 : 0;
  return cells.map((cell) => {
    const tile = tileRect(scene.plan.grid, cell);
    const stray = (salt: number) => (hash(cell.col, cell.row, salt) - 0.5) * straying;
    const place = straying ? { ...tile, x: tile.x + stray(13), y: tile.y + stray(14) } : tile;
    return { sprite: spriteAt(cell), tile: place, tier, foot: tile.y + depth * tile.height };
  });
}

function fenceFigures(scene: Scene, fences: readonly Spread[]): Figure[] {
  const posts = new Set(
    fences.flatMap(({ cells }) => cells.map(({ row, col }) => cellKey(row, col))),
  );
  const isSnowy = seasonOf(scene.plan.level) === 'winter';
  return fences.flatMap((fence) => {
    const { item } = fence.piece;
    if (item.type !== 'fence') return [];
    return tileFigures(scene, fence, ({ row, col }) => {
      const has = (down: number, right: number) => posts.has(cellKey(row + down, col + right));
      const joins = { left: has(0, -1), right: has(0, 1), up: has(-1, 0), down: has(1, 0) };
      const key = `${item.kind} fence ${Object.values(joins).join()} ${isSnowy}`;
      return spriteOf(key, () => fenceArt(item.kind, joins, isSnowy), fence.piece);
    });
  });
}

/** A building's picture says what it is, so only a name that says more is written on it. */
function hasOwnName({ item, name }: Piece): boolean {
  if (item.type !== 'building' || !name) return false;
  return !name
    .toLowerCase()
    .endsWith(farmItemLabel({ type: 'building', kind: item.kind }).toLowerCase());
}

function spreadOf({ plan }: Scene, piece: Piece, near: Box): Spread {
  const cells = isSpread(piece.item) ? regionCells(tilexRegion(plan.game, piece), near) : [piece];
  return { piece, cells };
}

/** Draws farm items together: the flat ones first, and then what stands, from the back. */
export function paintPieces(scene: Scene, tilexes: readonly Tilex[]): void {
  const pieces = tilexes.filter(isPiece);
  const near = growBox(cellsUnder(scene.plan.grid, scene.seen), FARM_REACH.item);
  const isTiled = ({ item }: Piece) => isSpread(item) || item.type === 'fence';
  const spreads = pieces.filter(isTiled).map((piece) => spreadOf(scene, piece, near));
  const isFence = ({ piece }: Spread) => piece.item.type === 'fence';
  paintBeds(scene, spreads);
  const figures = [
    ...spreads
      .filter((spread) => !isFence(spread))
      .flatMap((spread) => tileFigures(scene, spread, spritesOf(scene, spread.piece))),
    ...fenceFigures(scene, spreads.filter(isFence)),
    ...pieces.filter((piece) => !isTiled(piece)).map((piece) => wholeFigure(scene, piece)),
  ];
  figures.sort((a, b) => a.tier - b.tier || a.foot - b.foot || a.tile.x - b.tile.x);
  for (const { sprite, tile } of figures) paintSprite(scene, sprite, tile);
  for (const piece of pieces.filter(hasOwnName)) {
    paintName(scene, piece.name, { ...itemRect(scene.plan.grid, piece), height: piece.height / 2 });
  }
}
