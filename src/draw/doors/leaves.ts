import type { Door } from '../../model/marks.ts';
import { placement, type Matrix } from '../matrix.ts';
import { Path } from '../path.ts';
import { bar, type Frame, type Stuff } from './frame.ts';

/** How far an open door stands ajar, in degrees. */
const SWING = 52;

/** A leaf as it hangs when shut: it reaches `width` from its hinge, to the right if `way` is 1. */
interface Leaf {
  readonly hinge: number;
  readonly width: number;
  readonly way: 1 | -1;
}

function stuffOf({ material }: Door): Stuff {
  if (/metal|iron|steel|bronze/i.test(material)) return 'metal';
  return /stone|marble|granite/i.test(material) ? 'stone' : 'wood';
}

const thicknessOf = (frame: Frame) => (frame.inColor ? 0.17 : 0.2) * frame.size;

function hung({ hinge, way }: Leaf, degrees: number): Matrix {
  const pose = { flipX: way < 0, flipY: false, turn: -way * degrees };
  return placement({ x: hinge, y: 0 }, 1, 1, pose);
}

function leavesOf({ left, right, isHalf }: Frame, door: Door): Leaf[] {
  if (isHalf || !door.double) return [{ hinge: left, width: right - left, way: 1 }];
  return [
    { hinge: left, width: -left, way: 1 },
    { hinge: right, width: right, way: -1 },
  ];
}

function paintLeaf(frame: Frame, leaf: Leaf, degrees: number, stuff: Stuff): void {
  const thickness = thicknessOf(frame) * (degrees === 0 ? 1 : 0.75);
  const matrix = hung(leaf, degrees);
  frame.solid(bar(0, leaf.width, thickness).transformed(matrix), stuff);
  if (!frame.inColor || stuff === 'stone') return;
  const [grain, straps] = [new Path().line(0, 0, leaf.width, 0), new Path()];
  for (const share of [0.22, 0.78]) {
    straps.line(leaf.width * share, -thickness / 2, leaf.width * share, thickness / 2);
  }
  frame.line(grain.transformed(matrix), 0.016, '#241d1866');
  frame.line(straps.transformed(matrix), 0.055, '#34353a');
}

function paintSwing(frame: Frame, leaf: Leaf): void {
  const arc = Array.from({ length: 7 }, (_, step) => {
    const angle = ((SWING * Math.PI) / 180) * (step / 6);
    return { x: leaf.width * Math.cos(angle), y: -leaf.width * Math.sin(angle) };
  });
  frame.line(new Path().polyline(arc).transformed(hung(leaf, 0)), 0.025);
}

/** Two snapped stumps hang askew from the jambs, with splinters on the floor. */
function paintWreck(frame: Frame, stuff: Stuff): void {
  const { left, right, size, middle } = frame;
  const [width, half] = [(right - left) * (frame.isHalf ? 0.7 : 0.44), thicknessOf(frame) / 2];
  const stump = new Path().polygon([
    { x: 0, y: -half },
    { x: width, y: -half },
    { x: width * 0.62, y: -half * 0.25 },
    { x: width * 0.92, y: half * 0.3 },
    { x: width * 0.5, y: half },
    { x: 0, y: half },
  ]);
  frame.solid(stump.transformed(hung({ hinge: left, width, way: 1 }, 16)), stuff);
  if (!frame.isHalf)
    frame.solid(stump.transformed(hung({ hinge: right, width, way: -1 }, -20)), stuff);
  const splinters = new Path()
    .line(-0.2, 0.22, -0.04, 0.3)
    .line(0.02, 0.36, 0.07, 0.26)
    .line(0.08, -0.2, 0.21, -0.29)
    .transformed(placement({ x: middle, y: 0 }, size));
  frame.line(splinters, frame.inColor ? 0.07 : 0.045);
  if (frame.inColor) frame.line(splinters, 0.035, stuff === 'wood' ? '#c08a50' : '#a0a4a8');
}

export function paintLeaves(frame: Frame, door: Door): void {
  const stuff = stuffOf(door);
  if (door.broken) return paintWreck(frame, stuff);
  const isOpen = !door.closed && !door.locked;
  for (const leaf of leavesOf(frame, door)) {
    if (isOpen && !frame.inColor) paintSwing(frame, leaf);
    paintLeaf(frame, leaf, isOpen ? SWING : 0, stuff);
  }
}

export function paintPortcullis(frame: Frame, door: Door): void {
  const { left, right, size, surface, look } = frame;
  const count = Math.max(3, Math.round((right - left) / 0.17));
  const isDown = door.closed || door.locked || door.broken;
  const bars = new Path();
  for (let at = 0; at < count; at++) {
    // The middle bars of a broken one are forced aside.
    const bent = door.broken && at > 0 && at < count - 1 ? (at % 2 ? -0.17 : 0.14) * size : 0;
    bars.ellipse(left + ((right - left) * (at + 0.5)) / count, bent, 0.055 * size);
  }
  if (!isDown) return surface.stroke(bars, { color: look.ink, width: 0.025 });
  const rail = new Path();
  if (door.broken) {
    const stub = (right - left) * 0.36;
    rail.line(left, 0, left + stub * 0.4, 0).lineTo(left + stub, -0.17 * size);
    rail.line(right, 0, right - stub * 0.4, 0).lineTo(right - stub, 0.14 * size);
  } else rail.line(left, 0, right, 0);
  frame.line(rail, frame.inColor ? 0.05 : 0.028);
  frame.solid(bars, frame.inColor ? 'metal' : 'iron');
}
