import type { Cell } from '../../grid/cell.ts';
import { sheetSize } from '../pictures.ts';
import type { Picture } from '../records.ts';
import { blankTileset, type Tileset } from '../tileset.ts';

/** Where a tile's pixels are. */
export interface TileArt {
  readonly picture: Picture;
  readonly tile: Cell | null;
}

/** The pictures of one tileset: a sheet by itself, or all the loose pictures of a collection. */
export function membersOf(pictures: readonly Picture[], picture: Picture): Picture[] {
  const collection = ({ sheet, tileset }: Picture) =>
    !sheet && tileset && tileset.tileId !== null ? `${tileset.firstId} ${tileset.name}` : null;
  const own = collection(picture);
  return own === null ? [picture] : pictures.filter((other) => collection(other) === own);
}

/** All that the pictures of one tileset say, as one. */
export function joinedTileset(members: readonly Picture[]): Tileset {
  const { tileset, sheet, fileName } = members[0]!;
  if (!tileset) return blankTileset(sheet ? fileName.replace(/\.[^.]+$/, '') : 'Pictures');
  if (members.length === 1) return tileset;
  const parts = members.flatMap((member) => member.tileset ?? []);
  return {
    ...tileset,
    tiles: parts.flatMap(({ tiles }) => tiles),
    terrainSets: tileset.terrainSets.map((set, at) => ({
      ...set,
      tiles: parts.flatMap(({ terrainSets }) => terrainSets[at]?.tiles ?? []),
    })),
  };
}

/** What one loose picture keeps of its collection. */
export function shareOf(tileset: Tileset, tileId: number | null): Tileset {
  const isOwn = ({ id }: { id: number }) => tileId === null || id === tileId;
  const terrainSets = tileset.terrainSets.map((set) => ({
    ...set,
    tiles: set.tiles.filter(isOwn),
  }));
  return { ...tileset, tileId, tiles: tileset.tiles.filter(isOwn), terrainSets };
}

/** A tile's id in its tileset. Null for a whole sheet, and for a place outside it. */
export function idOfTile(picture: Picture, tile: Cell | null): number | null {
  if (!picture.sheet) return picture.tileset?.tileId ?? 0;
  const { rows, cols } = sheetSize(picture);
  if (!tile || tile.row < 0 || tile.col < 0 || tile.row >= rows || tile.col >= cols) return null;
  return tile.row * cols + tile.col;
}

export function artOfTile(members: readonly Picture[], id: number): TileArt | null {
  const first = members[0]!;
  if (!first.sheet) {
    const picture = members.find((member) => idOfTile(member, null) === id);
    return picture ? { picture, tile: null } : null;
  }
  const { rows, cols } = sheetSize(first);
  const tile = { row: Math.floor(id / cols), col: id % cols };
  return id < rows * cols ? { picture: first, tile } : null;
}

/** Gives tiles other ids. What is said of a tile that gets none is dropped. */
export function renumbered(tileset: Tileset, newId: (id: number) => number | null): Tileset {
  const one = (id: number | null) => (id === null ? null : newId(id));
  const all = <Entry extends { id: number }>(entries: readonly Entry[]) =>
    entries.flatMap((entry) => {
      const id = newId(entry.id);
      return id === null ? [] : [{ ...entry, id }];
    });
  return {
    ...tileset,
    tiles: all(tileset.tiles).map((tile) => ({ ...tile, frames: all(tile.frames) })),
    terrainSets: tileset.terrainSets.map((set) => ({
      ...set,
      icon: one(set.icon),
      tiles: all(set.tiles),
      terrains: set.terrains.map((it) => ({
        ...it,
        icon: one(it.icon),
        loneTile: one(it.loneTile),
      })),
    })),
  };
}
