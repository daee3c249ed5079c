// What the map shows in the default look, and two of the palette's colours.

export const ROCK = '#ece8df';
export const FLOOR = '#fffdf8';
export const INK = '#1f1d1a';
export const WATER = '#5b9bd5';
export const LAVA = '#e2572b';
