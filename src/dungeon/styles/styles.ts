import type { StyleName } from '../settings.ts';
import { caves } from './caves.ts';
import { classic } from './classic.ts';
import { maze } from './maze.ts';
import { rooms } from './rooms.ts';
import type { Style } from './style.ts';

export const STYLES: Record<StyleName, Style> = { rooms, maze, caves, classic };
