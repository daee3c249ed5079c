import { FoldHorizontal, FoldVertical } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { IconButton } from '../../ui/controls/Button.tsx';
import { useEditor } from '../../ui/editor-context.ts';
import { useOverlay } from '../../ui/stage/use-overlay.ts';
import { paintSettings } from './settings.ts';
import { mirrorLines } from './tools/symmetry.ts';

/** The mirror switches. The mirrors' lines show on the map for as long as these do. */
export function Mirrors() {
  const editor = useEditor();
  const { mirrorX, mirrorY } = useStore(paintSettings(editor));
  useOverlay(
    useMemo(() => (mirrorX || mirrorY ? mirrorLines(editor) : null), [editor, mirrorX, mirrorY]),
  );
  return (
    <div className="button-run">
      <IconButton
        icon={FoldHorizontal}
        label="Mirror left and right"
        pressed={mirrorX}
        onClick={() => paintSettings(editor).setState({ mirrorX: !mirrorX })}
      />
      <IconButton
        icon={FoldVertical}
        label="Mirror top and bottom"
        pressed={mirrorY}
        onClick={() => paintSettings(editor).setState({ mirrorY: !mirrorY })}
      />
    </div>
  );
}
