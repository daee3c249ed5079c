/** Short enough to read out or write down. */
export function freshSeed(): string {
  const [word] = crypto.getRandomValues(new Uint32Array(1));
  return String(100_000 + (word! % 900_000));
}
