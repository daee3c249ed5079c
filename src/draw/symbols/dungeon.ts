import { box, circle, type Icon } from './icon.ts';

export const DUNGEON_FEATURES: Record<string, Icon> = {
  altar: {
    body: box(3, 7, 18, 10),
    lines: 'M12 9.2v5.6M9.5 11.3h5',
    solid: circle(6.2, 12, 1.1) + circle(17.8, 12, 1.1),
  },
  pillar: { body: circle(12, 12, 6.5), solid: circle(12, 12, 4.3) },
  statue: {
    body: circle(12, 12, 8),
    solid: 'M12 5.5l1.6 4.4 4.7.1-3.7 2.9 1.3 4.5L12 14.8l-3.9 2.6 1.3-4.5L5.7 10l4.7-.1Z',
  },
  coffin: { body: 'M9.5 2.5h5l3 5.5-2.5 13.5H9L6.5 8Z', lines: 'M12 6v8M9.7 8.5h4.6' },
  brazier: {
    body: circle(12, 12, 6.5),
    lines: 'M12 5.5V3M6.4 15.3l-2.2 1.2M17.6 15.3l2.2 1.2',
    solid: 'M12 7.5c2.5 2.5 3.5 4.3 2.7 6.2a3 3 0 0 1-5.4 0c-.6-1.5.2-2.4.9-3.2l1.1 1Z',
  },
  well: { body: circle(12, 12, 8), lines: 'M2.5 12H7M17 12h4.5', solid: circle(12, 12, 4.8) },
  fountain: {
    body: circle(12, 12, 9),
    lines: `${circle(12, 12, 6.8)}M12 7.5v1M12 15.5v1M7.5 12h1M15.5 12h1`,
    solid: circle(12, 12, 1.9),
  },
  trap: {
    body: 'M12 3.5l9 16H3Z',
    solid: `M11 9h2l-.4 6h-1.2Z${circle(12, 17, 1.1)}`,
  },
  pit: { body: box(4, 4, 16, 16), lines: 'M4 4l16 16M20 4L4 20', solid: box(8, 8, 8, 8) },
  trapdoor: {
    body: box(4.5, 4.5, 15, 15),
    lines: `M9.5 4.5v15M14.5 4.5v15${circle(12, 15.5, 1.3)}`,
    solid: box(6, 4.5, 2, 3.5) + box(16, 4.5, 2, 3.5),
  },
  ladder: { lines: 'M7.5 3v18M16.5 3v18M7.5 6h9M7.5 10h9M7.5 14h9M7.5 18h9' },
  lever: { body: 'M6 18a6 5 0 0 1 12 0Z', lines: 'M12 15.5l4-9', solid: circle(16.3, 6, 2) },
  cage: { body: box(4, 4, 16, 16), lines: 'M8 4v16M12 4v16M16 4v16M4 12h16' },
  bones: {
    body: 'M7.5 8.5a4.5 4.5 0 1 1 7 3.7V14.5h-5v-2.3a4.5 4.5 0 0 1-2-3.7Z',
    lines: 'M5.5 15.5l13 5M18.5 15.5l-13 5',
    solid: circle(10.2, 8.8, 1.2) + circle(13.8, 8.8, 1.2),
  },
  web: {
    lines:
      'M3 3v17M3 3h17M3 3l15 7.5M3 3l7.5 15M3 10q2-1.5 3-1 .5-2 3-3-.5-1.5 1-3M3 17q3-3 6-2 1-4.5 6-6-1-3 2-6',
  },
  'mine-cart': {
    body: 'M4 8h16l-2.2 8H6.2Z',
    lines: 'M6.5 8l2.5-3 3 1.5 3-2L17.5 8',
    solid: circle(8.5, 17.8, 2) + circle(15.5, 17.8, 2),
  },
  monster: {
    body: 'M5 4l4.2 4h5.6L19 4l.5 8c0 5-3.5 8.5-7.5 8.5S4.5 17 4.5 12Z',
    lines: 'M9 16.5l1.5 1 1.5-1 1.5 1 1.5-1',
    solid: 'M7.3 11l3.7 1.6-2.8 1.4ZM16.7 11L13 12.6l2.8 1.4Z',
  },
  treasure: {
    body: 'M8 5.5h8l4 5-8 9-8-9Z',
    lines: 'M4 10.5h16M10.3 5.5l-1.3 5 3 9 3-9-1.3-5',
  },
};
