import { boxContains, type Box, type Cell } from '../../grid/cell.ts';
import { shapeOf } from '../../grid/grid.ts';
import { forEachRun } from '../../grid/region.ts';
import { visiblePaints } from '../edits/paint.ts';
import { tilexRegion, type Tables } from '../lookup.ts';
import type { Picture, Room, Tilex } from '../records.ts';
import type { TerrainBrush } from './brush.ts';
import { loneTile } from './choose.ts';
import { posedLabels, type Labels } from './labels.ts';
import { idOfTile } from './members.ts';

/** The paint on a cell, as one terrain set sees it. */
export interface Laid {
  readonly tilex: Tilex;
  /** Null for a paint that the set does not know. */
  readonly labels: Labels | null;
  /** The terrain whose lone tile it is, or 0. */
  readonly lone: number;
}

/** The map stores tiles alone, so terrain is read back from their labels. */
export function laidAs(brush: TerrainBrush, members: readonly Picture[], tilex: Tilex): Laid {
  const { tiles, outsides } = brush;
  const picture = members.find(({ fileName }) => fileName === tilex.picture);
  const id = picture ? idOfTile(picture, tilex.tile) : null;
  if (id === null) return { tilex, labels: null, lone: 0 };
  const lone = tiles.set.terrains.findIndex((terrain) => terrain.loneTile === id) + 1;
  if (lone) return { tilex, labels: loneTile(tiles, lone, outsides[lone] ?? 0)!.labels, lone };
  const labels = tiles.labelsById.get(id);
  return { tilex, labels: labels ? posedLabels(labels, tilex, shapeOf(tiles.grid)) : null, lone };
}

/** What a Room has on each cell of a box. Where its paints overlap, the front one counts. */
export class Field {
  readonly box: Box;
  readonly #cells: (Laid | undefined)[];

  constructor(game: Tables, room: Room | null, box: Box, read: (tilex: Tilex) => Laid) {
    this.box = box;
    this.#cells = Array<Laid | undefined>(box.height * box.width).fill(undefined);
    const paints = room ? visiblePaints(game, room) : [];
    for (const tilex of paints.toSorted((a, b) => a.zOrder - b.zOrder)) {
      let laid: Laid | undefined;
      const fill = (row: number, start: number, end: number) => {
        const first = this.indexOf({ row, col: start });
        this.#cells.fill((laid ??= read(tilex)), first, first + end - start);
      };
      forEachRun(tilexRegion(game, tilex), fill, box);
    }
  }

  indexOf({ row, col }: Cell): number {
    return (row - this.box.row) * this.box.width + col - this.box.col;
  }

  holds({ row, col }: Cell): boolean {
    return boxContains(this.box, row, col);
  }

  at(cell: Cell): Laid | undefined {
    return this.holds(cell) ? this.#cells[this.indexOf(cell)] : undefined;
  }
}
