import { lightness } from '../model/color.ts';
import type { Grid } from '../grid/grid.ts';
import { boxFrame, type ItemFrame } from '../model/item-frame.ts';
import { variantOf, type Item, type ItemOf } from '../model/items.ts';
import { artAt } from '../model/animation.ts';
import { tileRect } from '../model/pictures.ts';
import type { Room, Tilex } from '../model/records.ts';
import { LINE_HEIGHT } from '../model/text-extent.ts';
import { farmArt } from './farm/loader.ts';
import { letter, PALE_LETTERING } from './lettering/lettering.ts';
import { paintMarker } from './markers.ts';
import { placement } from './matrix.ts';
import { paintNoteTag } from './passes/cell-numbers.ts';
import { paintRun } from './runs/runs.ts';
import { DETAIL, type Scene } from './scene.ts';
import { paintAsSymbol, paintStairs } from './symbols/on-map.ts';
import { KEY } from './symbols/sets/signs.ts';
import { symbolOf } from './symbols/symbols.ts';

/** An item that is about to be drawn, and the box that it is drawn in. */
export interface Drawn<Kind extends Item = Item> {
  readonly item: Kind;
  readonly tilex: Tilex;
  readonly room: Room;
  readonly box: ItemFrame;
}

interface ItemPainter<Kind extends Item = Item> {
  paint(scene: Scene, drawn: Drawn<Kind>): void;
  /** Whether it is still drawn when cells are only a pixel or two across. */
  readonly fromAfar?: boolean;
}

const FARM_PIECE: ItemPainter = {
  paint: (scene, { tilex }) => farmArt()?.paintPieces(scene, [tilex]),
};

const PAINTERS: { readonly [Type in Item['type']]: ItemPainter<ItemOf<Type>> } = {
  symbol: {
    paint: (scene, drawn) =>
      paintAsSymbol(scene, drawn, symbolOf(drawn.item.symbol), variantOf(drawn.item, drawn.tilex)),
  },
  stairs: { paint: paintStairs },
  key: { paint: (scene, drawn) => paintAsSymbol(scene, drawn, KEY) },
  label: { paint: paintLabel, fromAfar: true },
  marker: { paint: (scene, { tilex, item }) => paintMarker(scene, { ...tilex, item }) },
  sprite: { paint: paintSprite, fromAfar: true },
  run: { paint: (scene, { tilex }) => paintRun(scene, tilex) },
  note: { paint: (scene, { tilex }) => paintNoteTag(scene, tilex) },
  sprinkler: FARM_PIECE,
  scarecrow: FARM_PIECE,
  building: FARM_PIECE,
  'bee-house': FARM_PIECE,
  fence: FARM_PIECE,
  path: FARM_PIECE,
  plot: FARM_PIECE,
  tree: FARM_PIECE,
  grass: FARM_PIECE,
  debris: FARM_PIECE,
  object: FARM_PIECE,
};

export function paintItem(scene: Scene, room: Room, tilex: Tilex): void {
  const { item } = tilex;
  if (!item) return;
  const painter: ItemPainter = PAINTERS[item.type];
  if (scene.scale < DETAIL.items && !painter.fromAfar) return;
  painter.paint(scene, { item, tilex, room, box: boxFrame(scene.plan.grid, tilex) });
}

function paintSprite({ surface, plan, time }: Scene, { room, tilex, box }: Drawn): void {
  const art = artAt(plan.game, tilex, time);
  if (!art) return;
  const matrix = placement(box.centre, box.width, box.height, tilex);
  surface.picture(art.picture, tileRect(art.picture, art.tile), matrix, room.tint);
}

function paintLabel(
  { surface, look, scale }: Scene,
  { item: label, tilex, box }: Drawn<ItemOf<'label'>>,
): void {
  if (label.size * scale < 3) return;
  const lines = label.text.split('\n');
  const x = { left: -box.width / 2, center: 0, right: box.width / 2 }[label.align];
  // A colour of the user's own may be dark, so it keeps the look's pale halo. A pale halo needs dark letters.
  const hasPaleHalo = tilex.penColor !== null && lightness(tilex.penColor) > 0.5;
  const isPale = look.form === 'color' && !tilex.color && !hasPaleHalo;
  const { ink, floor } = isPale ? PALE_LETTERING : look;
  const style = {
    color: tilex.color ?? ink,
    halo: tilex.penColor ?? floor,
    size: label.size,
    align: label.align,
  };
  // Text turns, but is never mirrored.
  const pose = { flipX: false, flipY: false, turn: tilex.turn };
  surface.group({ matrix: placement(box.centre, 1, 1, pose) }, () => {
    lines.forEach((line, index) => {
      const y = (index - (lines.length - 1) / 2) * label.size * LINE_HEIGHT;
      if (label.display) letter(surface, line, { x, y }, style);
      else surface.text(line, { x, y }, style);
    });
  });
}

/** How far an item's text or corners may reach out of its footprint, in map units. */
export function itemSpill(grid: Grid, { item, name }: Tilex): number {
  if (item?.type === 'label') {
    const lines = item.text.split('\n');
    const longest = lines.reduce((most, line) => Math.max(most, line.length), 0);
    return item.size * Math.max(longest, lines.length * LINE_HEIGHT);
  }
  if (item?.type === 'run') return item.width / 2;
  if (item?.type !== 'marker') return 0;
  const furthest = item.points.reduce((most, { x, y }) => Math.max(most, Math.hypot(x, y)), 0);
  return furthest / grid.unit + name.length * 0.2;
}
