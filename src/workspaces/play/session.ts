// Play is stored in the game, but has a history of its own: neither undo touches the other.
import type { Editor } from '../../editor/editor.ts';
import { editorStore, perEditor } from '../../editor/per-editor.ts';
import { refreshHover } from '../../editor/tools/gestures.ts';
import type { Cell, Point } from '../../grid/cell.ts';
import { withPlay, type LevelPlay, type Play, type Token } from '../../model/play.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import { playedMapFollower } from '../../plan/play/played-map.ts';
import { playersPlanFollower } from '../../plan/play/players-plan.ts';
import { partySight, withExplored } from '../../plan/play/seeing.ts';
import { levelPlayOf, NEW_PLAY, withLevelPlay } from '../../plan/play/state.ts';

interface Step {
  readonly play: Play | undefined;
  /** The Level that was in view. */
  readonly levelId: number;
  /** A run of steps with the same key is undone as one. */
  readonly merge: string | null;
}

/** A token that is being dragged, as the game master sees it. */
export interface Drag {
  /** The centres of the cells from its start to where it is. */
  readonly way: readonly Point[];
  /** Where the pointer is, if the token cannot get there. */
  readonly barredFrom: Point | null;
  readonly distance: string;
  readonly token: Token;
}

interface Session {
  /** Play as a drag has it so far. */
  readonly draft: Play | null;
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** What this history leads to. Any other play came from another tab or another game. */
  readonly latest: Play | undefined;
  readonly tokenId: number | null;
  readonly drag: Drag | null;
  /** The place whose key is shown in place of the party's. */
  readonly keyCell: (Cell & { readonly levelId: number }) | null;
}

const MAX_STEPS = 500;
const FRESH = { draft: null, past: [], future: [], tokenId: null, drag: null, keyCell: null };

export const playSession = editorStore<Session>(
  ({ document }) => ({ ...FRESH, latest: document.getState().committed.play }),
  ({ document, tools }, session) => {
    document.subscribe(({ committed: { play }, gameId }, before) => {
      const isOurs = gameId === before.gameId && play === session.getState().latest;
      if (!isOurs) session.setState({ ...FRESH, latest: play });
    });
    tools.subscribe(({ running }, before) => {
      if (before.running && !running) session.setState({ draft: null, drag: null });
    });
  },
);

/** Play as it is on screen. */
export function currentPlay(editor: Editor): Play {
  const { committed } = editor.document.getState();
  return playSession(editor).getState().draft ?? committed.play ?? NEW_PLAY;
}

/** What has happened on a Level, which is the one in view unless stated. */
export function playHere(
  editor: Editor,
  play = currentPlay(editor),
  levelId = editor.viewport.getState().levelId,
): LevelPlay {
  return levelPlayOf(editor.document.getState().committed, play, levelId);
}

const planFollower = perEditor(playersPlanFollower);

/** A Level as it stands for the party. The object changes with the next call, so do not keep it. */
export function partyPlan(editor: Editor, here = playHere(editor)): FloorPlan {
  return planFollower(editor)(editor.document.getState().committed, here);
}

/** Shows the doors of the Level in view as play has left them. Returns what ends that. */
export function showPlayedDoors(editor: Editor): () => void {
  const { display } = editor.viewport;
  const follow = playedMapFollower();
  display.setState({ dressing: (game) => follow(game, playHere(editor)) });
  return () => display.setState({ dressing: null });
}

export function chosenToken(editor: Editor): Token | undefined {
  const { tokenId } = playSession(editor).getState();
  return playHere(editor).tokens.find(({ id }) => id === tokenId);
}

/** Play with a Level's next state, after the party has looked round it. */
export function lookingRound(editor: Editor, here: LevelPlay, play = currentPlay(editor)): Play {
  const seen = play.sight ? withExplored(here, partySight(partyPlan(editor, here), here)) : here;
  return withLevelPlay(play, seen);
}

/** Shows play without making it a step. It is dropped when the gesture ends. */
export function previewPlay(editor: Editor, play: Play): void {
  if (play !== currentPlay(editor)) playSession(editor).setState({ draft: play });
}

function store(editor: Editor, play: Play | undefined, steps: Pick<Session, 'past' | 'future'>) {
  const { committed, history } = editor.document.getState();
  playSession(editor).setState({ ...steps, draft: null, latest: play });
  editor.document.replace(withPlay(committed, play), history);
  refreshHover(editor);
}

function presentStep({ document, viewport }: Editor, merge: string | null = null): Step {
  return { play: document.getState().committed.play, levelId: viewport.getState().levelId, merge };
}

/** Makes play the game's own, as one step of its history. With none, all starts afresh. */
export function commitPlay(editor: Editor, play: Play | undefined, merge: string | null = null) {
  const step = presentStep(editor, merge);
  if ((play ?? NEW_PLAY) === (step.play ?? NEW_PLAY)) return;
  const { past, future } = playSession(editor).getState();
  const merges = merge !== null && past.at(-1)?.merge === merge && future.length === 0;
  store(editor, play, { past: merges ? past : [...past, step].slice(-MAX_STEPS), future: [] });
}

/** Changes the Level in view as one step, and has the party look round. */
export function changeHere(editor: Editor, here: LevelPlay, merge: string | null = null): void {
  commitPlay(editor, lookingRound(editor, here), merge);
}

export function travel(editor: Editor, from: 'past' | 'future'): void {
  const session = playSession(editor).getState();
  const step = session[from].at(-1);
  if (!step) return;
  const left = session[from].slice(0, -1);
  const passed = [...session[from === 'past' ? 'future' : 'past'], presentStep(editor)];
  const [past, future] = from === 'past' ? [left, passed] : [passed, left];
  store(editor, step.play, { past, future });
  editor.viewport.update({ levelId: step.levelId });
}

/** Listens to all that changes how play looks. Returns what stops that. */
export function subscribeToPlay(editor: Editor, listener: () => void): () => void {
  const stores = [editor.document, editor.viewport, playSession(editor)];
  const stops = stores.map((each) => each.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** Play's tools cannot move an item or a door, so one that was chosen for editing loses its frame. */
export function dropChosenThing({ viewport }: Editor): void {
  const { focus, levelId } = viewport.getState();
  if (focus.type === 'tilex' || focus.type === 'mark')
    viewport.update({ focus: { type: 'level', id: levelId }, isPicked: false });
}
