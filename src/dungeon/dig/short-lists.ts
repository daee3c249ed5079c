/** Shared by all lists that are still empty. */
export const NONE: readonly never[] = [];

/**
 * A copy of a short list with one more entry. A list that is pushed to takes space for 17 at once,
 * and a Level has thousands of lists of one or two.
 */
export function appended<T>(list: readonly T[], entry: T): T[] {
  if (list.length === 0) return [entry];
  if (list.length === 1) return [list[0]!, entry];
  if (list.length === 2) return [list[0]!, list[1]!, entry];
  return [...list, entry];
}

/** Adds a number to a short list that is in ascending order. A call to `sort` costs much more. */
export function insertInOrder(list: number[], entry: number): void {
  let at = list.length;
  for (; at > 0 && list[at - 1]! > entry; at--) list[at] = list[at - 1]!;
  list[at] = entry;
}
