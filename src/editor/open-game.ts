import { createGame } from '../model/edits/levels.ts';
import type { Game } from '../model/records.ts';
import type { Editor } from './editor.ts';
import { enterWorkspace } from './shell.ts';

interface Opening {
  readonly gameId?: string;
  /** The one that suits the game, unless stated. */
  readonly workspace?: string;
  /** The formats that the game was read from. */
  readonly formats?: readonly string[];
}

/** Leaves the open game for another, with a history of its own. */
export function openGame(
  editor: Editor,
  game: Game,
  { gameId, workspace, formats = [] }: Opening = {},
): void {
  editor.document.open(game, gameId);
  enterWorkspace(editor, workspace ? { workspace } : editor.workspaces.startFor(game, formats));
}

/** Goes back to the first screen. */
export function closeGame(editor: Editor): void {
  editor.shell.setState({ welcome: true, loaded: null });
  editor.document.open(createGame());
}
