import { intersectBoxes } from '../../grid/cell.ts';
import type { Placement } from '../../grid/placement.ts';
import type { Region } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import {
  extentOf,
  mapPieces,
  piecesOf,
  type Fragment,
} from '../../model/edits/fragments/fragment.ts';
import { moveFragment } from '../../model/edits/fragments/move.ts';
import { pasteFragment } from '../../model/edits/fragments/paste.ts';
import { fragmentIn, fragmentOfRoom, fragmentOfTilex } from '../../model/edits/fragments/take.ts';
import {
  placeFragment,
  placementInside,
  restingPlacement,
} from '../../model/edits/fragments/transform.ts';
import type { LinkEnd } from '../../model/edits/relink.ts';
import { getLevel, getRoom, getTilex, levelBox } from '../../model/lookup.ts';
import type { Game, Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkEditable } from '../active-room.ts';
import { commitGame, discardPreview } from '../changes.ts';
import type { Step } from '../document/history.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { perEditor } from '../per-editor.ts';
import type { Focus } from '../viewport/viewport.ts';
import type { Stages } from './in-stages.ts';
import { selectable, selectOptions } from './select.ts';

interface Pasting {
  readonly activeRoom: number | null;
  /** The other ends of the links that a cut broke. */
  readonly leftBehind?: readonly LinkEnd[];
}

/**
 * What the user has picked up. It floats for as long as it stays selected: every move starts again
 * from the game beneath it, so nothing that it passes over is painted out or swept along.
 */
export interface FloatingSelection {
  readonly beneath: Game;
  readonly fragment: Fragment;
  readonly placement: Placement;
  /** The fragment where the placement puts it. */
  readonly contents: Fragment;
  /** A copy is added to the game beneath; anything else is moved within it. */
  readonly copy: Pasting | null;
  /** The Room or Tilex that was picked up. With none, the selected cells go along. */
  readonly chosen: Focus | null;
}

/** What the editor remembers of the undo steps that dropped something. */
interface Drops {
  /** The selection on either side of each, for undo and redo to restore. */
  readonly selections: WeakMap<Step, { before: Region | null; after: Region | null }>;
  /** The steps of the newest fragment alone, because each keeps a whole game alive. */
  floating: WeakMap<Step, FloatingSelection>;
  newest: Fragment | null;
}

const dropsOf = perEditor(({ document, viewport }): Drops => {
  const selections: Drops['selections'] = new WeakMap();
  document.subscribe(({ history }, { history: old }) => {
    if (history === old) return;
    const [undone, redone] = [old.past.at(-1), old.future.at(-1)];
    const back = undone && undone === history.future.at(-1) && selections.get(undone);
    const forward = redone && redone === history.past.at(-1) && selections.get(redone);
    if (back) viewport.update({ levelId: undone.levelId, selection: back.before });
    else if (forward) viewport.update({ levelId: redone.levelId, selection: forward.after });
  });
  return { selections, floating: new WeakMap(), newest: null };
});

function stillFloating(editor: Editor): FloatingSelection | null {
  const { history } = editor.document.getState();
  const { selection, focus } = editor.viewport.getState();
  const step = history.past.at(-1);
  const drops = dropsOf(editor);
  const floating = step && drops.floating.get(step);
  if (!floating || drops.selections.get(step)!.after !== selection) return null;
  return !floating.chosen || JSON.stringify(floating.chosen) === JSON.stringify(focus)
    ? floating
    : null;
}

/** More Tilexes and marks than this are too slow to move within a frame. */
const MAX_LIGHT = 1000;

export function isHeavy({ fragment: { parts, marks } }: FloatingSelection): boolean {
  return parts.flatMap(piecesOf).length + marks.length > MAX_LIGHT;
}

function chosenRoom(game: Game, focus: Focus): Room {
  if (focus.type === 'room') return getRoom(game, focus.id);
  if (focus.type === 'tilex') return getRoom(game, getTilex(game, focus.id).room);
  throw new Refusal('Select some cells, or choose a room or an item, first.');
}

function withoutGround(fragment: Fragment): Fragment {
  const parts = mapPieces(fragment.parts, (piece) => (piece.tilex.ground ? null : piece));
  return { ...fragment, parts };
}

