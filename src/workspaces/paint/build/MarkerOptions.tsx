import { useStore } from 'zustand';
import { refreshHover } from '../../../editor/tools/gestures.ts';
import { Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { ClassNameField } from '../../../ui/panels/inspector/ClassFields.tsx';
import { markerSettings } from './markers.ts';

const SHAPES = [
  { value: 'rectangle', title: 'Point or rectangle' },
  ...titled(['ellipse', 'polygon', 'polyline']),
] as const;

export function MarkerOptions() {
  const editor = useEditor();
  const store = markerSettings(editor);
  const { shape, className } = useStore(store);
  return (
    <>
      <Segmented
        label="Shape of marker"
        value={shape}
        choices={SHAPES}
        onChange={(next) => {
          store.setState({ shape: next });
          refreshHover(editor);
        }}
      />
      <ClassNameField
        label="Next class"
        value={className}
        onChange={(next) => store.setState({ className: next })}
      />
    </>
  );
}
