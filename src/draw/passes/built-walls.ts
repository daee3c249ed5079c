import type { Point } from '../../grid/cell.ts';
import { between, distance, dot, heading, moved } from '../../grid/vector.ts';
import { mixed } from '../../model/color.ts';
import { WALL_MATERIALS, wallMaterialOf, type WallMaterial } from '../../model/look-settings.ts';
import { getRoom } from '../../model/lookup.ts';
import type { Color } from '../../model/values.ts';
import { ROCK, type FloorPlan } from '../../plan/floor-plan.ts';
import { scatterAt } from '../../plan/outline/noise.ts';
import type { WallPiece } from '../../plan/outline/outline.ts';
import { placement } from '../matrix.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import type { Pass } from './pass.ts';
import { stretchesNear } from './rim.ts';
import { Stones } from './stones.ts';
import { lineOf } from './walls.ts';

const REACH = 0.9;
const MASONRY = ['#5f6167', '#6a6b6f', '#747477', '#7f7d7b'];
const BOULDERS = ['#554b45', '#61564e', '#6d6157', '#7a6d60'];
const POSTS = ['#5a3a20', '#664326'];
const BEAM = '#7b5330';

type Stretches = readonly (readonly WallPiece[])[];

/** A wall between two Rooms is of whichever of their materials comes first in the list. */
export function materialOf({ game }: FloorPlan, { left, right }: WallPiece): WallMaterial {
  const sideOf = (id: number) => (id === ROCK ? null : wallMaterialOf(getRoom(game, id)));
  const sides = [sideOf(left), sideOf(right)];
  return WALL_MATERIALS.find((material) => sides.includes(material)) ?? 'stone';
}

/** Finds places along a piece by their share of its length, whichever way its run goes. */
function measure({ points }: WallPiece) {
  const [first, last] = [points[0]!, points.at(-1)!];
  const line = first.x + 0.37 * first.y < last.x + 0.37 * last.y ? points : points.toReversed();
  const lengths = line.slice(1).map((to, index) => distance(line[index]!, to));
  const length = lengths.reduce((sum, each) => sum + each, 0);
  const at = (share: number): Point => {
    let left = share * length;
    let index = 0;
    while (index < lengths.length - 1 && left > lengths[index]!) left -= lengths[index++]!;
    return between(line[index]!, line[index + 1]!, left / (lengths[index] || 1));
  };
  return { length, at };
}

/** Where walls end or turn sharply. An end that was only cut off lies out of sight. */
function cornersOf(stretches: Stretches): Point[] {
  const corners = new Map<string, Point>();
  for (const line of stretches.map(lineOf)) {
    const isLoop = line.length > 3 && distance(line[0]!, line.at(-1)!) < 1e-6;
    line.forEach((at, index) => {
      const before = line[index - 1] ?? (isLoop ? line.at(-2) : undefined);
      const after = line[index + 1] ?? (isLoop ? line[1] : undefined);
      if (before && after && dot(heading(before, at), heading(at, after)) > 0.3) return;
      corners.set(`${Math.round(at.x * 50)} ${Math.round(at.y * 50)}`, at);
    });
  }
  return [...corners.values()];
}

function linesPath(stretches: Stretches): Path {
  const path = new Path();
  for (const stretch of stretches) path.polyline(lineOf(stretch));
  return path;
}

function paintBlocks(scene: Scene, places: readonly Point[], tones: Color[], size: number): void {
  const blocks = new Stones(scene, tones);
  const half = { x: size / 2, y: 0 };
  for (const at of places) blocks.addBlock(moved(at, half, -1), moved(at, half, 1), size);
  blocks.paint({ outlined: true });
}

function paintMasonry(scene: Scene, stretches: Stretches): void {
  const { wallWidth, roughness } = scene.look;
  const stones = new Stones(scene, MASONRY);
  for (const piece of stretches.flat()) {
    const { length, at } = measure(piece);
    const luck = (seed: number) => scatterAt(at(0.5), seed);
    const count = Math.max(1, Math.round(length / 0.46 + 0.5 * luck(1)));
    const joint = (index: number) =>
      at((index + (index % count === 0 ? 0 : 0.22 * luck(index + 1))) / count);
    for (let index = 0; index < count; index++) {
      const width = wallWidth * (0.94 + 0.3 * roughness * luck(index + 9));
      stones.addBlock(joint(index), joint(index + 1), width);
    }
  }
  stones.paint({ outlined: false });
  paintBlocks(scene, cornersOf(stretches), MASONRY.slice(1), wallWidth * 1.3);
}

