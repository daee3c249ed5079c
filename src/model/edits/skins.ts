import { shapeOf, type CellShape, type Grid } from '../../grid/grid.ts';
import type { Draft } from '../draft.ts';
import { findPicture } from '../lookup.ts';
import type { Picture } from '../records.ts';
import { fillsCells, shapedName, type SkinPart } from '../skin.ts';
import { addPicture, updatePicture } from './pictures.ts';

export const skinPictures = (pictures: readonly Picture[]): Picture[] =>
  pictures.filter(({ skin }) => skin?.length);

/**
 * The shape of the tiles that a skin lays on a grid, and the pictures that they come from, the one
 * with the most parts first. A skin with no tiles for a Level's hexes uses its square ones.
 */
export function groundTiles(pictures: readonly Picture[], grid: Grid) {
  const ofShape = (shape: CellShape) => {
    const count = ({ skin = [] }: Picture) =>
      skin.filter((it) => fillsCells(shape, it.name)).length;
    return { shape, sheets: pictures.filter(count).toSorted((a, b) => count(b) - count(a)) };
  };
  const [own, square] = [ofShape(shapeOf(grid)), ofShape('square')];
  return own.sheets.length === 0 && square.sheets.length > 0 ? square : own;
}

/** The sizes of the tiles that a skin lays on a grid, such as "16 × 16". */
export function skinTileSizes(pictures: readonly Picture[], grid: Grid): string[] {
  const sheets = groundTiles(pictures, grid).sheets.flatMap(({ sheet }) => sheet ?? []);
  return [...new Set(sheets.map(({ tileWidth, tileHeight }) => `${tileWidth} × ${tileHeight}`))];
}

function dropParts(draft: Draft, isDropped: (part: SkinPart) => boolean): void {
  for (const { fileName, skin } of draft.pictures) {
    if (skin?.some(isDropped))
      updatePicture(draft, fileName, { skin: skin.filter((part) => !isDropped(part)) });
  }
}

export function clearSkinPart(draft: Draft, name: string): void {
  dropParts(draft, (part) => part.name === name);
}

/** The pictures stay. */
export function clearSkin(draft: Draft): void {
  dropParts(draft, () => true);
}

/** Drops the parts of every other picture. */
export function keepSkinOf(draft: Draft, fileName: string): void {
  const kept = new Set(findPicture(draft, fileName)?.skin);
  dropParts(draft, (part) => !kept.has(part));
}

/**
 * A floor or a wall that moves to another picture takes its kinds along: the old picture's hallway
 * floor or cave wall would otherwise go on showing in its place.
 */
export function setSkinPart(draft: Draft, fileName: string, part: SkinPart): void {
  const old = draft.pictures.find(({ skin }) => skin?.some(({ name }) => name === part.name));
  const left = new Set(old?.fileName === fileName ? [] : old?.skin);
  dropParts(draft, (other) => left.has(other) && other.name.startsWith(`${part.name}:`));
  clearSkinPart(draft, part.name);
  const others = findPicture(draft, fileName)?.skin ?? [];
  updatePicture(draft, fileName, { skin: [...others, part] });
}

/**
 * Sets a part, by its plain name, for a Level whose cells have some shape. Hex tiles and square ones
 * do not fit together, so a square ground takes the place of all the tiles for those hexes.
 */
export function setSkinPartOn(
  draft: Draft,
  fileName: string,
  part: SkinPart,
  { cells, tiles }: { readonly cells: CellShape; readonly tiles: CellShape },
): void {
  const isBrick =
    tiles !== cells && fillsCells('square', part.name) && !part.name.startsWith('thin-wall');
  if (isBrick) dropParts(draft, ({ name }) => name.startsWith(`${cells}/`));
  setSkinPart(draft, fileName, isBrick ? part : { ...part, name: shapedName(cells, part.name) });
}

/** Takes the skin of another game's pictures in place of this game's own. */
export function adoptSkin(draft: Draft, pictures: readonly Picture[]): void {
  clearSkin(draft);
  for (const picture of skinPictures(pictures)) {
    const { skin = [], tileset } = picture;
    const fileName = addPicture(draft, picture);
    // The game may have had the same pixels already, but without their terrains.
    const own = draft.pictures.find((other) => other.fileName === fileName)!.tileset;
    const lacksTerrains = tileset && !own?.terrainSets.length;
    const terrains = lacksTerrains && {
      tileset: { ...(own ?? tileset), terrainSets: tileset.terrainSets },
    };
    updatePicture(draft, fileName, { skin, ...terrains });
  }
}
