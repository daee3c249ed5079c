/** Short enough to read out or write down. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(Math.random() * 900_000));
}
