import type { Placement } from '../../grid/placement.ts';
import type { Region } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { mapPieces, type Fragment } from '../../model/edits/fragments/fragment.ts';
import { moveFragment } from '../../model/edits/fragments/move.ts';
import { pasteFragment } from '../../model/edits/fragments/paste.ts';
import { fragmentIn, fragmentOfRoom, fragmentOfTilex } from '../../model/edits/fragments/take.ts';
import {
  placeFragment,
  placementInside,
  restingPlacement,
} from '../../model/edits/fragments/transform.ts';
import { getLevel, getRoom, getTilex, levelBox } from '../../model/lookup.ts';
import type { Game, Room } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { checkEditable } from '../active-room.ts';
import { commitGame } from '../changes.ts';
import type { Step } from '../history.ts';
import { currentLevel, updateEditor, useEditor, type Focus } from '../store.ts';
import { selectable, selectSettings } from './select.ts';

/**
 * What the user has picked up. It floats for as long as it stays selected: every move starts again
 * from the game beneath it, so nothing that it passes over is painted out or swept along.
 */
export interface Load {
  readonly beneath: Game;
  readonly fragment: Fragment;
  readonly placement: Placement;
  /** A copy is added to the game beneath; anything else is moved within it. */
  readonly copy: { readonly activeRoom: number | null } | null;
  /** The Room or Tilex that was picked up. With none, the selection goes along with the load. */
  readonly chosen: Focus | null;
}

/** The selection on either side of each step that moved it, for undo and redo to restore. */
const selections = new WeakMap<Step, { before: Region | null; after: Region | null }>();
/** The steps of the newest load alone, because each load keeps a whole game alive. */
let floating = new WeakMap<Step, Load>();
let newest: Fragment | null = null;

useEditor.subscribe(({ history }, { history: old }) => {
  if (history === old) return;
  const [undone, redone] = [old.past.at(-1), old.future.at(-1)];
  const back = undone && undone === history.future.at(-1) && selections.get(undone);
  const forward = redone && redone === history.past.at(-1) && selections.get(redone);
  if (back) updateEditor({ selection: back.before });
  else if (forward) updateEditor({ selection: forward.after });
});

function floatingLoad(): Load | null {
  const { history, selection, focus } = useEditor.getState();
  const step = history.past.at(-1);
  const load = step && floating.get(step);
  if (!load || selections.get(step)!.after !== selection) return null;
  return !load.chosen || JSON.stringify(load.chosen) === JSON.stringify(focus) ? load : null;
}

function chosenRoom(game: Game, focus: Focus): Room {
  if (focus.type === 'room') return getRoom(game, focus.id);
  if (focus.type === 'tilex') return getRoom(game, getTilex(game, focus.id).room);
  throw new Refusal('Select some cells, or choose a room or an item, first.');
}

/** Someone who is planning a farm rearranges what stands on the ground, and not the ground. */
function withoutGround(fragment: Fragment): Fragment {
  const parts = mapPieces(fragment.parts, (piece) => (piece.tilex.ground ? null : piece));
  return { ...fragment, parts };
}

/** What is selected, or else the chosen Room or Tilex. It is for reading, so it may be locked. */
export function lookAtLoad(): Load {
  const { committed: game, selection, focus, levelId, roomId, workspace } = useEditor.getState();
  const take = () => {
    const onlyRoom = selectSettings().activeRoomOnly ? roomId : null;
    if (selection) {
      const all = fragmentIn(game, getLevel(game, levelId), selection, onlyRoom);
      return workspace === 'farm' ? withoutGround(all) : all;
    }
    if (focus.type === 'tilex') return fragmentOfTilex(game, getTilex(game, focus.id));
    return fragmentOfRoom(game, chosenRoom(game, focus));
  };
  const load = floatingLoad();
  if (load) return load;
  const fragment = take();
  const chosen = selection ? null : focus;
  return { beneath: game, fragment, placement: restingPlacement(fragment), copy: null, chosen };
}

/** The same, for changing it. */
export function pickUp(): Load {
  const load = lookAtLoad();
  if (load.chosen) checkEditable(chosenRoom(useEditor.getState().committed, load.chosen));
  if (load.fragment.cells.height === 0) throw new Refusal('That room is empty.');
  return load;
}

/** A load's contents where they are now. */
export function contentsOf({ fragment, placement }: Load): Fragment {
  return placeFragment(fragment, placement);
}

/** A load that adds a fragment to the game as it is now. */
export function copyLoad(fragment: Fragment, activeRoom: number | null = null): Load {
  const beneath = useEditor.getState().committed;
  const placement = restingPlacement(fragment);
  return { beneath, fragment, placement, copy: { activeRoom }, chosen: null };
}

/** The load as near to a placement as it fits in the Level. A copy that is too large is cropped. */
export function carriedTo(load: Load, wanted: Placement): Load {
  const placement = placementInside(load.fragment, wanted, levelBox(currentLevel()));
  if (!placement && !load.copy) throw new Refusal('That would not fit on the level.');
  return { ...load, placement: placement ?? wanted };
}

/** The game and the selection with the load put down. */
export function withLoad(load: Load): { game: Game; selection: Region | null } {
  const { levelId } = useEditor.getState();
  const contents = contentsOf(load);
  const game = edit(load.beneath, (draft) => {
    if (load.copy) pasteFragment(draft, levelId, contents, load.copy.activeRoom);
    else moveFragment(draft, levelId, load.fragment, contents);
  });
  return { game, selection: load.chosen ? null : selectable(contents.cells) };
}

/** Puts a load down as one undo step, and keeps it floating. */
export function putDown(label: string, load: Load, before = useEditor.getState().selection): void {
  const { game, selection } = withLoad(load);
  const isEmpty = game === useEditor.getState().committed;
  const taken = commitGame(label, game);
  updateEditor({ selection: taken || isEmpty ? selection : before });
  if (!taken) return;
  if (newest !== load.fragment) floating = new WeakMap();
  newest = load.fragment;
  const step = useEditor.getState().history.past.at(-1)!;
  selections.set(step, { before, after: selection });
  floating.set(step, load);
}
