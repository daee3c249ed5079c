import { terrainOfTile } from '../../../draw/skin/skin.ts';
import type { Box } from '../../../grid/cell.ts';
import { sheetSize } from '../../../model/pictures.ts';
import type { Picture } from '../../../model/records.ts';
import type { Terrain } from '../../../model/tileset.ts';

/** A picture's terrains, each with a tile by which a skin can name it: its icon, or its fullest. */
export function terrainsOf(picture: Picture): { terrain: Terrain; tiles: Box }[] {
  const { cols } = sheetSize(picture);
  const boxOf = (id: number) => ({
    row: Math.floor(id / cols),
    col: id % cols,
    height: 1,
    width: 1,
  });
  return (picture.tileset?.terrainSets ?? []).flatMap((set) =>
    set.terrains.flatMap((terrain, at) => {
      const share = (labels: readonly number[]) => labels.filter((it) => it === at + 1).length;
      const fullest = set.tiles.toSorted((a, b) => share(b.labels) - share(a.labels));
      const ids = [terrain.icon ?? [], fullest.map(({ id }) => id)].flat();
      const tiles = ids.map(boxOf).find((box) => {
        const found = terrainOfTile(picture, box);
        return found?.set === set && found.terrain === at + 1;
      });
      return tiles ? [{ terrain, tiles }] : [];
    }),
  );
}
