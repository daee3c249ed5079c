import { useState, type DragEvent } from 'react';
import { giveTilexToRoom, reorder, siblingsOf } from '../../../editor/structure.ts';
import { useEditor } from '../../editor-context.ts';
import { rowKey, type OutlineRow } from './rows.ts';

/** Drags a row among its siblings, or a Tilex onto another Room. */
export function useRowDrag() {
  const editor = useEditor();
  const [dragged, setDragged] = useState<OutlineRow | null>(null);
  const [over, setOver] = useState<string | null>(null);

  /** What dropping on a row would do, if anything. */
  function dropOn(target: OutlineRow): (() => void) | null {
    if (!dragged || dragged.type === 'paints') return null;
    const { type, id } = dragged;
    if (type === 'tilex' && target.type === 'room')
      return () => giveTilexToRoom(editor, id, target.id);
    const position =
      type === target.type ? siblingsOf(editor, { type, id }).indexOf(target.id) : -1;
    return position < 0 || target.id === id ? null : () => reorder(editor, { type, id }, position);
  }

  return (row: OutlineRow) => ({
    draggable: row.type !== 'paints',
    'data-drop': over === rowKey(row) || undefined,
    onDragStart(event: DragEvent) {
      event.dataTransfer.setData('application/x-gridwright-row', rowKey(row));
      event.dataTransfer.effectAllowed = 'move';
      setDragged(row);
    },
    onDragOver(event: DragEvent) {
      const possible = dropOn(row) !== null;
      if (possible) event.preventDefault();
      setOver(possible ? rowKey(row) : null);
    },
    onDrop: () => dropOn(row)?.(),
    onDragEnd() {
      setDragged(null);
      setOver(null);
    },
  });
}
