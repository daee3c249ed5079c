import { boxContains, type Box, type Cell } from '../../grid/cell.ts';
import { regionHas, type Region } from '../../grid/region.ts';
import type { TerrainBrush } from './brush.ts';
import { chooseTile, loneTile, type Variant } from './choose.ts';
import type { Field, Laid } from './field.ts';
import { labelsKey, SLOT_STEPS, usesSlot, wholeLabels, type Labels } from './labels.ts';
import { sharersOf } from './neighbours.ts';

/** A cost that breaks ties, and never outweighs a step between terrains. */
const NUDGE = 0.1;

/** A cell for whose labels the set has no tile. It keeps what it had. */
export interface Gap {
  readonly cell: Cell;
  readonly wanted: Labels;
}

export interface TileChange {
  readonly cell: Cell;
  readonly old: Laid | undefined;
  /** Null empties the cell. */
  readonly tile: Variant | null;
}

export interface Bounds {
  readonly level: Box;
  readonly selection: Region | null;
}

/**
 * Turns wishes for corners and sides into tiles. Where the set has no tile for a cell, its labels
 * give way towards the brush's terrain, and its neighbours are settled again. A label only ever
 * moves that way, or to the `bank`, so this ends, and every tile that it lays matches all those round it.
 */
export class Settler {
  readonly #brush: TerrainBrush;
  readonly #field: Field;
  readonly #bounds: Bounds;
  /** For each slot of each cell, the label that is wished for plus one, or 0 if none is. */
  readonly #wishes: Uint8Array;
  /** Whether an empty cell counts as a tile with no terrain. If not, it suits any neighbour. */
  readonly #fades: boolean;
  readonly #waiting = new Map<number, Cell>();
  readonly #painted = new Set<number>();

  readonly #bank: number | null;
  /** The labels of cells that had no tile, and in which three terrains or more met. */
  readonly crowded = new Set<number>();

  /** `bank` is a terrain that may also take the place of others as far from the brush's as it is. */
  constructor(brush: TerrainBrush, field: Field, bounds: Bounds, bank: number | null) {
    this.#bank = bank;
    this.#brush = brush;
    this.#field = field;
    this.#bounds = bounds;
    this.#wishes = new Uint8Array(8 * field.box.height * field.box.width);
    this.#fades = brush.steps[0] !== Infinity;
  }

