import { skinOf, terrainOfTile, type Part } from '../../../draw/skin/skin.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { blankTileset, detailsOf } from '../../../model/tileset.ts';
import { stemOf } from '../../paths.ts';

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

function marked(picture: Picture, ids: ReadonlySet<number>): Picture {
  const tileset = picture.tileset ?? blankTileset(stemOf(picture.fileName));
  const solid = Array.from(ids, (id) => {
    const tile = detailsOf(tileset, id);
    const isStated = tile.properties.some(({ name }) => name === COLLIDES.name);
    return isStated ? tile : { ...tile, properties: [...tile.properties, COLLIDES] };
  });
  const tiles = [...tileset.tiles.filter(({ id }) => !ids.has(id)), ...solid];
  return { ...picture, tileset: { ...tileset, tiles: tiles.toSorted((a, b) => a.id - b.id) } };
}

/** The Levels of one export have to be given the same pictures, or each would write its own files. */
const results = new WeakMap<readonly Picture[], readonly Picture[]>();

/** The pictures, with a true `collides` property on the tiles of the skin's rock and thick walls. */
export function withSolidTiles(pictures: readonly Picture[]): readonly Picture[] {
  if (!results.has(pictures)) {
    const skin = skinOf(pictures);
    const parts = ['rock', 'wall', 'wall:rock', 'wall:timber'].flatMap((it) => skin.find(it) ?? []);
    const withOwn = (picture: Picture) => {
      const ids = parts.filter((part) => part.picture === picture).flatMap(idsOf);
      return ids.length > 0 ? marked(picture, new Set(ids)) : picture;
    };
    results.set(pictures, pictures.map(withOwn));
  }
  return results.get(pictures)!;
}
