import type { Color } from '../../../model/values.ts';
import { Path } from '../../path.ts';
import { flat, standing, tint, type SymbolDefinition, type SymbolSet } from '../marks.ts';
import { disc, path } from '../shapes.ts';

// What the game master notes on a map is a badge with no shadow, so it is never taken for a thing.

const BADGE = disc(0, 0, 37);

function sign(color: Color, badge: Path, emblem: Path, cutOut: Path, words = ''): SymbolDefinition {
  return {
    color,
    upright: true,
    words,
    draw: (sheet) => [
      standing(0, flat(badge, sheet.color)),
      tint(badge, sheet.color, 0.92),
      tint(emblem, '#fffaf0', 0),
      tint(cutOut, sheet.color, 0.92),
    ],
  };
}

export const SIGNS: SymbolSet = {
  monster: sign(
    '#b3302c',
    BADGE,
    path(
      'M-21-25Q-17-14-9-13H9Q17-14 21-25Q27-10 18-3Q20 8 12 14L9 25H-9L-12 14Q-20 8-18-3Q-27-10-21-25Z',
    ),
    path('M-14-4L-3 2L-11 6ZM14-4L11 6L3 2ZM-8 13H8L5 21L2.5 16L0 21L-2.5 16L-5 21Z'),
    'creature enemy encounter',
  ),
  trap: sign(
    '#d2691a',
    path('M-4-37Q0-43 4-37L39 25Q42 32 34 32H-34Q-42 32-39 25Z'),
    path('M-5.5-17H5.500L3 10H-3ZM-5 20a5 5 0 1 1 10 0a5 5 0 1 1-10 0Z'),
    new Path(),
    'danger hazard',
  ),
  treasure: sign(
    '#b98a14',
    BADGE,
    path('M-14-18H14L25-5L0 26L-25-5Z'),
    path(
      'M-25-6H25V-4H-25ZM-10-4H-8L1 24H-1ZM8-4H10L1 24H-1ZM-10-6L-6-18H-4L-8-6ZM8-6L4-18H6L10-6Z',
    ),
    'loot gem',
  ),
  clue: sign(
    '#38699f',
    BADGE,
    path(
      'M-15-9C-15-29 16-29 16-10C16 0 4 1 4 10H-4C-4-3 7-3 7-10C7-18-6-18-6-9ZM-5 20a5 5 0 1 1 10 0a5 5 0 1 1-10 0Z',
    ),
    new Path(),
    'question secret puzzle',
  ),
};

export const KEY: SymbolDefinition = sign(
  '#2f7f72',
  BADGE,
  path('M-28 0a12 12 0 1 1 24 0a12 12 0 1 1-24 0ZM-6-3.500H28V14H22V3.500H18V11H12V3.500H-6Z'),
  disc(-16, 0, 5),
);
