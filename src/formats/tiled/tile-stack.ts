import { lookOf } from '../../draw/looks/looks.ts';
import { fillColor } from '../../draw/paints.ts';
import type { Point } from '../../grid/cell.ts';
import { forEachRun } from '../../grid/region.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { findPicture, levelBox, tilexRegion } from '../../model/lookup.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Picture, Tilex } from '../../model/records.ts';
import { checkFileSize } from '../input/problems.ts';
import type { Catalogue } from './catalogue.ts';
import { posedGid } from './gids.ts';
import type { TileSize } from './tile-size.ts';

const NO_OFFSET: Point = { x: 0, y: 0 };

/** The tile layers of one area. Where its paints overlap, they rise into further layers. */
export class TileStack {
  readonly layers: Uint32Array[] = [];
  /** Paints that no tile layer can draw, because of their size, offset or turn. */
  readonly misfits: Tilex[] = [];
  readonly #plan: FloorPlan;
  readonly #catalogue: Catalogue;
  readonly #size: TileSize;

  constructor(plan: FloorPlan, catalogue: Catalogue, size: TileSize) {
    this.#plan = plan;
    this.#catalogue = catalogue;
    this.#size = size;
  }

  add(tilex: Tilex): void {
    const { game, level, grid } = this.#plan;
    const color = fillColor(game, lookOf(level), tilex);
    if (color) this.#put(tilex, this.#catalogue.idOfColor(color));
    const picture = findPicture(game, tilex.picture ?? '');
    const id = picture && this.#catalogue.idOf(picture, tilex.tile);
    if (!id) return;
    const gid = this.#fits(tilex, picture) ? posedGid(id, tilex, grid.kind) : null;
    if (gid === null) this.misfits.push(tilex);
    else this.#put(tilex, gid);
  }

  #fits({ size, offset, tile }: Tilex, picture: Picture): boolean {
    const { spec, scale, takesAnySize } = this.#size;
    if (takesAnySize) return true;
    const art = tileRect(picture, tile);
    const [shift, ownShift] = [offset ?? NO_OFFSET, picture.tileset?.offset ?? NO_OFFSET];
    const gaps = [
      art.width - (size ? size.width * scale.x : spec.cellWidth),
      art.height - (size ? size.height * scale.y : spec.cellHeight),
      ownShift.x - shift.x * scale.x,
      ownShift.y - shift.y * scale.y,
    ];
    return gaps.every((gap) => Math.abs(gap) < 0.01);
  }

  #put(tilex: Tilex, gid: number): void {
    const { game, level } = this.#plan;
    const fill = (row: number, start: number, end: number) => {
      for (let at = row * level.width + start; at < row * level.width + end; at++) {
        (this.layers.find((layer) => layer[at] === 0) ?? this.addLayer())[at] = gid;
      }
    };
    forEachRun(tilexRegion(game, tilex), fill, levelBox(level));
  }

  addLayer(): Uint32Array {
    const layer = new Uint32Array(this.#plan.level.height * this.#plan.level.width);
    checkFileSize('The map', this.layers.push(layer) * layer.byteLength, 'would unpack to');
    return layer;
  }
}