function paintRockFace(scene: Scene, stretches: Stretches): void {
  const layers = [new Stones(scene, BOULDERS), new Stones(scene, BOULDERS)];
  for (const piece of stretches.flat()) {
    const { at } = measure(piece);
    layers.forEach((layer, index) => {
      const middle = at(0.25 + 0.5 * index);
      const size = 0.11 + scene.look.wallWidth * (0.42 + 0.5 * scatterAt(middle, 3) ** 2);
      const along = heading(at(0.5 * index), at(0.5 + 0.5 * index));
      const turned = moved(along, { x: -along.y, y: along.x }, 0.6 * scatterAt(middle, 4));
      // Large boulders lean into the rock, and leave the floor clear.
      const [from, to] = [piece.points[0]!, piece.points.at(-1)!];
      const lean = (Number(piece.right === ROCK) - Number(piece.left === ROCK)) * (size - 0.18);
      const { x, y } = heading(from, to);
      layer.addBoulder(moved(middle, { x: -y, y: x }, lean), heading({ x: 0, y: 0 }, turned), size);
    });
  }
  for (const layer of layers) layer.paint({ outlined: true });
}

function paintTimber(scene: Scene, stretches: Stretches, lines: Path): void {
  const { surface, look } = scene;
  const width = 0.86 * look.wallWidth;
  const shifted = (by: number) => lines.transformed(placement({ x: by * width, y: by * width }));
  surface.stroke(shifted(-0.3), { color: mixed(BEAM, '#ffe0b0', 0.28), width: 0.22 * width });
  surface.stroke(shifted(0.32), { color: mixed(BEAM, look.ink, 0.35), width: 0.22 * width });
  const grain = new Path();
  const posts = cornersOf(stretches);
  for (const piece of stretches.flat()) {
    const { at } = measure(piece);
    const luck = (seed: number) => scatterAt(at(0.5), seed);
    for (const seed of [1, 4]) {
      const [from, to] = [at(0.25 + 0.2 * luck(seed)), at(0.75 + 0.2 * luck(seed + 1))];
      const { x, y } = heading(from, to);
      const aside = (point: Point) => moved(point, { x: -y, y: x }, 0.22 * width * luck(seed + 2));
      grain.polyline([aside(from), aside(to)]);
    }
  }
  surface.stroke(grain, { color: mixed(BEAM, look.ink, 0.5), width: 0.016, cap: 'butt' });
  paintBlocks(scene, posts, POSTS, look.wallWidth * 1.25);
}

/** In the order in which they are drawn. */
const MATERIALS = [
  { name: 'rock', color: BOULDERS[1]!, share: 0.8, paint: paintRockFace },
  { name: 'timber', color: BEAM, share: 0.86, paint: paintTimber },
  { name: 'stone', color: MASONRY[2]!, share: 1, paint: paintMasonry },
] as const;

/** Walls as things with a top: dressed stones, beams between posts, or the boulders of a cave. */
export const BUILT_WALLS: Pass = {
  reach: REACH,
  paint(scene, { outline }) {
    if (!outline) return;
    const { surface, plan, look, scale } = scene;
    const isDetailed = scale >= DETAIL.texture;
    for (const { name, color, share, paint } of MATERIALS) {
      const isMadeSo = (piece: WallPiece) => materialOf(plan, piece) === name;
      const stretches = stretchesNear(scene, outline, REACH, isMadeSo);
      const lines = linesPath(stretches);
      const width = share * look.wallWidth;
      surface.stroke(lines, { color: look.ink, width: width + Math.max(0.05, 1 / scale) });
      if (!isDetailed || name === 'timber') surface.stroke(lines, { color, width: width - 0.02 });
      if (isDetailed) paint(scene, stretches, lines);
    }
  },
};