  /** Marks a cell as under the stroke. It gets a tile of the set, whatever it had. */
  cover(cell: Cell): void {
    if (!this.#mayChange(cell)) return;
    this.#painted.add(this.#field.indexOf(cell));
    this.#waiting.set(this.#field.indexOf(cell), cell);
  }

  /** A slot that is shared with a cell which may not change keeps its label. */
  wish(cell: Cell, slot: number, label: number): void {
    if (!this.#mayChange(cell) || this.#wishAt(cell, slot) === label) return;
    if (this.#isFixed(cell, slot)) return;
    for (const sharer of sharersOf(this.#brush.tiles, cell, slot)) {
      if (!this.#field.holds(sharer.cell)) continue;
      const index = this.#field.indexOf(sharer.cell);
      this.#wishes[8 * index + sharer.slot] = label + 1;
      this.#waiting.set(index, sharer.cell);
    }
  }

  #wishAt(cell: Cell, slot: number): number | undefined {
    const stored = this.#wishes[8 * this.#field.indexOf(cell) + slot];
    return stored ? stored - 1 : undefined;
  }

  settle(): { changes: TileChange[]; gaps: Gap[] } {
    const outcomes = new Map<number, Gap>();
    // The iteration also reaches the cells that are added on the way.
    for (const [index, cell] of this.#waiting) {
      const wanted = this.#wantedAt(cell);
      const fitting = this.#exists(wanted) || this.#loneAt(cell, wanted);
      if (!fitting) this.#noteCrowd(wanted);
      const labels = fitting ? wanted : (this.#yielded(cell, wanted) ?? wanted);
      if (labels !== wanted) {
        labels.forEach((label, slot) => label !== wanted[slot] && this.wish(cell, slot, label));
      }
      this.#waiting.delete(index);
      outcomes.set(index, { cell, wanted: labels });
    }
    const changes: TileChange[] = [];
    const gaps: Gap[] = [];
    for (const { cell, wanted } of outcomes.values()) {
      if (this.#staysAt(cell, wanted)) continue;
      const tile = this.#loneAt(cell, wanted) ?? chooseTile(this.#brush.tiles, wanted, cell);
      if (tile || this.#exists(wanted)) changes.push({ cell, old: this.#field.at(cell), tile });
      else gaps.push({ cell, wanted });
    }
    return { changes, gaps };
  }

  #noteCrowd(wanted: Labels): void {
    const met = new Set(wanted.filter((_, slot) => usesSlot(this.#brush.tiles.kind, slot)));
    if (met.size > 2) for (const label of met) this.crowded.add(label);
  }

  #mayChange(cell: Cell): boolean {
    const { selection } = this.#bounds;
    return this.#field.holds(cell) && (!selection || regionHas(selection, cell.row, cell.col));
  }

  #isFixed(cell: Cell, slot: number): boolean {
    return sharersOf(this.#brush.tiles, cell, slot).some(
      ({ cell: sharer }) =>
        !this.#mayChange(sharer) &&
        boxContains(this.#bounds.level, sharer.row, sharer.col) &&
        (this.#fades || this.#field.at(sharer)?.labels || !this.#field.holds(sharer)),
    );
  }

  #wantedAt(cell: Cell): Labels {
    const { tiles, terrain, outsides } = this.#brush;
    const own = this.#field.at(cell)?.labels;
    return SLOT_STEPS.map((_, slot) => {
      const label = this.#wishAt(cell, slot) ?? own?.[slot];
      if (label !== undefined) return label;
      if (this.#fades || !usesSlot(tiles.kind, slot)) return 0;
      const known = sharersOf(tiles, cell, slot).map(
        (it) => this.#field.at(it.cell)?.labels?.[it.slot],
      );
      return known.find((it) => it !== undefined) ?? outsides[terrain] ?? terrain;
    });
  }

  #exists(labels: Labels): boolean {
    const isEmpty = this.#fades && !labels.some(Boolean);
    return isEmpty || this.#brush.tiles.variants.has(labelsKey(labels));
  }

  /** A cell of a road or a blob that has no neighbour of its kind is still of that terrain. */
  #loneAt(cell: Cell, wanted: Labels): Variant | null {
    const { tiles, terrain, outsides } = this.#brush;
    const laid = this.#field.at(cell);
    const isPainted = this.#painted.has(this.#field.indexOf(cell));
    for (const own of isPainted ? [terrain] : [laid?.lone ?? 0, ...(laid?.labels ?? [])]) {
      const lone = own > 0 && loneTile(tiles, own, outsides[own] ?? 0);
      if (lone && labelsKey(lone.labels) === labelsKey(wanted)) return lone;
    }
    return null;
  }

  /** A tile that fits already stays, so that one which was chosen by hand is not drawn again. */
  #staysAt(cell: Cell, wanted: Labels): boolean {
    const { tiles, terrain } = this.#brush;
    const laid = this.#field.at(cell);
    const isPainted = this.#painted.has(this.#field.indexOf(cell));
    if (laid?.labels) {
      const swapsLone = isPainted && (laid.lone > 0 || this.#loneAt(cell, wanted) !== null);
      return labelsKey(laid.labels) === labelsKey(wanted) && !swapsLone;
    }
    const needless = wholeLabels(tiles.kind, this.#fades ? 0 : terrain);
    return !isPainted && (!this.#mayChange(cell) || labelsKey(needless) === labelsKey(wanted));
  }

  /** The labels of the set's tile that is nearest to the wanted ones, on the way to the terrain. */
  #yielded(cell: Cell, wanted: Labels): Labels | undefined {
    const { tiles, steps, manner, terrain } = this.#brush;
    const fixed = wanted.map((_, slot) => this.#isFixed(cell, slot));
    const costOf = (label: number, slot: number) => {
      if (label === wanted[slot]) return 0;
      const gain = steps[wanted[slot]!]! - steps[label]!;
      // A road must not run on by itself in search of an end that the set lacks.
      const isBarred = fixed[slot] || (manner === 'road' && label === terrain);
      if (isBarred) return Infinity;
      if (label === this.#bank) return gain >= 0 ? Math.max(gain - NUDGE, NUDGE) : Infinity;
      return gain > 0 ? gain : Infinity;
    };
    const choices = Array.from(tiles.variants.values(), ([first]) => first!.labels);
    if (this.#fades) choices.push(wholeLabels('mixed', 0));
    let best: { labels?: Labels; cost: number } = { cost: Infinity };
    for (const labels of choices) {
      const cost = labels.reduce((sum, label, slot) => sum + costOf(label, slot), 0);
      if (cost < best.cost) best = { labels, cost };
    }
    return best.labels;
  }
}
