import type { ThemeName } from '../settings.ts';
import type { Theme } from './theme.ts';
import { cavern } from './themes/cavern.ts';
import { crypt } from './themes/crypt.ts';
import { keep } from './themes/keep.ts';
import { labyrinth } from './themes/labyrinth.ts';
import { mine } from './themes/mine.ts';
import { sewer } from './themes/sewer.ts';
import { temple } from './themes/temple.ts';

export const THEMES: Record<ThemeName, Theme> = {
  crypt,
  keep,
  mine,
  labyrinth,
  cavern,
  temple,
  sewer,
};
