import { openLayout, type Strategy } from '../farm/open-ground/layout.ts';
import type { SprinklerModel } from '../model/farm-items.ts';

interface Request {
  readonly model: SprinklerModel;
  readonly count: number;
  readonly strategy: Strategy;
}

/** A layout, and the spiral's perimeter to set beside it unless it is the spiral. */
export default function layOutOnOpenGround({ model, count, strategy }: Request) {
  return {
    layout: openLayout(model, count, strategy),
    spiralPerimeter: strategy === 'spiral' ? null : openLayout(model, count, 'spiral').perimeter,
  };
}
