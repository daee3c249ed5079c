import { colorChannels } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';

/** Each file's fields under the names that Pygridz gives them. */
export const FIELDS = {
  levels: ['levId', 'height', 'width', 'color', 'penColor'],
  rooms: ['romId', 'levId'],
  // prettier-ignore
  tilexes: [
    'tlxId', 'romId', 'levId', 'zOrder', 'row', 'col',
    'height', 'width', 'color', 'penColor', 'fileName', 'patId',
  ],
  patterns: ['patId'],
} as const;

export const COLOR_FIELDS = ['color', 'penColor'] as const;
export type ColorField = (typeof COLOR_FIELDS)[number];

const STAND_INS = { color: '#ffffff', penColor: '#c8c8c8' };

/** The nearest that the four files come to a colour: they have no alpha and no absent colour. */
export function opaqueColor(field: ColorField, color: Color | null): Color {
  return (color ?? STAND_INS[field]).slice(0, 7);
}

export function colorText(field: ColorField, color: Color | null): string {
  return `(${colorChannels(opaqueColor(field, color)).slice(0, 3).join(' ')})`;
}

export const EXTRAS_FILE = 'extras.json';
