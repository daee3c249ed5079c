/** Cells of the largest level fit below this, so a priority and a cell share one number. */
const CELL_RANGE = 2 ** 23;

/** Cells by whole-number priority, lowest first. */
export class CellHeap {
  #entries = new Float64Array(256);
  size = 0;

  get lowestPriority(): number {
    return Math.floor(this.#entries[0]! / CELL_RANGE);
  }

  push(cell: number, priority: number): void {
    if (this.size === this.#entries.length) {
      const larger = new Float64Array(this.size * 2);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    const entries = this.#entries;
    const entry = priority * CELL_RANGE + cell;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && entries[parent]! > entry; parent = (at - 1) >> 1) {
      entries[at] = entries[parent]!;
      at = parent;
    }
    entries[at] = entry;
  }

  pop(): number {
    const entries = this.#entries;
    const cell = entries[0]! - this.lowestPriority * CELL_RANGE;
    const last = entries[--this.size]!;
    let at = 0;
    for (let child = 1; child < this.size; child = 2 * at + 1) {
      if (child + 1 < this.size && entries[child + 1]! < entries[child]!) child++;
      if (entries[child]! >= last) break;
      entries[at] = entries[child]!;
      at = child;
    }
    entries[at] = last;
    return cell | 0;
  }
}
