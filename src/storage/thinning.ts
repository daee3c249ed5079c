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
const MOST_BYTES = 100 * 1024 * 1024;

/** Which of a game's versions to let go. They are given newest first. */
export function thinOut<Version extends { time: number; bytes: number }>(
  versions: readonly Version[],
  now: number,
): Version[] {
  const covered = new Set<string>();
  let keptBytes = 0;
  return versions.filter(({ time, bytes }, index) => {
    const { stretch } = SPACING.find(({ age }) => now - time < age)!;
    const period = `${stretch}:${Math.floor(time / stretch)}`;
    const spare = covered.has(period) || keptBytes + bytes > MOST_BYTES;
    if (spare && index >= ALWAYS_KEPT) return true;
    covered.add(period);
    keptBytes += bytes;
    return false;
  });
}
