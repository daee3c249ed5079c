import type { Editor } from '../../../editor/editor.ts';
import type { Feedback, Tool } from '../../../editor/tools/tool.ts';
import type { Overlay } from '../../../editor/viewport/overlays.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { Region } from '../../../grid/region.ts';
import type { Draft } from '../../../model/draft.ts';
import type { Paint } from '../../../model/edits/paint.ts';
import type { Picture, Tilex, WallStyle } from '../../../model/records.ts';

/** A terrain, with the code that paints it. That code is fetched with the panel that offers it. */
export interface TerrainInHand {
  readonly fileName: string;
  /** Which of the tileset's terrain sets it is in, and its label there. */
  readonly set: number;
  readonly terrain: number;
  /** By their ids, the tools that work differently with it. */
  tools(editor: Editor): Readonly<Record<string, (plain: Tool) => Tool>>;
  beginStroke(editor: Editor, start: Cell): Stroke;
  overlay(editor: Editor, cells: Region): Overlay;
  /** Takes up the terrain of a tile instead, if that is of the same set. */
  pick(editor: Editor, tilex: Tilex): boolean;
  /** The same terrain after the pictures have changed, if it is still there. */
  renewed(pictures: readonly Picture[]): TerrainInHand | null;
}

/** Lays the chosen paint or floor for the length of one gesture. */
export interface Stroke {
  /** `style` is that of the walls that a floor of this shape needs, if it matters. */
  lay(draft: Draft, painted: readonly { region: Region; paint: Paint }[], style?: WallStyle): void;
  /** What to show of the part that could not be laid. */
  feedback?(): Feedback;
  /** Makes the Room where it began active, or says why nothing was laid. */
  finish(): void;
}
