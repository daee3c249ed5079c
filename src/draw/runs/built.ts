import { faded } from '../../model/color.ts';
import type { Color } from '../../model/values.ts';
import { addRounded, lit, SHADE } from '../materials/marks.ts';
import { diceAt, pick, roll } from '../materials/noise.ts';
import { Path } from '../path.ts';
import { beside, block, cast, linePath, posts, spans, type Course } from './course.ts';

const TIMBER = '#a0764a';
const STONE = '#a8a295';
const VELVET = '#9a2a35';
const BRASS = '#c9a24e';

/** The colours of a thing: in ink it is bare paper inside an outline, unless the user chose one. */
function paletteOf({ look, color }: Course, usual: Color) {
  const body = color ?? usual;
  const isInk = look.form === 'ink';
  return {
    outline: isInk ? look.ink : lit(body, -0.72),
    shadow: isInk ? (look.shadow ?? faded(look.ink, 0.12)).slice(0, 7) + '30' : faded(SHADE, 0.3),
    tone: (light: number) => (isInk ? (color ?? look.floor) : lit(body, light)),
  };
}

type Palette = ReturnType<typeof paletteOf>;

function paintSolid({ surface }: Course, path: Path, fill: Color, { outline }: Palette): void {
  surface.fill(path, fill);
  surface.stroke(path, { color: outline, width: 0.026 });
}

function paintBeam(course: Course, path: Path, width: number, palette: Palette, light = 0): void {
  const { surface } = course;
  surface.stroke(cast(path, 0.06), { color: palette.shadow, width: width + 0.04 });
  surface.stroke(path, { color: palette.outline, width: width + 0.05 });
  surface.stroke(path, { color: palette.tone(light), width });
}

export function paintBridge(course: Course): void {
  const { surface, line, width } = course;
  const palette = paletteOf(course, TIMBER);
  const sides = [-1, 1].map((side) => beside(line, () => side * (width / 2 - 0.07)));
  const deck = new Path().polygon([...sides[0]!, ...sides[1]!.toReversed()]);
  for (const drop of [0.12, 0.24]) surface.fill(cast(deck, drop), palette.shadow);
  surface.fill(deck, palette.tone(-0.4));
  // Each leg lies over the one before, as the boards of a real bend do.
  line.slice(1).forEach((to, leg) => {
    const tones = [0.12, 0.02, -0.08].map((light) => ({ light, path: new Path() }));
    spans([line[leg]!, to], 0.22).forEach((span, index) => {
      const dice = diceAt(index, leg, 51);
      const [skew, stray] = [roll(dice, -0.025, 0.025), roll(dice, -0.04, 0.04)];
      const board = {
        at: (along: number, aside: number) => span.at(along + aside * skew, aside + stray),
      };
      pick(dice, tones).path.polygon(block(board, span.length, width + roll(dice, 0.02, 0.12)));
    });
    for (const { path, light } of tones) surface.fill(path, palette.tone(light));
    for (const { path } of tones) surface.stroke(path, { color: palette.outline, width: 0.02 });
  });
  for (const side of sides) {
    paintBeam(course, linePath(side), 0.06, palette, -0.2);
    const piles = new Path();
    for (const post of posts(side, 1.1)) piles.polygon(block(post, 0.17, 0.17));
    paintSolid(course, piles, palette.tone(0.15), palette);
  }
}

export function paintFence(course: Course): void {
  const { surface, line, width } = course;
  const palette = paletteOf(course, TIMBER);
  const rails = new Path();
  spans(line, 1).forEach(({ at, length }, index) => {
    const lean = width * (index % 2 ? 0.14 : -0.14);
    rails.polyline([at(-length / 2, lean), at(length / 2, -lean)]);
  });
  paintBeam(course, rails, width * 0.28, palette);
  const [stakes, hearts] = [new Path(), new Path()];
  for (const post of posts(line, 1)) {
    const { x, y } = post.at(0, 0);
    stakes.ellipse(x, y, width / 2);
    hearts.ellipse(x, y, width / 5);
  }
  surface.fill(cast(stakes, 0.07), palette.shadow);
  paintSolid(course, stakes, palette.tone(0.25), palette);
  surface.stroke(hearts, { color: faded(palette.outline, 0.5), width: 0.014 });
}

export function paintRail(course: Course): void {
  const { surface, line, width, look } = course;
  const palette = paletteOf(course, '#6e452a');
  const [balusters, newels] = [new Path(), new Path()];
  for (const post of posts(line, 0.25)) {
    const { x, y } = post.at(0, 0);
    balusters.ellipse(x, y, width * 0.42);
  }
  surface.fill(balusters, palette.outline);
  paintBeam(course, linePath(line), width * 0.3, palette, 0.2);
  for (const post of posts(line, 3)) newels.polygon(block(post, width * 1.25, width * 1.25));
  paintSolid(course, newels, palette.tone(look.form === 'ink' ? 0 : 0.3), palette);
}

export function paintLowWall(course: Course): void {
  const { surface, line, width } = course;
  const palette = paletteOf(course, STONE);
  surface.stroke(cast(linePath(line), 0.09), { color: palette.shadow, width, cap: 'butt' });
  surface.stroke(linePath(line), { color: palette.outline, width: width * 0.8, cap: 'butt' });
  const tones = [0.14, 0, -0.12].map((light) => ({ light, path: new Path() }));
  spans(line, width * 1.25).forEach((span, index) => {
    const dice = diceAt(index, 0, 52);
    const isPair = index % 2 === 1 && dice() < 0.7;
    for (const side of isPair ? [-0.26, 0.26] : [0]) {
      const stone = {
        at: (along: number, aside: number) =>
          span.at(
            along + roll(dice, -0.018, 0.018),
            aside + side * width + roll(dice, -0.018, 0.018),
          ),
      };
      addRounded(
        pick(dice, tones).path,
        block(stone, span.length, width * (isPair ? 0.52 : 1.04)),
        1.05,
      );
    }
  });
  for (const { path, light } of tones) paintSolid(course, path, palette.tone(light), palette);
}

export function paintCurtain(course: Course): void {
  const { surface, line, width, look, color } = course;
  const palette = paletteOf(course, VELVET);
  const cloth = new Path().moveTo(line[0]!.x, line[0]!.y);
  spans(line, width * 0.7).forEach(({ at, length }, index) => {
    const fold = width * (index % 2 ? 0.6 : -0.6) * roll(diceAt(index, 0, 53), 0.7, 1);
    const [first, second, end] = [at(-length / 2, fold), at(length / 2, fold), at(length / 2, 0)];
    cloth.bezierCurveTo(first.x, first.y, second.x, second.y, end.x, end.y);
  });
  if (look.form === 'ink') {
    surface.stroke(cloth, { color: color ?? look.ink, width: 0.045 });
  } else {
    paintBeam(course, cloth, 0.075, palette);
    surface.stroke(cast(cloth, -0.014), { color: palette.tone(0.25), width: 0.022 });
  }
  const finials = new Path();
  for (const { x, y } of [line[0]!, line.at(-1)!]) finials.ellipse(x, y, 0.06);
  paintSolid(course, finials, look.form === 'ink' ? look.ink : BRASS, palette);
}
