import { createStore, type StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Edge } from '../../grid/edge.ts';
import type { Region } from '../../grid/region.ts';
import { getLevel, startingLevel } from '../../model/lookup.ts';
import { frontPaintLayer } from '../../model/paint-layers.ts';
import type { Game, Level } from '../../model/records.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { View } from '../../plan/audiences.ts';
import type { GameDocument } from '../document/document.ts';
import { createCamera, type Camera } from './camera.ts';
import type { Overlay } from './overlays.ts';
import { planFollower } from './plan-follower.ts';

/** What the inspector shows. A mark is on the Level in view. */
export type Focus =
  | { readonly type: 'game' }
  | { readonly type: 'level' | 'room' | 'tilex'; readonly id: number }
  | { readonly type: 'mark'; readonly edge: Edge };

export interface ViewportState {
  readonly levelId: number;
  /** The active Room: paint goes there. Null only on a Level with no Rooms. */
  readonly roomId: number | null;
  readonly focus: Focus;
  /** Whether the user picked the focus, and did not only paint in it. Only then do keys delete it. */
  readonly isPicked: boolean;
  /** Selected cells of the Level in view. Painting stays inside them. */
  readonly selection: Region | null;
  readonly audience: View;
}

/** What is shown besides the game. None of it is saved with the game. */
export interface Display {
  readonly grid: boolean;
  readonly minimap: boolean;
  /** Whether animated tiles play. */
  readonly animations: boolean;
  /** Which neighbour in the list of Levels is shown faintly over this one. */
  readonly ghost: 'below' | 'above' | null;
  /** Changes how the game is shown, as play does its doors. It keeps every record's number. */
  readonly dressing: ((game: Game) => Game) | null;
}

/** One view of a document. It never points at a record that is gone or out of view. */
export interface Viewport extends StoreApi<ViewportState> {
  /** A store of its own, since it changes with every frame of a pan. */
  readonly camera: StoreApi<Camera>;
  readonly display: StoreApi<Display>;
  readonly overlays: StoreApi<Readonly<Record<string, Overlay | null>>>;
  update(fields: Partial<ViewportState> & { readonly audience?: 'master' }): void;
  /** Changes the audience. The players' views are loaded when they are first asked for. */
  showTo(audience: View): Promise<void>;
  /** Any version of the game, as the audience may see it. */
  viewOf(game: Game): Game;
  /** The game on screen, as the audience may see it. */
  shownGame(): Game;
  /** The Level in view, as the audience may see it. */
  shownPlan(): FloorPlan;
}

export function createViewport(document: GameDocument): Viewport {
  const store = createStore<ViewportState>(() => startingState(document.getState().game));
  /** Until these are loaded, the audience is the game master, who sees the game as it is. */
  let views: Record<'of' | 'follow', (game: Game, view: View) => Game> | undefined;
  const followAudience = planFollower();
  const display = createStore<Display>(() => ({
    grid: true,
    minimap: true,
    animations: true,
    ghost: null,
    dressing: null,
  }));
  function shownGame(): Game {
    const { game } = document.getState();
    const dressed = display.getState().dressing?.(game) ?? game;
    return views?.follow(dressed, store.getState().audience) ?? dressed;
  }

  document.subscribe(({ game, gameId }, before) => {
    if (gameId !== before.gameId) return store.setState(startingState(game));
    const state = store.getState();
    const [was, level] = [before.game, game].map((each) => each.levels.records[state.levelId]);
    const sameCells = was?.height === level?.height && was?.width === level?.width;
    const next = repaired(game, sameCells ? state : { ...state, selection: null });
    if (!shallow(state, next)) store.setState(next);
  });

  return {
    ...store,
    camera: createCamera(),
    display,
    overlays: createStore(() => ({})),
    update(fields) {
      const state = store.getState();
      const next = repaired(document.getState().game, {
        ...state,
        ...('focus' in fields && { isPicked: true }),
        ...fields,
      });
      const keepsSelection = next.levelId === state.levelId || 'selection' in fields;
      store.setState(keepsSelection ? next : { ...next, selection: null });
    },
    async showTo(audience) {
      const { viewFollower, viewOf } = await import('../../plan/views.ts');
      views ??= { of: viewOf, follow: viewFollower() };
      store.setState({ audience });
    },
    viewOf: (game) => views?.of(game, store.getState().audience) ?? game,
    shownGame,
    shownPlan() {
      const { levelId, audience } = store.getState();
      if (audience === 'master' && !display.getState().dressing) return document.plan(levelId);
      return followAudience(shownGame(), levelId);
    },
  };
}

function startingState(game: Game): ViewportState {
  const levelId = startingLevel(game);
  return {
    levelId,
    roomId: startingRoom(game, levelId),
    focus: { type: 'level', id: levelId },
    isPicked: false,
    selection: null,
    audience: 'master',
  };
}

/** The front area that can be painted in, or else the front Room. */
function startingRoom(game: Game, levelId: number): number | null {
  const level = getLevel(game, levelId);
  return frontPaintLayer(game, level)?.id ?? level.rooms.at(-1) ?? null;
}

function repaired(game: Game, state: ViewportState): ViewportState {
  const level = game.levels.records[state.levelId] ?? getLevel(game, game.levelOrder[0]!);
  const roomHere = state.roomId !== null && game.rooms.records[state.roomId]?.level === level.id;
  return {
    ...state,
    levelId: level.id,
    roomId: roomHere ? state.roomId : startingRoom(game, level.id),
    focus: isInView(game, level, state.focus) ? state.focus : { type: 'level', id: level.id },
  };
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
