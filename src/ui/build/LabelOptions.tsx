import { useEffect, useRef, type KeyboardEvent } from 'react';
import { useBuild } from '../../editor/build/settings.ts';
import { useEditor } from '../../editor/store.ts';
import { deleteThing } from '../../editor/structure.ts';
import { updateTilex } from '../../model/edits/tilexes.ts';
import type { ItemOf } from '../../model/items.ts';
import { Field } from '../controls/Field.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { fieldSetter } from '../panels/inspector/field-setter.ts';

/** The toolbar of the Label tool: the text of the label that was just placed or clicked. */
export function LabelOptions() {
  const tilex = useEditor(({ committed, focus }) => {
    const chosen = focus.type === 'tilex' ? committed.tilexes.records[focus.id] : null;
    return chosen && !committed.rooms.records[chosen.room]!.locked ? chosen : null;
  });
  if (tilex?.item?.type !== 'label') {
    return <span className="muted">Click the map, then type the label.</span>;
  }
  return <LabelFields id={tilex.id} label={tilex.item} />;
}

function backToMap(event: KeyboardEvent): void {
  if (event.nativeEvent.isComposing) return;
  if (event.key !== 'Escape' && (event.key !== 'Enter' || event.shiftKey)) return;
  event.preventDefault();
  document.querySelector<HTMLElement>('.map')?.focus();
}

function LabelFields({ id, label }: { readonly id: number; readonly label: ItemOf<'label'> }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const wantsText = useBuild((settings) => settings.wantsText);
  const set = fieldSetter('label', id, updateTilex);

  useEffect(() => {
    if (!wantsText) return;
    box.current?.focus();
    box.current?.select();
    useBuild.setState({ wantsText: false });
  }, [wantsText]);

  function resize(size: number): void {
    set({ item: { ...label, size } });
    useBuild.setState({ textSize: size });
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
            onBlur={() => label.text.trim() === '' && deleteThing({ type: 'tilex', id })}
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
