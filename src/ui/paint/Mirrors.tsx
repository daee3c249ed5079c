import { FoldHorizontal, FoldVertical } from 'lucide-react';
import { usePaint } from '../../editor/paint/settings.ts';
import { mirrorLines } from '../../editor/paint/symmetry.ts';
import { useOverlay } from '../stage/use-overlay.ts';
import { IconButton } from '../controls/Button.tsx';

/** The mirror switches. The mirrors' lines show on the map for as long as these do. */
export function Mirrors() {
  const { mirrorX, mirrorY } = usePaint();
  useOverlay(mirrorX || mirrorY ? mirrorLines : null);
  return (
    <div className="button-run">
      <IconButton
        icon={FoldHorizontal}
        label="Mirror left and right"
        pressed={mirrorX}
        onClick={() => usePaint.setState({ mirrorX: !mirrorX })}
      />
      <IconButton
        icon={FoldVertical}
        label="Mirror top and bottom"
        pressed={mirrorY}
        onClick={() => usePaint.setState({ mirrorY: !mirrorY })}
      />
    </div>
  );
}
