import type { StoreApi } from 'zustand';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel } from '../../editor/in-view.ts';
import { editorStore } from '../../editor/per-editor.ts';
import { refreshHover } from '../../editor/tools/gestures.ts';
import { gridOf } from '../../grid/grid.ts';
import type { Pattern } from '../../grid/pattern.ts';
import { AS_DRAWN, reorient, type Orientation, type Reorientation } from '../../grid/placement.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import { paintOf, type Paint } from '../../model/edits/paint.ts';
import { findPicture } from '../../model/lookup.ts';
import type { MaterialName } from '../../model/materials.ts';
import { FIRST_COLOR } from '../../model/palette.ts';
import type { Color } from '../../model/values.ts';
import type { TerrainInHand } from './tools/laying.ts';

export const MAX_BRUSH_SIZE = 16;

export interface PaintSettings {
  /** What the tools lay down: the floor of a room, a hallway or a cave, or `paint`. */
  readonly paintMode: 'room' | 'hallway' | 'cave' | 'paint';
  readonly paint: Paint;
  /** Several paints or things at once. The Stamp tool lays it whole; other tools repeat its paints. */
  readonly stamp: Fragment | null;
  /** Chooses the tiles, in place of `paint`. */
  readonly terrain: TerrainInHand | null;
  /** The shape that the Stamp tool lays while there is no stamp. Null until one is chosen. */
  readonly stampPattern: Pattern | null;
  /** How the stamp, its Pattern and a picture have been flipped and turned in hand. */
  readonly orientation: Orientation;
  /** Whether paint joins the floors that it lands on, in place of the active Room. */
  readonly followsFloors: boolean;
  /** The width of the brush, the eraser and the line, in cells. */
  readonly size: number;
  readonly round: boolean;
  /** What the Polygon tool draws. A regular one is an octagon on squares and a hexagon on hexes. */
  readonly polygon: 'regular' | 'diamond' | 'free';
  /** Whether rectangles, ellipses and polygons are left hollow. */
  readonly outline: boolean;
  /** Repeats across the Level, and paint lands only on its ones. */
  readonly texture: Pattern | null;
  /** The share of the cells that get paint, chosen by chance. */
  readonly density: number;
  /** Whether each cell takes any one of a stamp's paints, instead of the one in its place. */
  readonly shuffle: boolean;
  readonly mirrorX: boolean;
  readonly mirrorY: boolean;
  /** The colour to go back to from a picture. */
  readonly lastColor: Color;
  /** The material to go back to from a colour. Null until one is chosen. */
  readonly lastMaterial: MaterialName | null;
  /** The newest first. */
  readonly recentColors: readonly Color[];
  /** How many strokes were made, so that going over the same cells again scatters anew. */
  readonly strokes: number;
}

export const paintSettings = editorStore<PaintSettings>(
  () => ({
    paintMode: 'room',
    paint: paintOf({ color: FIRST_COLOR }),
    stamp: null,
    terrain: null,
    stampPattern: null,
    orientation: AS_DRAWN,
    followsFloors: false,
    size: 1,
    round: false,
    polygon: 'regular',
    outline: false,
    texture: null,
    density: 1,
    shuffle: false,
    mirrorX: false,
    mirrorY: false,
    lastColor: FIRST_COLOR,
    lastMaterial: null,
    recentColors: [],
    strokes: 0,
  }),
  (editor, store) => {
    store.subscribe(() => refreshHover(editor));
    keepPicturesInHand(editor, store);
  },
);

export function choosePaint(
  editor: Editor,
  fields: Partial<Paint>,
  stamp: Fragment | null = null,
): void {
  paintSettings(editor).setState((old) => ({
    paintMode: 'paint',
    paint: paintOf(fields),
    stamp,
    terrain: null,
    // A Pattern that was turned stays so while its colour changes.
    orientation: fields.picture || stamp || old.stamp ? AS_DRAWN : old.orientation,
    lastColor: fields.color ?? old.lastColor,
    lastMaterial: fields.material ?? old.lastMaterial,
    // A material stops at the walls of its Room, so it has to land in the right one.
    followsFloors: old.followsFloors || Boolean(fields.material && !old.paint.material),
  }));
}

export function chooseStamp(editor: Editor, stampPattern: Pattern): void {
  paintSettings(editor).setState({ stampPattern, stamp: null, orientation: AS_DRAWN });
}

export function reorientHand(editor: Editor, how: Reorientation): void {
  const grid = gridOf(currentLevel(editor).grid);
  paintSettings(editor).setState(({ orientation }) => ({
    orientation: reorient(grid, orientation, how),
  }));
}

export function resizeBrush(editor: Editor, by: number): void {
  paintSettings(editor).setState(({ size }) => ({
    size: Math.max(1, Math.min(MAX_BRUSH_SIZE, size + by)),
  }));
}

const MAX_RECENT = 8;

export function rememberColor(editor: Editor, color: Color | null): void {
  const { recentColors } = paintSettings(editor).getState();
  if (!color || recentColors[0] === color) return;
  const others = recentColors.filter((other) => other !== color);
  paintSettings(editor).setState({ recentColors: [color, ...others].slice(0, MAX_RECENT) });
}

export function countStroke(editor: Editor): void {
  paintSettings(editor).setState(({ strokes }) => ({ strokes: strokes + 1 }));
}

/** The hand holds only pictures that the open game has, and holds them as they are now. */
function keepPicturesInHand({ document }: Editor, settings: StoreApi<PaintSettings>): void {
  document.subscribe(({ committed }, before) => {
    if (committed.pictures === before.committed.pictures) return;
    const { paint, stamp, terrain, lastColor } = settings.getState();
    const pictures =
      stamp?.pictures.flatMap((it) => findPicture(committed, it.fileName) ?? []) ?? [];
    const hasPaint = paint.picture === null || findPicture(committed, paint.picture);
    settings.setState({
      terrain: terrain?.renewed(committed.pictures) ?? null,
      paint: hasPaint ? paint : paintOf({ color: lastColor }),
      stamp: stamp?.pictures.length === pictures.length ? { ...stamp, pictures } : null,
    });
  });
}
