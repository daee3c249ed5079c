type Path = readonly (string | number)[];

/** One difference between two versions of plain data. Plain data itself, so it can be stored. */
export type Change =
  | { readonly path: Path; readonly value: unknown }
  | {
      readonly path: Path;
      /** Replaces `remove` elements of a list, starting at this index. */
      readonly at: number;
      readonly remove: number;
      readonly insert: readonly unknown[];
    };

/** One edit: the versions on either side of it, and what turns the first into the second. */
export interface ChangeSet<T> {
  readonly before: T;
  readonly after: T;
  readonly changes: readonly Change[];
  readonly prepared?: Prepared;
}

/** What a worker has worked out about a huge edit, so that the page need not go through it. */
export interface Prepared {
  /** The size of the game's file after it. */
  readonly fileBytes: number;
  /** `weigh` of the changes and of their inverse. */
  readonly weight: number;
  /** The changes as storage keeps them. */
  readonly packed: string;
}

type Container = Record<string | number, unknown>;

function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** What turns `before` into `after`. Parts that they share by reference are never entered. */
export function diff<T>(before: T, after: T): Change[] {
  const changes: Change[] = [];
  collect(before, after, [], changes);
  return changes;
}

function collect(before: unknown, after: unknown, path: Path, changes: Change[]): void {
  if (before === after) return;
  if (Array.isArray(before) && Array.isArray(after)) {
    return collectList(before, after, path, changes);
  }
  if (isContainer(before) && isContainer(after) && sameKeys(before, after)) {
    for (const key of Object.keys(after)) {
      if (before[key] !== after[key]) collect(before[key], after[key], [...path, key], changes);
    }
    return;
  }
  changes.push({ path, value: after });
}

function sameKeys(a: Container, b: Container): boolean {
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => Object.hasOwn(b, key))
  );
}

/** Beyond this many changed elements, a list of whole elements is smaller than their parts. */
const MAX_ENTERED = 32;

/** How many elements two lists share at their start, and how many more at their end. */
export function sharedEnds(a: readonly unknown[], b: readonly unknown[]) {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a[head] === b[head]) head++;
  let tail = 0;
  while (tail < shortest - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

function collectList(before: unknown[], after: unknown[], path: Path, changes: Change[]): void {
  const shortest = Math.min(before.length, after.length);
  const { head, tail } = sharedEnds(before, after);
  const splice = (at: number, remove: number, end: number) => {
    if (remove > 0 || end > at) changes.push({ path, at, remove, insert: after.slice(at, end) });
  };

  // Elements pair up by index, so a table that changed in one place and grew is two small changes.
  const paired = shortest - tail;
  const changed: number[] = [];
  for (let at = head; at < paired; at++) if (before[at] !== after[at]) changed.push(at);
  const dense = changed.length > MAX_ENTERED && changed.length * 2 > paired - head;
  if (dense || typeof after[head] === 'number') {
    return splice(head, before.length - tail - head, after.length - tail);
  }
  for (const at of changed) collect(before[at], after[at], [...path, at], changes);
  splice(paired, before.length - tail - paired, after.length - tail);
}

/** What takes back the changes that `diff` found, read from the version that they start at. */
export function invertChanges<T>({ before, changes }: ChangeSet<T>): Change[] {
  return changes.map((change) => {
    const { path } = change;
    const old = path.reduce<unknown>((data, key) => isContainer(data) && data[key], before);
    if ('value' in change || !Array.isArray(old)) return { path, value: old };
    const { at, remove, insert } = change;
    return { path, at, remove: insert.length, insert: old.slice(at, at + remove) };
  });
}

/** Applies changes to the version that they were taken from, sharing all that they leave alone. */
export function applyChanges<T>(data: T, changes: readonly Change[]): T {
  const root = { data };
  const copies = new Set<unknown>();
  for (const change of changes) {
    let parent: Container = root;
    let key: string | number = 'data';
    for (const step of change.path) {
      parent = writableChild(parent, key, copies);
      key = step;
    }
    const old = parent[key];
    if ('value' in change) parent[key] = change.value;
    else if (Array.isArray(old)) {
      parent[key] = old
        .slice(0, change.at)
        .concat(change.insert, old.slice(change.at + change.remove));
    } else throw new TypeError(`There is no list at ${change.path.join('.')}.`);
  }
  return root.data;
}

function writableChild(parent: Container, key: string | number, copies: Set<unknown>): Container {
  const child = Object.hasOwn(parent, key) ? parent[key] : undefined;
  const copy: unknown = copies.has(child) || !isContainer(child) ? child : shallowCopy(child);
  if (!isContainer(copy)) throw new TypeError(`A change leads through a missing ${key}.`);
  copies.add(copy);
  parent[key] = copy;
  return copy;
}

function shallowCopy(container: Container): unknown {
  return Array.isArray(container) ? container.slice() : { ...container };
}

/** Roughly the bytes that plain data takes in memory. */
export function weigh(data: unknown): number {
  if (typeof data === 'string') return 16 + data.length;
  if (!isContainer(data)) return 8;
  let bytes = 32;
  for (const part of Array.isArray(data) ? data : Object.values(data)) bytes += weigh(part);
  return bytes;
}
