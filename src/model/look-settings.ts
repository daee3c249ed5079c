import * as v from 'valibot';
import { color, real, type Data } from './values.ts';

export const HATCHINGS = ['bundles', 'stones', 'stipple', 'band', 'none'] as const;
export const GRID_STYLES = ['lines', 'dots', 'crosses', 'none'] as const;
export const WALL_MATERIALS = ['stone', 'timber', 'rock'] as const;

/** In cells. */
export const WALL_WIDTHS = { min: 0.04, max: 0.36 } as const;
export const MAX_LIGHT_RADIUS = 30;

const between = (min: number, max: number) => v.pipe(real, v.minValue(min), v.maxValue(max));
const chosenColor = v.unwrap(v.unwrap(color));
const setting = v.exactOptional;

/** What the user changed about a Level's look. Whatever is left out is the look's own choice. */
export const lookSettingsSchema = v.strictObject({
  wallWidth: setting(between(WALL_WIDTHS.min, WALL_WIDTHS.max)),
  /** From ruled walls to a very shaky hand. */
  roughness: setting(between(0, 1)),
  hatching: setting(v.picklist(HATCHINGS)),
  /** From no shadow to the deepest. */
  shadow: setting(between(0, 1)),
  grid: setting(v.picklist(GRID_STYLES)),
  /** Whether the grid also covers the background of a Level that has floors. */
  gridOnRock: setting(v.boolean()),
  /** Pebbles and cracks on bare floors. */
  debris: setting(v.boolean()),
  floor: setting(chosenColor),
  ink: setting(chosenColor),
  band: setting(chosenColor),
  night: setting(v.boolean()),
  /** Drawn in the tiles of the game's skin, in place of the look. */
  skinned: setting(v.boolean()),
  /** The game's name, above the map. */
  title: setting(v.boolean()),
  /** Under the title. */
  subtitle: setting(v.string()),
  /** Each cell's column and row, as a hex crawl has them. */
  cellNumbers: setting(v.boolean()),
  compass: setting(v.boolean()),
  scaleBar: setting(v.boolean()),
});

export const lightSchema = v.strictObject({
  color: chosenColor,
  /** In cells. Zero puts out a symbol that would burn. */
  radius: between(0, MAX_LIGHT_RADIUS),
});

export type LookSettings = Data<typeof lookSettingsSchema>;
export type Hatching = (typeof HATCHINGS)[number];
export type GridStyle = (typeof GRID_STYLES)[number];
export type WallMaterial = (typeof WALL_MATERIALS)[number];
export type LightSettings = Data<typeof lightSchema>;

/** What a Room is built of. Unless stated, rough walls are bare rock and all others are stone. */
export function wallMaterialOf(room: {
  readonly wallMaterial?: WallMaterial;
  readonly wallStyle: string;
}): WallMaterial {
  return room.wallMaterial ?? (room.wallStyle === 'rough' ? 'rock' : 'stone');
}
