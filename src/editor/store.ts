import { create } from 'zustand';
import type { View } from '../plan/views.ts';
import type { Edge } from '../grid/edge.ts';
import type { Region } from '../grid/region.ts';
import { createGame } from '../model/edits/levels.ts';
import { getLevel, getRoom, roomsOf, startingLevel } from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { NO_HISTORY, type History } from './history.ts';

export type WorkspaceId = 'paint' | 'dungeon' | 'farm';

/** What the inspector shows. A mark is on the Level in view. */
export type Focus =
  | { readonly type: 'game' }
  | { readonly type: 'level' | 'room' | 'tilex'; readonly id: number }
  | { readonly type: 'mark'; readonly edge: Edge };

export interface EditorState {
  /** What is on screen. It runs ahead of `committed` during a drag. */
  readonly game: Game;
  /** The game as of the last finished edit, undo or redo. This is the one to save. */
  readonly committed: Game;
  /** New whenever another game is opened. */
  readonly gameId: string;
  readonly history: History;
  /** Whether the first-visit cards are showing. */
  readonly welcome: boolean;
  readonly workspace: WorkspaceId;
  readonly levelId: number;
  /** The active Room: paint goes there. Null only on a Level with no Rooms. */
  readonly roomId: number | null;
  readonly focus: Focus;
  /** Selected cells of the Level in view. Painting stays inside them. */
  readonly selection: Region | null;
  readonly view: View;
}

let gamesOpened = 0;

/** It only tells this tab's games apart. A game's id in the library is another. */
export function newGameId(): string {
  return String(gamesOpened++);
}

export function freshState(game: Game, gameId: string): Omit<EditorState, 'workspace' | 'welcome'> {
  const levelId = startingLevel(game);
  return {
    game,
    committed: game,
    gameId,
    history: NO_HISTORY,
    levelId,
    roomId: startingRoom(game, levelId),
    focus: { type: 'level', id: levelId },
    selection: null,
    view: 'master',
  };
}

export const useEditor = create<EditorState>(() => ({
  ...freshState(createGame(), newGameId()),
  welcome: true,
  workspace: 'paint',
}));

/** The Level in view. Also a selector: `useEditor(currentLevel)`. */
export function currentLevel({ game, levelId }: EditorState = useEditor.getState()): Level {
  return getLevel(game, levelId);
}

/** The front area that can be painted in, or else the front Room. */
function startingRoom(game: Game, levelId: number): number | null {
  const rooms = roomsOf(game, getLevel(game, levelId));
  const area = rooms.findLast((room) => room.kind === 'area' && !room.locked && !room.hidden);
  return (area ?? rooms.at(-1))?.id ?? null;
}

/** Sets state, and repairs whatever would point at a record that is gone or out of view. */
export function updateEditor(fields: Partial<EditorState>): void {
  const before = useEditor.getState();
  const next = { ...before, ...fields };
  const { game } = next;
  const levelId = game.levels.records[next.levelId] ? next.levelId : game.levelOrder[0]!;
  const roomHere = next.roomId !== null && game.rooms.records[next.roomId]?.level === levelId;
  const roomId = roomHere ? next.roomId : startingRoom(game, levelId);
  const [was, level] = [currentLevel(before), getLevel(game, levelId)];
  const sameCells = was.id === levelId && was.height === level.height && was.width === level.width;
  useEditor.setState({
    ...next,
    levelId,
    roomId,
    focus: isInView(game, level, next.focus) ? next.focus : { type: 'level', id: levelId },
    selection: sameCells || 'selection' in fields ? next.selection : null,
  });
}

function isInView(game: Game, level: Level, focus: Focus): boolean {
  switch (focus.type) {
    case 'game':
      return true;
    case 'level':
      return focus.id === level.id;
    case 'room':
      return game.rooms.records[focus.id]?.level === level.id;
    case 'tilex':
      return game.tilexes.records[focus.id]?.level === level.id;
    case 'mark': {
      const { row, col, side } = focus.edge;
      return level.marks.some((mark) => mark.row === row && mark.col === col && mark.side === side);
    }
  }
}

/** Shows a thing in the tree and the inspector, goes to its Level, and makes its Room active. */
export function setFocus(focus: Focus): void {
  const { game } = useEditor.getState();
  if (focus.type === 'game' || focus.type === 'mark') return updateEditor({ focus });
  if (focus.type === 'level') return updateEditor({ focus, levelId: focus.id });
  const roomId = focus.type === 'room' ? focus.id : game.tilexes.records[focus.id]!.room;
  updateEditor({ focus, roomId, levelId: getRoom(game, roomId).level });
}
