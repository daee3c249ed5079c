import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import { currentLevel } from '../../../editor/in-view.ts';
import { cellNumber } from '../../../model/cell-numbers.ts';
import { updateLevel } from '../../../model/edits/levels.ts';
import { updateTilex } from '../../../model/edits/tilexes.ts';
import type { ItemOf } from '../../../model/items.ts';
import { Checkbox } from '../../../ui/controls/Choices.tsx';
import { Field } from '../../../ui/controls/Field.tsx';
import { useDocument, useEditor, useEditorState, useViewport } from '../../../ui/editor-context.ts';
import { fieldSetter } from '../../../ui/panels/inspector/field-setter.ts';
import { backToMap } from '../build/LabelOptions.tsx';
import { buildSettings } from '../build/settings.ts';
import './materials.css';

/** The toolbar of the Note tool: the note that was just placed or clicked. */
export function NoteOptions() {
  const level = useEditorState(currentLevel);
  const setLevel = fieldSetter(useEditor(), 'level', level.id, updateLevel);
  const focus = useViewport((state) => state.focus);
  const tilex = useDocument(({ committed }) => {
    const chosen = focus.type === 'tilex' ? committed.tilexes.records[focus.id] : null;
    return chosen && !committed.rooms.records[chosen.room]!.locked ? chosen : null;
  });
  return (
    <>
      {tilex?.item?.type === 'note' ? (
        <>
          <span className="badge">{cellNumber(level, tilex)}</span>
          <NoteFields id={tilex.id} note={tilex.item} />
        </>
      ) : (
        <span className="muted">Click a cell, then type its note.</span>
      )}
      <Checkbox
        label={level.grid.kind === 'hex' ? 'Number the hexes' : 'Number the cells'}
        checked={level.lookSettings?.cellNumbers ?? false}
        onChange={(cellNumbers) =>
          setLevel({ lookSettings: { ...level.lookSettings, cellNumbers } })
        }
      />
    </>
  );
}

function NoteFields({ id, note }: { readonly id: number; readonly note: ItemOf<'note'> }) {
  const editor = useEditor();
  const title = useRef<HTMLInputElement>(null);
  const wantsText = useStore(buildSettings(editor), (settings) => settings.wantsText);
  const set = fieldSetter(editor, 'note', id, updateTilex);

  useEffect(() => {
    if (!wantsText) return;
    title.current?.focus();
    buildSettings(editor).setState({ wantsText: false });
  }, [editor, wantsText]);

  return (
    <>
      <Field label="Note title">
        {(control) => (
          <input
            {...control}
            ref={title}
            type="text"
            className="note-title"
            autoComplete="off"
            value={note.title}
            onChange={(event) => set({ item: { ...note, title: event.target.value } })}
            onKeyDown={backToMap}
          />
        )}
      </Field>
      <Field label="Note text">
        {(control) => (
          <textarea
            {...control}
            className="label-text"
            rows={1}
            value={note.text}
            onChange={(event) => set({ item: { ...note, text: event.target.value } })}
            onKeyDown={backToMap}
          />
        )}
      </Field>
    </>
  );
}
