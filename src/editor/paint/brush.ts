import type { Tool } from '../tool.ts';
import { coatsOn, thinned } from './coats.ts';
import { clickRegion, followPointer } from './freehand.ts';
import { coatsOverlay } from './preview.ts';
import { beginStroke } from './stroke.ts';

export const brushTool: Tool = {
  id: 'brush',
  title: 'Brush',
  key: 'B',
  hint: 'Drag to paint; with Shift, straight. Floor begun on rock makes a room; in a room, extends it.',
  hover: (pointer) => ({ overlay: coatsOverlay(coatsOn(thinned(clickRegion(pointer)))) }),
  begin(press) {
    const stroke = beginStroke(press.cell);
    return {
      move: followPointer(press, (draft, cells) => stroke.lay(draft, coatsOn(thinned(cells)))),
      finish: () => stroke.finish(),
    };
  },
};
