// Copying a message between threads holds up the side that does it, for seconds with a huge map.
// So long lists travel in slices, and the page gets a turn after each.

/** About 10 ms of copying, for the widest records. */
const SLICE_LENGTH = 2000;
/** Deep enough for the marks of a Level of a job's game. */
const MAX_DEPTH = 6;

/** A message with its long lists left empty, and then each slice of those. */
export type Slice =
  | { readonly message: unknown; readonly lists: readonly unknown[][]; readonly slices: number }
  | { readonly list: number; readonly elements: readonly unknown[] };

function isPlainObject(data: unknown): data is object {
  return typeof data === 'object' && data !== null && data.constructor === Object;
}

export function slicesOf(whole: unknown): Slice[] {
  // One copy keeps the identity of its parts, so these arrive as the lists inside the message.
  const lists: unknown[][] = [];
  const slices: Slice[] = [];
  function hollow(data: unknown, depth: number): unknown {
    if (Array.isArray(data) && data.length > SLICE_LENGTH && typeof data[0] !== 'number') {
      for (let at = 0; at < data.length; at += SLICE_LENGTH) {
        slices.push({ list: lists.length, elements: data.slice(at, at + SLICE_LENGTH) });
      }
      lists.push([]);
      return lists.at(-1);
    }
    if (depth === MAX_DEPTH || !(Array.isArray(data) || isPlainObject(data))) return data;
    const before = lists.length;
    const parts = Object.entries(data).map(([key, part]) => [key, hollow(part, depth + 1)]);
    if (lists.length === before) return data;
    return Array.isArray(data) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
  }
  const message = hollow(whole, 0);
  return [{ message, lists, slices: slices.length }, ...slices];
}

/** Takes slices in the order in which they were sent, and hands on each message once it is whole. */
export function joinSlices(take: (message: never) => void): (slice: Slice) => void {
  let head = { message: null as unknown, lists: [] as readonly unknown[][], slices: 0 };
  return (slice) => {
    if ('message' in slice) head = { ...slice };
    else {
      head.lists[slice.list]!.push(...slice.elements);
      head.slices--;
    }
    if (head.slices > 0) return;
    const { message } = head;
    head = { message: null, lists: [], slices: 0 };
    // The sender's types are checked where the job is named.
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion
    take(message as never);
  };
}
