import { faded, lightness, mixed, tinted } from '../../model/color.ts';
import type { LookSettings } from '../../model/look-settings.ts';
import type { Level, LookName } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { BUILT_WALLS } from '../passes/built-walls.ts';
import { CELL_NUMBERS } from '../passes/cell-numbers.ts';
import { DOORS, INKED_WALLS } from '../passes/walls.ts';
import { LAYERS, NIGHT_LABELS } from '../passes/layers.ts';
import { MARGINS } from '../passes/margins.ts';
import { MOONLIGHT, NIGHT } from '../passes/night.ts';
import { ROOM_NAMES } from '../passes/room-names.ts';
import { CAST_SHADOWS, SOFT_SHADOWS } from '../passes/shadows.ts';
import { SKIN } from '../passes/skin.ts';
import { BEDROCK } from '../passes/bedrock.ts';
import { HATCHING } from '../passes/hatching.ts';
import type { Look } from './look.ts';

export type { Look };

const OVER_ALL = [NIGHT, NIGHT_LABELS, CELL_NUMBERS, ROOM_NAMES, MARGINS];
const FINISH = [DOORS, ...OVER_ALL];

const INK: Look = {
  title: 'Ink',
  passes: [HATCHING, LAYERS, CAST_SHADOWS, INKED_WALLS, ...FINISH],
  form: 'ink',
  rock: '#ece8df',
  floor: '#fffdf8',
  hallway: '#fffdf8',
  ink: '#1f1d1a',
  wallWidth: 0.14,
  roughness: 0.4,
  hatching: 'bundles',
  hatchingColor: '#26221e',
  band: '#cfc8b9',
  shadow: '#4a3f2e42',
  shadowDepth: 0.5,
  debris: true,
  wash: 0.24,
  night: false,
  grid: 'dots',
  groundGrid: 'lines',
  floorGrid: '#1f1d1a40',
  rockGrid: '#1f1d1a1c',
  gridOnRock: false,
};

const RULED: Look = {
  ...INK,
  roughness: 0,
  hatching: 'none',
  shadowDepth: 0,
  debris: false,
  grid: 'lines',
  gridOnRock: true,
};

/** Each look before a Level's own settings. */
export const LOOK_TABLE: Record<LookName, Look> = {
  ink: INK,
  painted: {
    ...INK,
    title: 'Painted',
    passes: [BEDROCK, LAYERS, SOFT_SHADOWS, BUILT_WALLS, ...FINISH],
    form: 'color',
    rock: '#201d1f',
    floor: '#b3a892',
    hallway: '#a39a88',
    ink: '#241d18',
    wallWidth: 0.28,
    hatching: 'stones',
    hatchingColor: '#141112',
    band: '#66594f',
    shadow: '#140c0840',
    grid: 'lines',
    floorGrid: '#1c10084a',
    rockGrid: '#80808040',
  },
  dark: {
    ...INK,
    title: 'Dark',
    rock: '#11141a',
    floor: '#2f3642',
    hallway: '#2f3642',
    ink: '#e9e0ca',
    wallWidth: 0.12,
    hatchingColor: '#6d7789',
    band: '#1b2029',
    shadow: '#05070c60',
    floorGrid: '#e9e0ca38',
    rockGrid: '#ffffff18',
  },
  parchment: {
    ...INK,
    title: 'Parchment',
    wash: 0.34,
    rock: '#dcc496',
    floor: '#f7ebcd',
    hallway: '#f1e2bf',
    ink: '#4a3018',
    roughness: 0.6,
    hatchingColor: '#5c3d1e',
    band: '#c6a670',
    shadow: '#6b4a2633',
    grid: 'lines',
    floorGrid: '#6b4a2638',
    rockGrid: '#4a30181c',
  },
  blue: {
    ...RULED,
    title: 'Classic blue',
    wash: 0,
    rock: '#3b78b5',
    floor: '#ffffff',
    hallway: '#ffffff',
    ink: '#2a619b',
    wallWidth: 0.12,
    hatchingColor: '#d7e7f7',
    band: '#2f6aa6',
    shadow: '#2a619b30',
    floorGrid: '#3b78b580',
    rockGrid: '#ffffff14',
  },
  plain: {
    ...RULED,
    title: 'Plain colours',
    wash: 0.6,
    rock: '#ffffff',
    floor: '#f7f7f5',
    hallway: '#f7f7f5',
    ink: '#222222',
    wallWidth: 0.09,
    band: '#dddddd',
    shadow: '#00000026',
    floorGrid: '#00000030',
    rockGrid: '#00000012',
  },
};

/** What a skin has no tiles for is drawn as Painted draws it. */
const SKINNED: Look = {
  ...LOOK_TABLE.painted,
  title: 'Tiles',
  passes: [SKIN, ...OVER_ALL],
  rock: '#14111d',
  floorGrid: '#14111d1c',
};

export const showsSkin = ({ lookSettings }: Level): boolean => lookSettings?.skinned === true;

function withSettings(look: Look, settings: LookSettings): Look {
  const { floor, ink, grid } = settings;
  const shadowDepth = settings.shadow ?? look.shadowDepth;
  return {
    ...look,
    ...(floor && { floor, hallway: floor, chosenFloor: floor }),
    ...(ink && { ink, hatchingColor: ink, floorGrid: faded(ink, 0.25) }),
    ...(grid && { grid, groundGrid: grid }),
    band: settings.band ?? look.band,
    wallWidth: settings.wallWidth ?? look.wallWidth,
    roughness: settings.roughness ?? look.roughness,
    hatching: settings.hatching ?? look.hatching,
    shadow: shadowDepth > 0 ? look.shadow : null,
    shadowDepth,
    gridOnRock: settings.gridOnRock ?? look.gridOnRock,
    debris: settings.debris ?? look.debris,
    night: settings.night ?? look.night,
  };
}

/** The look that a Level is drawn in, with its settings applied. */
export function lookOf(level: Level): Look {
  const look = withSettings(
    showsSkin(level) ? SKINNED : LOOK_TABLE[level.look],
    level.lookSettings ?? {},
  );
  if (!level.color) return look;
  // On a background of the user's own, the band is a shade of that.
  const band = level.lookSettings?.band ?? mixed(level.color, look.band, 0.55);
  // Such a background is usually ground, like a lawn, which needs its grid.
  return { ...look, rock: level.color, band, gridOnRock: level.lookSettings?.gridOnRock ?? true };
}

/** The look for what is printed beside a map on white paper, where pale lines would not show. */
export function lookOnPaper(level: Level): Look {
  const look = lookOf(level);
  return lightness(look.ink) > 0.6 ? lookOf({ ...level, look: 'ink', lookSettings: {} }) : look;
}

/** The colour of a Level where nothing is drawn, and of the margin round it. */
export function backgroundOf(level: Level): Color {
  const { rock, night } = lookOf(level);
  return tinted(rock, night ? MOONLIGHT : null);
}
