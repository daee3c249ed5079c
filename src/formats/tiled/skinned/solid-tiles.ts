import { skinOf, terrainOfTile, type Part } from '../../../draw/skin/skin.ts';
import { FLAT_HEX, gridOf, HEX, SQUARE } from '../../../grid/grid.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { sheetSize, tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { blankTileset, detailsOf, type CollisionShape } from '../../../model/tileset.ts';
import { stemOf } from '../../paths.ts';

const SOLID_PARTS = ['rock', 'wall', 'wall:rock', 'wall:timber', 'ground:blocked', 'ground:water'];
const COLLIDES = { name: 'collides', type: 'bool', value: true } as const;

/** A corner terrain's tiles lie partly over the floor, so only its whole tiles are solid. */
function idsOf({ picture, tiles, kind }: Part): number[] {
  const { cols } = sheetSize(picture);
  const found = kind && terrainOfTile(picture, tiles);
  if (!found) return regionCells(boxRegion(tiles)).map(({ row, col }) => row * cols + col);
  const { set, terrain } = found;
  const isSolid = (labels: readonly number[]) =>
    labels.filter((label) => label === terrain).length >= (kind === 'corner' ? 4 : 1);
  const ids = set.tiles.filter(({ labels }) => isSolid(labels)).map(({ id }) => id);
  const lone = set.terrains[terrain - 1]!.loneTile;
  return lone === null ? ids : [...ids, lone];
}

/** An engine takes a tile for a rectangle unless it has a shape. */
function hexagonOf({ picture, tiles, tiling: { grid } }: Part): CollisionShape[] {
  if (grid.kind === 'square') return [];
  const { width, height } = tileRect(picture, tiles);
  const points = grid.corners.map(({ x, y }) => ({
    x: Math.round(width * (0.5 + x / grid.cellWidth)),
    y: Math.round(height * (0.5 + y / grid.cellHeight)),
  }));
  const place = { x: 0, y: 0, width: 0, height: 0, turn: 0 };
  return [{ id: 1, kind: 'polygon', name: '', className: '', ...place, points, properties: [] }];
}

/** `ids` gives each solid tile the shapes that it takes if it has none. */
function marked(picture: Picture, ids: ReadonlyMap<number, CollisionShape[]>): Picture {
  const tileset = picture.tileset ?? blankTileset(stemOf(picture.fileName));
  const solid = Array.from(ids, ([id, shapes]) => {
    const own = detailsOf(tileset, id);
    const tile = own.shapes.length > 0 ? own : { ...own, shapes };
    const isStated = tile.properties.some(({ name }) => name === COLLIDES.name);
    return isStated ? tile : { ...tile, properties: [...tile.properties, COLLIDES] };
  });
  const tiles = [...tileset.tiles.filter(({ id }) => !ids.has(id)), ...solid];
  return { ...picture, tileset: { ...tileset, tiles: tiles.toSorted((a, b) => a.id - b.id) } };
}

/** The Levels of one export have to be given the same pictures, or each would write its own files. */
const results = new WeakMap<readonly Picture[], readonly Picture[]>();

/** The pictures, with a true `collides` property on the tiles that stop a body. */
export function withSolidTiles(pictures: readonly Picture[]): readonly Picture[] {
  if (!results.has(pictures)) {
    const parts = [SQUARE, HEX, FLAT_HEX]
      .map((grid) => skinOf(pictures, gridOf(grid)))
      .filter(({ tiling }) => !tiling.isBricks)
      .flatMap((skin) => SOLID_PARTS.flatMap((name) => skin.find(name) ?? []));
    const withOwn = (picture: Picture) => {
      const ids = parts
        .filter((part) => part.picture === picture)
        .flatMap((part) => idsOf(part).map((id) => [id, hexagonOf(part)] as const));
      return ids.length > 0 ? marked(picture, new Map(ids)) : picture;
    };
    results.set(pictures, pictures.map(withOwn));
  }
  return results.get(pictures)!;
}
