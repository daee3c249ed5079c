import type { ThemeName } from '../settings.ts';
import { CAVERN_STORIES } from './stories/cavern.ts';
import { CRYPT_STORIES } from './stories/crypt.ts';
import { KEEP_STORIES } from './stories/keep.ts';
import { LABYRINTH_STORIES } from './stories/labyrinth.ts';
import { MINE_STORIES } from './stories/mine.ts';
import { SEWER_STORIES } from './stories/sewer.ts';
import { TEMPLE_STORIES } from './stories/temple.ts';
import type { Story } from './story.ts';

export const STORIES: Record<ThemeName, readonly Story[]> = {
  crypt: CRYPT_STORIES,
  keep: KEEP_STORIES,
  mine: MINE_STORIES,
  labyrinth: LABYRINTH_STORIES,
  cavern: CAVERN_STORIES,
  temple: TEMPLE_STORIES,
  sewer: SEWER_STORIES,
};
