import type { Line, Slot } from './lines.ts';

/** One of the four files, with its record numbers checked and counted from 0. */
export class Numbering {
  readonly noun: string;
  /** By number. An unused record has null. */
  lines: readonly (Line | null)[];
  readonly free: readonly number[];
  /** The file's number for its first record: 0 or 1. */
  readonly base: number;

  /** `fallbackBase` serves a file that has no used record to tell by. */
  constructor(noun: string, slots: readonly Slot[], fallbackBase = 0) {
    this.noun = noun;
    this.lines = slots.map(({ line, isFree }) => (isFree ? null : line));
    const first = this.lines.findIndex((line) => line !== null);
    const startsAtOne = this.lines[first]?.integer(0, `${noun} number`) === first + 1;
    this.base = first < 0 ? fallbackBase : Number(startsAtOne);
    this.lines.forEach((line, id) => {
      const number = line?.integer(0, `${noun} number`);
      if (!line || number === id + this.base) return;
      line.refuse(`${noun} ${number} stands where ${this.name(id)} belongs, in number order`);
    });
    this.free = this.#followChain(slots);
  }

  /** "Room 3", by the file's own numbers. */
  name(id: number): string {
    return `${this.noun} ${id + this.base}`;
  }

  /** Reads a field that holds the number of a used record of this file. */
  reference(line: Line, index: number, field: string): number {
    const id = line.integer(index, field) - this.base;
    if (!this.lines[id]) {
      const state = this.lines[id] === null ? 'is unused' : 'does not exist';
      line.refuse(`It refers to ${this.name(id)}, which ${state}`);
    }
    return id;
  }

  /** Afterwards it only names records and lists the unused ones. */
  forgetLines(): void {
    this.lines = [];
  }

  map<T>(read: (line: Line, id: number) => T): (T | null)[] {
    return this.lines.map((line, id) => line && read(line, id));
  }

  #followChain(slots: readonly Slot[]): number[] {
    const next = new Map<number, number>();
    const named = new Set<number>();
    slots.forEach(({ line, isFree }, id) => {
      if (!isFree) return;
      const to = Math.max(-1, line.integer(0, 'after the slash', -1) - this.base);
      if (to >= 0 && !slots[to]?.isFree) {
        const state = slots[to] ? 'is in use' : 'does not exist';
        line.refuse(`The free chain leads to ${this.name(to)}, which ${state}`);
      }
      if (to >= 0 && named.has(to)) {
        line.refuse(`The free chain leads to ${this.name(to)} twice, so it forks or is circular`);
      }
      next.set(id, to);
      named.add(to);
    });

    const [head = -1, secondHead] = [...next.keys()].filter((id) => !named.has(id));
    if (secondHead !== undefined) {
      slots[secondHead]!.line.refuse('A second free chain begins here, and there can only be one');
    }
    const chain = new Set<number>();
    for (let id = head; id >= 0; id = next.get(id)!) chain.add(id);
    const stray = [...next.keys()].find((id) => !chain.has(id));
    if (stray !== undefined) {
      slots[stray]!.line.refuse('The free chain is circular: it never ends in /-1');
    }
    return [...chain];
  }
}
