import { useMemo, useState } from 'react';
import { setFocus } from '../../../editor/in-view.ts';
import { INSPECTOR, showPanel } from '../../../editor/shell.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import { getRoom, getTilex, mainTilex } from '../../../model/lookup.ts';
import type { Game, Tilex } from '../../../model/records.ts';
import { useDocument, useEditor, useViewport } from '../../editor-context.ts';
import { outlineRows, rowKey, searchRows, type OutlineRow } from './rows.ts';

/** More placed pictures than this would push the other layers out of sight. */
const FEW_THINGS = 6;

/** A layer has a Tilex for each kind of tile in it, and is not unfolded for the sake of one. */
function isOneOfMany(game: Game, { picture, item, room }: Tilex): boolean {
  return picture !== null && (!item || getRoom(game, room).tilexes.length > FEW_THINGS);
}

/** The tree's rows, which of them is chosen, and how to choose and fold them. */
export function useOutline(search: string) {
  const editor = useEditor();
  // The tree waits for the end of a drag, so that painting never pays for it.
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
  const focus = useViewport((state) => state.focus);
  const [unfolded, setUnfolded] = useState<ReadonlySet<string>>(new Set());
  /** The `paints` row, when that was chosen: it stands for no record. */
  const [group, setGroup] = useState<{ row: OutlineRow; focus: unknown } | null>(null);

  // A Tilex that is chosen on the map has to be in sight in the tree, or else its layer.
  const [seenFocus, setSeenFocus] = useState(focus);
  const focused = focus.type === 'tilex' ? game.tilexes.records[focus.id] : null;
  if (focus !== seenFocus && (focus.type !== 'tilex' || focused)) {
    setSeenFocus(focus);
    if (focused && !isOneOfMany(game, focused)) {
      const parents = (focused.item ? ['room'] : ['room', 'paints']).map(
        (type) => `${type}-${focused.room}`,
      );
      setUnfolded(new Set([...unfolded, ...parents]));
    }
  }

  const rows = useMemo(
    () => (search.trim() ? searchRows(game, search) : outlineRows(game, levelId, unfolded)),
    [game, levelId, unfolded, search],
  );
  const wanted = group?.focus === focus ? group.row : 'id' in focus ? focus : null;
  const layer = focused && isOneOfMany(game, focused) ? focused.room : null;
  const chosen = useMemo(() => {
    const own = rows.findIndex(({ type, id }) => id === wanted?.id && type === wanted.type);
    if (own >= 0 || layer === null) return own;
    return rows.findIndex(({ type, id }) => type === 'room' && id === layer);
  }, [rows, wanted, layer]);

  function choose(row: OutlineRow): void {
    const { type, id } = row;
    setFocus(editor, { type: type === 'paints' ? 'room' : type, id });
    setGroup(type === 'paints' ? { row, focus: editor.viewport.getState().focus } : null);
    // An area is chosen in order to paint in it, so the paints stay in sight.
    const isArea = type === 'room' && getRoom(game, id).kind === 'area';
    if (!isArea && (type !== 'level' || id === levelId)) showPanel(editor, INSPECTOR);
    const box =
      type === 'tilex' ? getTilex(game, id) : type === 'room' && mainTilex(game, getRoom(game, id));
    if (box) reveal(editor, box);
  }

  function toggle(row: OutlineRow): void {
    if (row.type === 'level') return choose(row);
    const next = new Set(unfolded);
    if (!next.delete(rowKey(row))) next.add(rowKey(row));
    setUnfolded(next);
  }

  return { game, rows, chosen, choose, toggle };
}
