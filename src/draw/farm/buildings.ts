import { BUILDINGS, type BuildingKind } from '../../farm/buildings.ts';
import { pieceLabel, type Piece } from '../../farm/pieces.ts';
import type { Rect } from '../../grid/cell.ts';
import type { Color } from '../../model/values.ts';
import { capitalised } from '../../model/words.ts';
import { Path } from '../path.ts';
import type { Scene } from '../scene.ts';
import { FARM_INK } from './art.ts';

const ROOFS: Record<BuildingKind, Color> = {
  farmhouse: '#c8553d',
  greenhouse: '#a9ddd3',
  'shipping-bin': '#b07a43',
  'pet-bowl': '#d9c7a3',
  coop: '#e0a13c',
  barn: '#b5443a',
  shed: '#9c7b5b',
  'slime-hutch': '#69b58a',
  silo: '#b9bfc6',
  well: '#9aa3ab',
  mill: '#d8c08c',
  stable: '#a8683c',
  'fish-pond': '#6db3dd',
  cabin: '#c98a55',
  'junimo-hut': '#7cc25b',
  obelisk: '#9d8bd0',
  'gold-clock': '#f2c14e',
};
const WALL = '#f6ead0';
const RIM = 0.07;
/** Roughly a bold letter's width over its height. */
const LETTER_WIDTH = 0.62;
const SMALLEST_TEXT_PIXELS = 7;

/** A roof seen from above, with a front wall that shows where the doors are. */
export function paintBuilding(scene: Scene, piece: Piece, kind: BuildingKind, footprint: Rect) {
  const { surface } = scene;
  const pen = { color: piece.penColor ?? FARM_INK, width: RIM };
  const body = {
    x: footprint.x + RIM,
    y: footprint.y + RIM,
    width: footprint.width - 2 * RIM,
    height: footprint.height - 2 * RIM,
  };
  const { doors } = BUILDINGS[kind];
  const wall = doors.length > 0 ? Math.min(1.2, body.height / 2.5) : 0;
  const roof = { ...body, height: body.height - wall };
  const outlined = (path: Path, color: Color) => {
    surface.fill(path, color);
    surface.stroke(path, pen);
  };

  outlined(new Path().rect(body), WALL);
  outlined(new Path().rect(roof), piece.color ?? ROOFS[kind]);
  const shade = { ...roof, y: roof.y + roof.height / 2, height: roof.height / 2 };
  if (wall > 0) surface.fill(new Path().rect(shade), '#0000001a');
  for (const door of doors.filter((col) => col < piece.width)) {
    const top = roof.y + roof.height + wall * 0.25;
    const leaf = { x: footprint.x + door + 0.15, y: top, width: 0.7, height: wall * 0.75 };
    outlined(new Path().rect(leaf), '#6b4523');
  }
  if (kind === 'farmhouse') {
    const post = { x: footprint.x + 9.25, y: footprint.y + 4.25, width: 0.5, height: 0.5 };
    outlined(new Path().rect(post), '#6f8fb5');
  }
  paintName(scene, capitalised(pieceLabel(piece)), roof);
}

function paintName({ surface, scale }: Scene, name: string, roof: Rect): void {
  const sizeOf = (lines: readonly string[]) =>
    Math.min(
      0.95,
      (roof.width - 0.3) / (LETTER_WIDTH * Math.max(...lines.map(({ length }) => length))),
      roof.height / (1.25 * lines.length),
    );
  const words = name.split(' ');
  const lines = sizeOf(words) > sizeOf([name]) ? words : [name];
  const size = sizeOf(lines);
  if (size * scale < SMALLEST_TEXT_PIXELS) return;
  lines.forEach((line, index) => {
    const y = roof.y + roof.height / 2 + (index - (lines.length - 1) / 2) * size * 1.15;
    const style = { color: FARM_INK, halo: WALL, size, bold: true };
    surface.text(line, { x: roof.x + roof.width / 2, y }, style);
  });
}
