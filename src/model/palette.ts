import type { Color } from './values.ts';

/** The colours on offer, by name. */
export const PALETTE: Readonly<Record<string, Color>> = {
  Grass: '#8fbf62',
  Forest: '#47794a',
  Water: '#5b9bd5',
  'Deep water': '#2f5f9e',
  Sand: '#ecd9a0',
  Earth: '#a9774b',
  Wood: '#d3a76e',
  Lava: '#e2572b',
  Snow: '#ffffff',
  'Light stone': '#c9c6bf',
  'Dark stone': '#77746f',
  Black: '#1f1d1a',
  Gold: '#e9b82f',
  Red: '#b8323a',
  Purple: '#7d56a8',
  Teal: '#3aa6a0',
};

/** Its name in the palette, or else its digits. */
export function colorName(color: Color): string {
  return Object.keys(PALETTE).find((name) => PALETTE[name] === color) ?? color;
}

/** The colour in hand until another is chosen. */
export const FIRST_COLOR = '#5b9bd5';
