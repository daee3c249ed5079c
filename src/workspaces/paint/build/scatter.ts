import { symbolOf } from '../../../draw/symbols/symbols.ts';
import { previewMore } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentPlan } from '../../../editor/in-view.ts';
import type { Gesture, Pointer, Tool } from '../../../editor/tools/tool.ts';
import { linesOverlay, stacked, type Overlay } from '../../../editor/viewport/overlays.ts';
import type { Point } from '../../../grid/cell.ts';
import { cellsUnder } from '../../../grid/grid.ts';
import { growRect } from '../../../grid/rect.ts';
import { between, distance, moved } from '../../../grid/vector.ts';
import {
  frameBounds,
  hitsItem,
  itemFrame,
  turnPoint,
  type ItemFrame,
} from '../../../model/item-frame.ts';
import { createRandom, type Random } from '../../../model/random.ts';
import { Refusal } from '../../../model/refusal.ts';
import { counted } from '../../../model/words.ts';
import { ROCK, type FloorPlan } from '../../../plan/floor-plan.ts';
import { footprint, ghostOverlay, isOnLockedFloor, place, type Placed } from './items.ts';
import { buildSettings } from './settings.ts';
import { fits, placedFrame, symbolAt, withMirrorImages } from './symbol-in-hand.ts';
import { isInTheWay } from './symbols.ts';

/** Sizes, as multiples of the true size. */
const SIZES = { least: 0.75, most: 1.25 };
/** The gap between two middles at full density, as a share of a symbol's width. */
const TIGHTEST = 0.5;
/** Tries for each symbol that could fit under the brush. More would fill the last gaps. */
const TRIES = 3;

const radiusOf = ({ width, height }: ItemFrame) => (width + height) / 4;
const toward = (degrees: number) => turnPoint({ x: 1, y: 0 }, degrees);

/** What kind of place a point is: indoors or out, and on which material. */
function groundAt(plan: FloorPlan, point: Point): string {
  const cell = plan.grid.cellAt(point);
  const material = plan.tilexesAt(cell).findLast((tilex) => tilex.material)?.material;
  return `${plan.ownerAt(cell.row, cell.col) === ROCK} ${material}`;
}

function isClearOfWalls(plan: FloorPlan, frame: ItemFrame): boolean {
  const ownerAt = (point: Point) => {
    const { row, col } = plan.grid.cellAt(point);
    return plan.ownerAt(row, col);
  };
  const owner = ownerAt(frame.centre);
  return [0, 45, 90, 135, 180, 225, 270, 315].every(
    (angle) => ownerAt(moved(frame.centre, toward(angle), radiusOf(frame) * 0.85)) === owner,
  );
}

/** Others of its kind are kept at the density's distance, and any other item is only kept clear. */
function hasRoom(plan: FloorPlan, frame: ItemFrame, symbol: string, gap: number): boolean {
  const radius = radiusOf(frame);
  const near = cellsUnder(plan.grid, growRect(frameBounds(frame), 2 * radius * gap));
  return plan
    .tilexesIn(near, (tilex) => isInTheWay(tilex, symbol))
    .every((tilex) => {
      if (tilex.item?.type !== 'symbol' || tilex.item.symbol !== symbol)
        return !hitsItem(plan.game, tilex, frame.centre, radius * 0.25);
      const other = itemFrame(plan.game, tilex);
      return distance(frame.centre, other.centre) >= (radius + radiusOf(other)) * gap;
    });
}

/** The symbol in hand somewhere within a radius, at a chance turn, size and variant. */
function chanceSymbol(editor: Editor, random: Random, centre: Point, radius: number): Placed {
  const { upright } = symbolOf(buildSettings(editor).getState().symbol);
  const point = moved(
    centre,
    toward(random.fraction() * 360),
    radius * Math.sqrt(random.fraction()),
  );
  return symbolAt(editor, point, {
    turn: upright ? 0 : random.integer(0, 359),
    scale: SIZES.least + random.fraction() * (SIZES.most - SIZES.least),
    variant: random.integer(0, 59),
  });
}

function brushOutline(centre: Point, radius: number): Overlay {
  const rim = Array.from({ length: 49 }, (_, step) => moved(centre, toward(step * 7.5), radius));
  return linesOverlay([rim], 'dashed');
}

function scatter(editor: Editor, start: Pointer): Gesture {
  footprint(editor, start.cell, start.cell);
  const { symbol, scatterSize, scatterDensity, variant } = buildSettings(editor).getState();
  const random = createRandom(`${start.point.x} ${start.point.y} ${variant}`);
  const ground = groundAt(currentPlan(editor), start.point);
  const radius = scatterSize / 2;
  const gap = TIGHTEST / Math.sqrt(scatterDensity);
  const spacing = 2 * gap * radiusOf(placedFrame(editor, symbolAt(editor, start.point)));
  const tries = Math.ceil(TRIES * Math.max(1, (Math.PI * radius ** 2) / spacing ** 2));
  let last: Point | null = null;
  let count = 0;

  function dab(centre: Point): void {
    const plan = currentPlan(editor);
    const kept: { placed: Placed; frame: ItemFrame }[] = [];
    for (let tried = 0; tried < tries; tried++) {
      for (const placed of withMirrorImages(editor, chanceSymbol(editor, random, centre, radius))) {
        const frame = placedFrame(editor, placed);
        const isApart = ({ frame: other }: (typeof kept)[number]) =>
          distance(frame.centre, other.centre) >= (radiusOf(frame) + radiusOf(other)) * gap;
        const suits =
          kept.every(isApart) &&
          fits(editor, { ...plan.grid.cellAt(frame.centre), height: 1, width: 1 }) &&
          hasRoom(plan, frame, symbol, gap) &&
          groundAt(plan, frame.centre) === ground &&
          isClearOfWalls(plan, frame);
        if (suits) kept.push({ placed, frame });
      }
    }
    if (kept.length === 0) return;
    previewMore(editor, (draft) => {
      const free = kept.filter(({ placed }) => !isOnLockedFloor(editor, draft, placed));
      for (const { placed } of free) place(editor, draft, placed);
      count += free.length;
    });
  }

  return {
    move({ point }) {
      // Dabs are evenly spaced, so a slow stroke is no denser than a quick one.
      if (!last) dab((last = point));
      while (distance(last, point) >= radius / 2)
        dab((last = between(last, point, radius / 2 / distance(last, point))));
      return { overlay: brushOutline(point, radius), measure: counted(count, 'symbol') };
    },
    finish() {
      buildSettings(editor).setState({ variant: variant + 1 });
      if (count === 0) throw new Refusal('There is no room for more there, or it is locked.');
    },
  };
}

export const scatterTool: Tool = {
  id: 'scatter',
  title: 'Scatter',
  key: 'Shift+Q',
  hint: 'Drag to scatter the symbol. It keeps to the kind of ground on which the stroke begins.',
  hover(editor, { cell, point }) {
    footprint(editor, cell, cell);
    const outline = brushOutline(point, buildSettings(editor).getState().scatterSize / 2);
    return { overlay: stacked([ghostOverlay([symbolAt(editor, point)]), outline]) };
  },
  begin: scatter,
};
