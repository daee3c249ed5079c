import { useRef, useState, type KeyboardEvent } from 'react';
import { deleteThing, shiftInTree } from '../../../editor/structure.ts';
import { useEditor, useViewport } from '../../editor-context.ts';
import { TreeHeader } from './TreeHeader.tsx';
import { rowLabel, TreeRow } from './TreeRow.tsx';
import { rowKey } from './rows.ts';
import { useRowDrag } from './use-row-drag.ts';
import { useRowsInSight } from './use-rows-in-sight.ts';
import { useOutline } from './use-rows.ts';

const INDENT = 14;

/** The style sheets make a row taller for a finger. */
const styledRowHeight = () =>
  parseFloat(getComputedStyle(document.body).getPropertyValue('--tree-row'));

/** Levels, Rooms and Tilexes. Only the rows in sight are rendered. */
export function Tree() {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const [rowHeight] = useState(styledRowHeight);
  const [renaming, setRenaming] = useState(false);
  const activeRoom = useViewport((state) => state.roomId);
  const { game, rows, chosen, choose, toggle } = useOutline(search);
  const dragProps = useRowDrag();
  const scroller = useRef<HTMLDivElement>(null);
  const inSight = useRowsInSight(scroller, rows.length, rowHeight, chosen);

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[chosen];
    const record = row && row.type !== 'paints' && { type: row.type, id: row.id };
    const go = (index: number) => rows[index] && choose(rows[index]);
    const step = (by: 1 | -1) =>
      event.altKey ? record && shiftInTree(editor, record, by) : go(chosen + by);
    const parent = () =>
      rows.findLastIndex((other, index) => index < chosen && other.depth < row!.depth);
    const actions: Record<string, () => unknown> = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      ArrowRight: () => (row?.open === false ? toggle(row) : go(chosen + 1)),
      ArrowLeft: () => (row?.open && row.type !== 'level' ? toggle(row) : go(parent())),
      Home: () => go(0),
      End: () => go(rows.length - 1),
      F2: () => setRenaming(Boolean(record)),
      Delete: () => record && deleteThing(editor, record),
    };
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]!();
  }

  return (
    <div className="tree-panel">
      <TreeHeader search={search} onSearch={setSearch} />
      {rows.length === 0 && <p className="muted tree-empty">Nothing has that name.</p>}
      <div
        ref={scroller}
        className="tree"
        role="tree"
        hidden={rows.length === 0}
        aria-label="Levels, rooms and Tilexes"
        aria-activedescendant={inSight.includes(chosen) ? rowKey(rows[chosen]!) : undefined}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div role="none" style={{ height: rows.length * rowHeight }}>
          {inSight.map((index) => {
            const row = rows[index]!;
            return (
              // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the tree has the focus and the keys
              <div
                key={rowKey(row)}
                id={rowKey(row)}
                role="treeitem"
                aria-label={rowLabel(game, row)}
                aria-level={row.depth + 1}
                aria-expanded={row.open}
                aria-selected={index === chosen}
                style={{
                  top: index * rowHeight,
                  height: rowHeight,
                  paddingLeft: row.depth * INDENT,
                }}
                onClick={() => choose(row)}
                onDoubleClick={() => setRenaming(row.type !== 'paints')}
                {...(!renaming && dragProps(row))}
              >
                <TreeRow
                  game={game}
                  row={row}
                  active={row.type === 'room' && row.id === activeRoom}
                  renaming={renaming && index === chosen}
                  onToggle={() => toggle(row)}
                  onRenamed={() => setRenaming(false)}
                />
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
