import { cellRegion } from '../../grid/region.ts';
import { previewMore } from '../changes.ts';
import type { Tool } from '../tool.ts';
import { beginStroke, paintOverlay } from './stroke.ts';
import { trailFrom } from './trail.ts';

export const brushTool: Tool = {
  id: 'brush',
  title: 'Brush',
  key: 'B',
  hint: 'Drag to paint. Floor begun on rock makes a new room; begun in a room, it extends it.',
  hover: ({ cell }) => ({ overlay: paintOverlay(cellRegion(cell)) }),
  begin({ cell: start }) {
    const stroke = beginStroke(start);
    const trail = trailFrom(start);
    return {
      move: ({ cell }) => previewMore((draft) => stroke.lay(draft, trail(cell))),
      finish: () => stroke.finish(),
    };
  },
};
