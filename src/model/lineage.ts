/** One version of a list: which version it was copied from, and the places written since. */
interface Version {
  parent: Version | null;
  readonly written: readonly number[];
}

/** How many edits back two versions may meet. Older ancestors are forgotten. */
const MAX_GENERATIONS = 16;

// Versions never point at their lists, so remembering them keeps no old table alive.
const versions = new WeakMap<readonly unknown[], Version>();

function ancestry(version: Version | null | undefined): Version[] {
  const line: Version[] = [];
  for (let at = version; at; at = at.parent) line.push(at);
  return line;
}

/** Notes that `copy` equals `original` in all but the written places. */
export function recordCopy(
  original: readonly unknown[],
  copy: readonly unknown[],
  written: readonly number[],
): void {
  const parent = versions.get(original) ?? { parent: null, written: [] };
  const oldest = ancestry(parent)[MAX_GENERATIONS];
  if (oldest) oldest.parent = null;
  versions.set(original, parent).set(copy, { parent, written });
}

/** The only places where two closely related lists can differ. Null if they are not related. */
export function writtenBetween(a: readonly unknown[], b: readonly unknown[]): Set<number> | null {
  const [lineA, lineB] = [ancestry(versions.get(a)), ancestry(versions.get(b))];
  const shared = lineA.find((version) => lineB.includes(version));
  if (!shared) return null;
  const since = [lineA, lineB].flatMap((line) => line.slice(0, line.indexOf(shared)));
  return new Set(since.flatMap((version) => version.written));
}
