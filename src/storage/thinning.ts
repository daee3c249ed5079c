const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Up to each age, one version is kept from every stretch of this length. */
const SPACING = [
  { age: 10 * MINUTE, stretch: 1 },
  { age: HOUR, stretch: 10 * MINUTE },
  { age: DAY, stretch: HOUR },
  { age: 30 * DAY, stretch: DAY },
  { age: Infinity, stretch: 30 * DAY },
] as const;

/** Whatever their age or size, so that there is something to fall back on. */
const ALWAYS_KEPT = 3;
const MAX_BYTES = 100 * 1024 * 1024;

interface Kept {
  readonly time: number;
  readonly bytes: number;
}

/** Which of a game's versions to let go. They are given newest first. */
export function thinOut<Version extends Kept>(
  versions: readonly Version[],
  now: number,
): Version[] {
  const covered = new Set<string>();
  const kept = versions.filter(({ time }, index) => {
    const { stretch } = SPACING.find(({ age }) => now - time < age)!;
    const period = `${stretch}:${Math.floor(time / stretch)}`;
    const isSpare = covered.has(period) && index >= ALWAYS_KEPT;
    covered.add(period);
    return !isSpare;
  });
  let bytes = kept.reduce((sum, version) => sum + version.bytes, 0);
  while (bytes > MAX_BYTES && kept.length > ALWAYS_KEPT) {
    bytes -= kept.splice(leastMissed(kept, now), 1)[0]!.bytes;
  }
  return versions.filter((version) => !kept.includes(version));
}

/** The place of the version whose neighbours are closest together for their age. The oldest goes last. */
function leastMissed(kept: readonly Kept[], now: number): number {
  const ages = kept.map(({ time }) => Math.max(now - time, MINUTE));
  const gaps = ages.map((_, at) => (ages[at + 1] ?? Infinity) / (ages[at - 1] ?? MINUTE));
  return gaps.indexOf(Math.min(...gaps.slice(ALWAYS_KEPT)), ALWAYS_KEPT);
}
