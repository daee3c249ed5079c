import type { Source } from '../input/source.ts';

export const DONJON_CODE = /^(F|D[SP]?[TBLR]|SUU?|SDD?)$/i;

const MAX_TITLE_WORDS = 4;
const DOOR_CODE = /^D[SP]?[TBLR]$/;

/** Nearly all of its words are donjon's codes: a title or a mistake may be among them. */
export function isDonjonTable(source: Source): boolean {
  const start = source.text.slice(0, 100_000);
  const words = start.split(/[\s,;"]+/).filter(Boolean);
  const codes = words.filter((word) => DONJON_CODE.test(word)).length;
  const firstFloor = start.search(/(^|[\t,;"])F\b/im);
  if (firstFloor < 0 || codes * 2 <= words.length - MAX_TITLE_WORDS) return false;
  const body = start.slice(firstFloor);
  const isStray = (field: string) =>
    field.split(/[\s,;"]+/).some((word) => word && !DONJON_CODE.test(word));
  const strays = body.split(start.includes('\t') ? /[\t\r\n]/ : /[,;\r\n]/).filter(isStray).length;
  // A spreadsheet may use F for a forest, but it has neither donjon's doors nor its file name.
  const isTelling = words.some((word) => DOOR_CODE.test(word)) || /\(tsv\)$/i.test(source.stem);
  const mostStrays = isTelling ? codes / 2 : start.includes('\t') ? codes / 20 : 0;
  return /[\t,;]/.test(start) && codes > 1 && strays <= mostStrays;
}
