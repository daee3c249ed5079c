import type { Source } from '../input/source.ts';

export const DONJON_CODE = /^(F|D[SP]?[TBLR]|SUU?|SDD?)$/i;

/** Nearly all of its words are donjon's codes: a title or a mistake may be among them. */
export function isDonjonTable(source: Source): boolean {
  const start = source.text.slice(0, 100_000);
  const words = start.split(/[\s,;"]+/).filter(Boolean);
  const codes = words.filter((word) => DONJON_CODE.test(word)).length;
  const body = start.slice(start.search(/(^|[\t,;"])F\b/im)).split(/[\s,;"]+/);
  const strays = body.filter((word) => word && !DONJON_CODE.test(word)).length;
  return /[\t,;]/.test(start) && codes > 1 && strays <= (start.includes('\t') ? codes / 20 : 0);
}
