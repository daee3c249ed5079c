import { FoldHorizontal, FoldVertical } from 'lucide-react';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { currentLevel } from '../../editor/in-view.ts';
import { gridOf } from '../../grid/grid.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { useEditor, useEditorState } from '../../ui/editor-context.ts';
import { useOverlay } from '../../ui/stage/use-overlay.ts';
import { paintSettings } from './settings.ts';
import { mirroredBox, mirrorLines } from './tools/symmetry.ts';

/** The mirror switches. The mirrors' lines show on the map for as long as these do. */
export function Mirrors() {
  const editor = useEditor();
  const { mirrorX, mirrorY } = useStore(paintSettings(editor));
  const grid = gridOf(useEditorState((each) => currentLevel(each).grid));
  const box = useEditorState(useShallow(mirroredBox));
  const lines = useMemo(() => {
    const axes = (['x', 'y'] as const).filter((axis) => (axis === 'x' ? mirrorX : mirrorY));
    return axes.length > 0 ? mirrorLines(grid, box, axes) : null;
  }, [grid, box, mirrorX, mirrorY]);
  useOverlay(lines);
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
