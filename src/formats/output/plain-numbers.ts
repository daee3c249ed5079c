import { rounded } from './xml.ts';

/** Never with an exponent, which PDF cannot read. */
export function plainNumbers(values: readonly number[], digits = 5): string {
  return values.map((value) => rounded(Math.max(-1e9, Math.min(value, 1e9)), digits)).join(' ');
}
