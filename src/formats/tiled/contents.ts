import type { Box } from '../../grid/cell.ts';
import { boxRect, gridOf, type Grid, type GridSpec } from '../../grid/grid.ts';
import { countCells } from '../../grid/pattern.ts';
import { Z_ORDER, type NewTilex } from '../../model/edits/tilexes.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { checkSavedSize } from '../input/problems.ts';
import { leastSavedSize, regionsByValue } from '../input/regions.ts';
import { poseOf, tileIdOf } from './gids.ts';
import type { Chunk } from './layer-data.ts';
import { joinChunks } from './layers.ts';
import { itemOn, tilexOfObject } from './objects.ts';
import type { TiledLayer, TiledObject } from './schema.ts';
import { artOfGid, type Art, type Tileset } from './tilesets.ts';

/** Turns the contents of layers into Tilexes, and counts the tiles that no tileset has. */
export class Contents {
  unknownTiles = 0;
  #savedSize = 0;
  readonly #spec: GridSpec;
  readonly #grid: Grid;
  readonly #extent: Box;
  readonly #tilesets: readonly Tileset[];

  constructor(spec: GridSpec, extent: Box, tilesets: readonly Tileset[]) {
    this.#spec = spec;
    this.#grid = gridOf(spec);
    this.#extent = extent;
    this.#tilesets = tilesets;
  }

  tiles(chunks: readonly Chunk[]): NewTilex[] {
    if (chunks.length === 0) return [];
    const gids = joinChunks(chunks, this.#extent);
    const regions = regionsByValue(gids, { ...this.#extent, row: 0, col: 0 });
    return [...regions].flatMap(([gid, region]) => {
      checkSavedSize((this.#savedSize += leastSavedSize(region)));
      const art = artOfGid(this.#tilesets, gid);
      if (!art && tileIdOf(gid) > 0) this.unknownTiles += countCells(region);
      return art ? [{ ...this.#paint(art, gid), region }] : [];
    });
  }

  objects(layer: TiledLayer, objects: readonly TiledObject[]): NewTilex[] {
    const ordered = layer.draworder === 'index' ? objects : objects.toSorted((a, b) => a.y - b.y);
    return ordered.map((object, at) => {
      const art = artOfGid(this.#tilesets, object.gid);
      if (!art && object.gid > 0) this.unknownTiles++;
      const tilex = tilexOfObject(this.#grid, this.#origin(), object, art);
      return { penColor: layer.color, ...tilex, zOrder: Z_ORDER.item + at };
    });
  }

  image({ fileName, width, height }: Picture): NewTilex {
    const { x, y } = this.#origin();
    const rect = { x: -x, y: -y, width, height };
    return { ...itemOn(this.#grid, rect, { type: 'sprite', className: '' }), picture: fileName };
  }

  #origin() {
    const { x, y } = boxRect(this.#grid, { ...this.#extent, height: 2, width: 2 });
    return { x: x * this.#grid.unit, y: y * this.#grid.unit };
  }

  #paint({ picture, tile, tileset }: Art, gid: number): NewTilex {
    const { cellWidth, cellHeight, kind } = this.#spec;
    const pose = poseOf(gid, kind);
    let { width, height } = tileRect(picture, tile);
    if (tileset.tilerendersize === 'grid') {
      const fit = Math.min(cellWidth / width, cellHeight / height);
      const keepsShape = tileset.fillmode === 'preserve-aspect-fit';
      [width, height] = keepsShape ? [width * fit, height * fit] : [cellWidth, cellHeight];
    }
    const fills = width === cellWidth && height === cellHeight && (width === height || !pose.turn);
    const offset = picture.tileset?.offset ?? null;
    return {
      picture: picture.fileName,
      tile,
      ...pose,
      offset,
      size: fills ? null : { width, height },
    };
  }
}
