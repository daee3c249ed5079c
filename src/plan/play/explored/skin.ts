// A skin is to the players what a look is: they get all of its tiles, whatever the map holds.
import type { Rect } from '../../../grid/cell.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { sheetSize, tileRect } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import { blocksOf } from '../../../model/skin.ts';
import {
  blankTerrain,
  blankTerrainSet,
  blankTileset,
  detailsOf,
  type TerrainSet,
} from '../../../model/tileset.ts';

function namelessSet({ kind, tiles, terrains }: TerrainSet): TerrainSet {
  const nameless = terrains.map(({ loneTile, probability }) => ({
    ...blankTerrain('', '#000000'),
    loneTile,
    probability,
  }));
  return { ...blankTerrainSet('', kind), tiles, terrains: nameless };
}

/** What the painter reads of a skin's picture, without names, classes or properties. */
export function publicSkin({ skin = [], tileset }: Picture): Pick<Picture, 'skin' | 'tileset'> {
  if (!tileset) return { skin };
  const blank = blankTileset('');
  const tiles = tileset.tiles
    .filter(({ probability }) => probability !== 1)
    .map(({ id, probability }) => ({ ...detailsOf(blank, id), probability }));
  const terrainSets = skin.some(({ isTerrain }) => isTerrain)
    ? tileset.terrainSets.map(namelessSet)
    : [];
  return {
    skin,
    tileset: { ...blank, tiles, terrainSets, transformations: tileset.transformations },
  };
}

/** The pixels of each tile that a picture's skin may draw with. */
export function skinRects(picture: Picture): Rect[] {
  const { cols } = sheetSize(picture);
  const ofParts = (picture.skin ?? [])
    .flatMap(blocksOf)
    .flatMap((block) => regionCells(boxRegion(block)));
  const ofTerrains = (picture.tileset?.terrainSets ?? [])
    .flatMap(({ tiles, terrains }) => [
      ...tiles.map(({ id }) => id),
      ...terrains.flatMap(({ loneTile }) => loneTile ?? []),
    ])
    .map((id) => ({ row: Math.floor(id / cols), col: id % cols }));
  return [...ofParts, ...ofTerrains].map((tile) => tileRect(picture, picture.sheet && tile));
}
