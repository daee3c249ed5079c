import { createStore, type StoreApi } from 'zustand';
import type { Cell } from '../grid/cell.ts';
import { Draft } from '../model/draft.ts';
import type { Fragment } from '../model/edits/fragments/fragment.ts';
import type { Game, Tilex } from '../model/records.ts';
import type { Editor } from './editor.ts';
import { setTool } from './tools/gestures.ts';
import type { Pointer, Tool } from './tools/tool.ts';

/** A workspace, and what it should show first in place of its own first tool and panel. */
export interface Start {
  readonly workspace: string;
  readonly tool?: Tool;
  readonly panel?: string;
}

/** What the core has to ask of the workspaces, none of which it knows by name. */
export interface WorkspaceHost {
  /** Where a game opens, given the ids of the formats that it was read from. */
  startFor(game: Game, formats: readonly string[]): Start;
  /** Takes pictures that were opened, dropped or pasted. */
  receivePictures(editor: Editor, files: readonly File[]): Promise<void>;
}

/** How the tools that all workspaces share behave in one of them. */
export interface Habits {
  /** Whether pointing at a thing turns the side panel to the inspector. */
  readonly inspects?: boolean;
  /** Whether a selection moves only what stands on the ground, and leaves the ground. */
  readonly leavesGround?: boolean;
  /** Whether a finger that lands here moves the map. The tool is then given only a tap. */
  pansAt?(editor: Editor, finger: Pointer): boolean;
  /** Answers a double click on the map. */
  open?(editor: Editor, pointer: Pointer): void;
  /** Brings what depends on an edit up to date, in the same undo step. */
  settle?(game: Game, before: Game): Game;
  /** Finishes the move of a fragment by hand. */
  afterMove?(draft: Draft, moved: Fragment): void;
  /** The part of a Tilex that a drag from a cell takes, where that is not all of it. */
  partAt?(game: Game, tilex: Tilex, cell: Cell): Fragment | null;
  /** What to call an item under the pointer, and why it should not stand there. */
  describe?(editor: Editor, tilex: Tilex, cell: Cell): { name: string; objection?: string } | null;
}

/** What surrounds the map. */
export interface ShellState {
  /** Whether the first screen's cards are showing. */
  readonly welcome: boolean;
  readonly workspace: string;
  /** The workspace whose code has arrived and whose tools are showing. */
  readonly loaded: string | null;
  /** Waits here until its workspace has loaded. */
  readonly start: Start | null;
  readonly habits: Habits;
  /** The side panel's tab. With none, the workspace's first shows. */
  readonly panel: string | null;
  /** Whether the side panel is open where the window is too narrow to keep it so. */
  readonly drawer: boolean;
}

export type ShellStore = StoreApi<ShellState>;

export function createShell(workspace: string): ShellStore {
  return createStore<ShellState>(() => ({
    welcome: true,
    workspace,
    loaded: null,
    start: null,
    habits: {},
    panel: null,
    drawer: false,
  }));
}

export const INSPECTOR = 'inspector';

export function showPanel(editor: Editor, panel: string | null): void {
  editor.shell.setState({ panel });
}

export function enterWorkspace(editor: Editor, start: Start): void {
  const { workspace, tool, panel } = start;
  const isLoaded = editor.shell.getState().loaded === workspace;
  editor.shell.setState({ workspace, welcome: false, start: isLoaded ? null : start });
  if (isLoaded && panel) showPanel(editor, panel);
  if (isLoaded && tool) setTool(editor, tool);
}

/** For the interface to call when the chosen workspace has loaded. */
export function workspaceLoaded(editor: Editor, firstTool: Tool, habits: Habits = {}): void {
  const { workspace, start } = editor.shell.getState();
  editor.shell.setState({ loaded: workspace, start: null, habits, panel: start?.panel ?? null });
  setTool(editor, start?.tool ?? firstTool);
}
