import { useEffect, useRef, type KeyboardEvent } from 'react';
import { useStore } from 'zustand';
import { deleteThing } from '../../../editor/structure.ts';
import { updateTilex } from '../../../model/edits/tilexes.ts';
import type { ItemOf } from '../../../model/items.ts';
import { Field } from '../../../ui/controls/Field.tsx';
import { NumberField } from '../../../ui/controls/NumberField.tsx';
import { useDocument, useEditor, useViewport } from '../../../ui/editor-context.ts';
import { fieldSetter } from '../../../ui/panels/inspector/field-setter.ts';
import { buildSettings } from './settings.ts';

/** The toolbar of the Label tool: the text of the label that was just placed or clicked. */
export function LabelOptions() {
  const focus = useViewport((state) => state.focus);
  const tilex = useDocument(({ committed }) => {
    const chosen = focus.type === 'tilex' ? committed.tilexes.records[focus.id] : null;
    return chosen && !committed.rooms.records[chosen.room]!.locked ? chosen : null;
  });
  if (tilex?.item?.type !== 'label') {
    return <span className="muted">Click the map, then type the label.</span>;
  }
  return <LabelFields id={tilex.id} label={tilex.item} />;
}

export function backToMap(event: KeyboardEvent): void {
  if (event.nativeEvent.isComposing) return;
  if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey)) return;
  event.preventDefault();
  document.querySelector<HTMLElement>('.map')?.focus();
}

function LabelFields({ id, label }: { readonly id: number; readonly label: ItemOf<'label'> }) {
  const editor = useEditor();
  const box = useRef<HTMLTextAreaElement>(null);
  const wantsText = useStore(buildSettings(editor), (settings) => settings.wantsText);
  const set = fieldSetter(editor, 'label', id, updateTilex);

  useEffect(() => {
    if (!wantsText) return;
    box.current?.focus();
    box.current?.select();
    buildSettings(editor).setState({ wantsText: false });
  }, [editor, wantsText]);

  function resize(size: number): void {
    set({ item: { ...label, size } });
    buildSettings(editor).setState({ textSize: size });
  }

  return (
    <>
      <Field label="Label text">
        {(control) => (
          <textarea
            {...control}
            ref={box}
            className="label-text"
            rows={1}
            value={label.text}
            onChange={(event) => set({ item: { ...label, text: event.target.value } })}
            onKeyDown={backToMap}
            onBlur={() => label.text.trim() === '' && deleteThing(editor, { type: 'tilex', id })}
          />
        )}
      </Field>
      <NumberField
        label="Label size"
        fractional
        min={0.1}
        max={20}
        unit="cells"
        value={label.size}
        onChange={resize}
      />
    </>
  );
}