/** What is selected, or else the chosen Room or Tilex. It is for reading, so it may be locked. */
export function peek(editor: Editor): FloatingSelection {
  const { committed: game } = editor.document.getState();
  const { selection, focus, levelId, roomId } = editor.viewport.getState();
  const { habits } = editor.shell.getState();
  const take = () => {
    const onlyRoom = selectOptions(editor).getState().activeRoomOnly ? roomId : null;
    if (selection) {
      const all = fragmentIn(game, getLevel(game, levelId), selection, onlyRoom);
      return habits.leavesGround ? withoutGround(all) : all;
    }
    if (focus.type === 'tilex') return fragmentOfTilex(game, getTilex(game, focus.id));
    return fragmentOfRoom(game, chosenRoom(game, focus));
  };
  const floating = stillFloating(editor);
  if (floating) return floating;
  const fragment = take();
  const chosen = selection ? null : focus;
  const placement = restingPlacement(fragment);
  return { beneath: game, fragment, placement, contents: fragment, copy: null, chosen };
}

/** The same, for changing it. */
export function lift(editor: Editor): FloatingSelection {
  const floating = peek(editor);
  if (floating.chosen)
    checkEditable(chosenRoom(editor.document.getState().committed, floating.chosen));
  if (floating.fragment.cells.height === 0) throw new Refusal('That room is empty.');
  return floating;
}

/** Picks up a part of a Tilex. No record stands for it, so nothing is chosen while it floats. */
export function liftPart(editor: Editor, part: Fragment): FloatingSelection {
  for (const { room } of part.parts) checkEditable(room);
  const focus = { type: 'level', id: editor.viewport.getState().levelId } as const;
  editor.viewport.update({ focus });
  return { ...floatingCopy(editor, part), copy: null, chosen: focus };
}

/** A floating selection that adds a fragment to the game as it is now. */
export function floatingCopy(
  editor: Editor,
  fragment: Fragment,
  copy: Pasting = { activeRoom: null },
): FloatingSelection {
  const beneath = editor.document.getState().committed;
  const placement = restingPlacement(fragment);
  return { beneath, fragment, placement, contents: fragment, copy, chosen: null };
}

/** The floating selection as near to a placement as it fits in the Level. A copy that is too large is cropped. */
export function carriedTo(
  editor: Editor,
  floating: FloatingSelection,
  wanted: Placement,
): FloatingSelection {
  const { fragment, copy } = floating;
  const box = levelBox(currentLevel(editor));
  const contents = placeFragment(fragment, wanted);
  const extent = extentOf(contents);
  const { height, width } = intersectBoxes(extent, box);
  const fits = height === extent.height && width === extent.width;
  const placement = fits ? wanted : placementInside(fragment, wanted, box);
  if (!placement && !copy) throw new Refusal('That would not fit on the level.');
  if (fits || !placement) return { ...floating, placement: wanted, contents };
  return { ...floating, placement, contents: placeFragment(fragment, placement) };
}

/** The game and the selection with the floating selection put down. */
export function withDropped(
  editor: Editor,
  floating: FloatingSelection,
): { game: Game; selection: Region | null } {
  const { levelId } = editor.viewport.getState();
  const { contents } = floating;
  const game = edit(floating.beneath, (draft) => {
    if (floating.copy)
      pasteFragment(draft, levelId, contents, floating.copy.activeRoom, floating.copy.leftBehind);
    else {
      moveFragment(draft, levelId, floating.fragment, contents);
      editor.shell.getState().habits.afterMove?.(draft, contents);
    }
  });
  return { game, selection: floating.chosen ? null : selectable(editor, contents.cells) };
}

/** Puts a floating selection down as one undo step, and keeps it floating. */
export function* dropping(
  editor: Editor,
  label: string,
  floating: FloatingSelection,
  before = editor.viewport.getState().selection,
): Stages {
  yield isHeavy(floating);
  const { game, selection } = withDropped(editor, floating);
  yield isHeavy(floating);
  const { document, viewport } = editor;
  if (game === document.getState().committed) {
    discardPreview(editor);
    return viewport.update({ selection });
  }
  function keepFloating(): void {
    viewport.update({ selection });
    const drops = dropsOf(editor);
    if (drops.newest !== floating.fragment) drops.floating = new WeakMap();
    drops.newest = floating.fragment;
    const step = document.getState().history.past.at(-1)!;
    drops.selections.set(step, { before, after: selection });
    drops.floating.set(step, floating);
  }
  if (!commitGame(editor, label, game, { onTaken: keepFloating }))
    viewport.update({ selection: before });
}
