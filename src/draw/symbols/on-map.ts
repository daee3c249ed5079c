import { isNearRect } from '../../grid/rect.ts';
import { shadowReach, type ItemFrame } from '../../model/item-frame.ts';
import type { ItemOf } from '../../model/items.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import type { SymbolDefinition } from './marks.ts';
import { paintSymbol } from './paint.ts';
import { stairsSymbol } from './stairs.ts';

interface Placed {
  readonly tilex: Tilex;
  readonly box: ItemFrame;
}

/** How much of a hex its stairwell takes, which leaves room for the walls. */
const STAIRWELL = 0.86;
const OAK = '#9a6a3a';

/** Draws an item as a symbol. */
export function paintAsSymbol(
  scene: Scene,
  { tilex, box }: Placed,
  symbol: SymbolDefinition,
  variant = 0,
): void {
  const reach = Math.hypot(box.width, box.height) / 2 + shadowReach(box);
  if (!isNearRect(scene.seen, box.centre.x, box.centre.y, reach)) return;
  const { flipX, flipY, color, penColor } = tilex;
  paintSymbol(scene, symbol, { ...box, flipX, flipY, color, penColor, variant });
}

/** A straight flight on a single hex fills the hex. Any other stairs fill their box. */
export function paintStairs(
  scene: Scene,
  {
    item,
    room,
    box,
    tilex: own,
  }: Placed & { readonly item: ItemOf<'stairs'>; readonly room: Room },
): void {
  const { surface, look, plan } = scene;
  const { kind, corners, cellWidth, cellHeight } = plan.grid;
  const symbol = stairsSymbol(item);
  const isWooden = look.form === 'color' && room.wallMaterial === 'timber' && !own.color;
  const tilex = isWooden ? { ...own, color: OAK } : own;
  if (kind !== 'hex' || item.spiral || tilex.size || tilex.height * tilex.width > 1) {
    return paintAsSymbol(scene, { tilex, box }, symbol);
  }
  const well = new Path().polygon(
    corners.map(({ x, y }) => ({
      x: box.centre.x + x * STAIRWELL,
      y: box.centre.y + y * STAIRWELL,
    })),
  );
  const side = Math.max(cellWidth, cellHeight) * STAIRWELL + 0.1;
  surface.clip(well, () =>
    paintAsSymbol(scene, { tilex, box: { ...box, width: side, height: side } }, symbol),
  );
  surface.stroke(well, { color: tilex.penColor ?? look.ink, width: 0.04 });
}
