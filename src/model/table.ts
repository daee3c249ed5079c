import { recordCopy, writtenBetween } from './lineage.ts';

export interface Table<T> {
  readonly records: readonly (T | null)[];
  readonly free: readonly number[];
}

/** What a finished table and one that is being edited have in common. */
export type Records<T> = Pick<Table<T>, 'records'>;

export const EMPTY_TABLE: Table<never> = { records: [], free: [] };

export function allRecords<T>(table: Records<T>): T[] {
  return table.records.filter((record) => record !== null);
}

/** The numbers whose records differ between two versions of a table. */
export function changedIds<T>(before: Records<T>, after: Records<T>): number[] {
  const ids: number[] = [];
  const old = before.records;
  const next = after.records;
  if (old === next) return ids;
  const written = writtenBetween(old, next);
  if (written) return [...written].filter((id) => old[id] !== next[id]);
  const shared = Math.min(old.length, next.length);
  for (let id = 0; id < shared; id++) if (old[id] !== next[id]) ids.push(id);
  for (let id = shared; id < Math.max(old.length, next.length); id++) ids.push(id);
  return ids;
}

/** A table with some places written, for one that mirrors another's numbers. Null frees a place. */
export function withRecords<T>(table: Table<T>, writes: ReadonlyMap<number, T | null>): Table<T> {
  if (writes.size === 0) return table;
  const records = table.records.slice();
  const written = [...writes.keys()];
  for (const [id, record] of writes) {
    while (records.length < id) records.push(null);
    records[id] = record;
  }
  recordCopy(table.records, records, written);
  if (written.every((id) => table.records[id] && records[id])) return { ...table, records };
  const free: number[] = [];
  for (let id = 0; id < records.length; id++) if (records[id] === null) free.push(id);
  return { records, free };
}

/** A table during one edit. It is copied once, at the first write. */
export class TableDraft<T extends { readonly id: number }> {
  readonly #base: Table<T>;
  #records: (T | null)[] | null = null;
  /** The free list with its head last. */
  #stack: number[] | null = null;
  readonly #written: number[] = [];

  constructor(base: Table<T>) {
    this.#base = base;
  }

  get records(): readonly (T | null)[] {
    return this.#records ?? this.#base.records;
  }

  /** The number for a new record, which has to be `put` before another is taken. */
  takeId(): number {
    return this.#freeStack().pop() ?? this.records.length;
  }

  add(create: (id: number) => T): T {
    const record = create(this.takeId());
    this.put(record);
    return record;
  }

  put(record: T): void {
    this.#write(record.id, record);
  }

  remove(id: number): void {
    this.#write(id, null);
    this.#freeStack().push(id);
  }

  finish(): Table<T> {
    if (!this.#records) return this.#base;
    recordCopy(this.#base.records, this.#records, this.#written);
    return { records: this.#records, free: this.#stack?.toReversed() ?? this.#base.free };
  }

  #write(id: number, record: T | null): void {
    this.#records ??= this.#base.records.slice();
    this.#records[id] = record;
    this.#written.push(id);
  }

  #freeStack(): number[] {
    return (this.#stack ??= this.#base.free.toReversed());
  }
}
