import type { Cell, Point } from '../../grid/cell.ts';
import type { Editor } from '../editor.ts';
import type { Overlay } from '../viewport/overlays.ts';

/** A mouse, a finger, a pen or the keyboard's cell cursor. It may be outside the Level. */
export interface Pointer {
  readonly point: Point;
  readonly cell: Cell;
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd. */
  readonly mod: boolean;
  /** A finger needs larger targets. */
  readonly finger?: boolean;
}

/** What a tool shows without changing the game. */
export interface Feedback {
  readonly overlay?: Overlay;
  /** For the status bar, such as the size of a drag. */
  readonly measure?: string;
  /** A CSS cursor. */
  readonly cursor?: string;
}

/**
 * One press, drag and release. It shows its work through `previewMore` or `previewInstead`, and
 * whatever is previewed when it ends becomes one undo step. Escape discards it all.
 */
export interface Gesture {
  /** The undo step's name; the tool's title unless stated. */
  readonly label?: string;
  /** Called at the press too. */
  move?(pointer: Pointer): Feedback | void;
  finish?(pointer: Pointer): void;
}

/** Any method may throw a Refusal, which cancels the gesture and tells the user why. */
export interface Tool {
  readonly id: string;
  readonly title: string;
  /** In the notation of the command table. */
  readonly key?: string;
  /** For the status bar. It says only what the tool will do now. */
  readonly hint: string | ((editor: Editor) => string);
  /** Takes the hint's place on a touch screen, where that speaks of a mouse or of keys. */
  touchHint?(editor: Editor): string;
  /** Whether it is for picking things out. Other tools only make a Room active by working in it. */
  readonly picks?: boolean;
  hover?(editor: Editor, pointer: Pointer): Feedback | void;
  begin(editor: Editor, pointer: Pointer): Gesture | void;
}
