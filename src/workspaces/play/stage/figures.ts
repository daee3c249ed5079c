import { shallow } from 'zustand/shallow';
import type { Point, Rect } from '../../../grid/cell.ts';
import { growRect } from '../../../grid/rect.ts';

/** Something that is drawn within `reach` of a point. Its other fields hold all that decides its look. */
export interface Figure extends Point {
  readonly reach: number;
}

export function rectOf({ x, y, reach }: Figure): Rect {
  return growRect({ x, y, width: 0, height: 0 }, reach);
}

const isSame = (a: Figure, b: Figure) => a.x === b.x && a.y === b.y && shallow(a, b);

function missingFrom(some: readonly Figure[], others: readonly Figure[]): Figure[] {
  return some.filter((figure) => !others.some((other) => isSame(figure, other)));
}

/** Is given the figures of each frame, and returns where one has come, gone or changed. */
export function figureFollower(): (figures: readonly Figure[]) => Rect[] {
  let last: readonly Figure[] = [];
  return (figures) => {
    const changed = [...missingFrom(last, figures), ...missingFrom(figures, last)];
    last = figures;
    return changed.map(rectOf);
  };
}
