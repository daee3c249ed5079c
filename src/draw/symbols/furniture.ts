import { box, circle, type Icon } from './icon.ts';

export const FURNITURE: Record<string, Icon> = {
  table: { body: box(3, 6, 18, 12), lines: 'M6 10h7M10 14h8' },
  'round-table': { body: circle(12, 12, 8.5), lines: circle(12, 12, 6) },
  chair: { body: 'M8 8h8v7a2 2 0 0 1-2 2h-4a2 2 0 0 1-2-2Z', solid: box(6.8, 6, 10.4, 2.6) },
  bench: { body: box(2.5, 9, 19, 6), lines: 'M5 12h14' },
  bed: { body: box(5.5, 2.5, 13, 19), lines: `${box(8, 4.5, 8, 3.5)}M5.5 10.5h13M5.5 13h13` },
  desk: { body: box(3, 6, 18, 11), lines: 'M6 9l5-.6.6 5.4-5 .6Z', solid: circle(17, 10, 1.3) },
  bookshelf: {
    body: box(2, 3, 20, 7),
    lines: 'M5 3v7M7.5 3v7M10 3l1.6 7M14 3v7M16.5 3v7M19.2 3v7',
  },
  counter: { body: box(0.5, 7, 23, 9), lines: `M.5 13.5h23${circle(7, 10.2, 1.3)}` },
  throne: {
    body: 'M5.5 19V6l3.3 1.6L12 3.5l3.2 4.1L18.5 6v13Z',
    lines: 'M8.5 19v-8h7v8',
  },
  rug: {
    body: box(4.5, 5, 15, 14),
    lines: 'M12 8l4.5 4-4.5 4-4.5-4ZM2.3 7h2M2.3 12h2M2.3 17h2M19.7 7h2M19.7 12h2M19.7 17h2',
  },
  fireplace: {
    body: 'M2 2h20v10h-4V6H6v6H2Z',
    solid: 'M12 7.5c3 3 4 4.5 3 6.5a3.3 3.3 0 0 1-6 0c-.7-1.6.3-2.6 1-3.5.3 1 .7 1.3 1.2 1.3Z',
  },
  chest: {
    body: box(4, 7, 16, 10.5),
    lines: 'M7.3 7v10.5M16.7 7v10.5M4 12h16',
    solid: box(10.6, 10.6, 2.8, 3.8),
  },
  barrel: { body: circle(12, 12, 7), lines: `${circle(12, 12, 5)}M10.2 7.5v9M13.8 7.5v9` },
  crate: { body: box(5, 5, 14, 14), lines: `${box(7.3, 7.3, 9.4, 9.4)}M7.3 16.7l9.4-9.4` },
  sack: {
    body: 'M10 8.5L8.5 5h7L14 8.5c4 2.5 5.5 7 4 9.5-1.5 2-10.5 2-12 0-1.5-2.5 0-7 4-9.5Z',
    lines: 'M9.5 8.5h5',
  },
  cauldron: {
    body: circle(12, 12, 7),
    lines: `M5 10c-3 0-3 4 0 4M19 10c3 0 3 4 0 4${circle(10, 10.5, 1.4)}${circle(14, 14, 1.7)}`,
  },
  anvil: { solid: 'M3 7.5h17v3.5c-3 .3-5 1-5 3s1.5 2 3 3.5H8c1.5-1.5 3-1.5 3-3.5S6 12 3 7.5Z' },
  'weapon-rack': {
    body: box(3, 13, 18, 3),
    lines: 'M7 20V6M12 20V4M17 20V6M10 8.5h4',
    solid: 'M7 2.5l1.8 4.5H5.2ZM17 4.5c3.5-1 4.5 4 0 5Z',
  },
};
