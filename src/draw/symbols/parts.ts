import type { Color } from '../../model/values.ts';
import { Path } from '../path.ts';
import {
  at,
  dome,
  flat,
  hollow,
  line,
  rod,
  slab,
  slope,
  stain,
  standing,
  tint,
  type Drawing,
} from './marks.ts';
import {
  BARK,
  BONE,
  DARK_WOOD,
  DEPTHS,
  EMBER,
  GOLD,
  IRON,
  LINEN,
  PALE_WOOD,
  STEEL,
  WOOD,
} from './palette.ts';
import { darker, lighter } from './shading.ts';
import {
  along,
  around,
  bearing,
  bothSides,
  bow,
  box,
  disc,
  path,
  polar,
  polygon,
  polyline,
  roughRing,
  sector,
  times,
  turned,
  type Pair,
  type Vary,
} from './shapes.ts';

// Parts that several symbols share. Each is drawn round the origin.

/** Seams and grain for boards that run across a rectangle. */
export function boards(vary: Vary, width: number, height: number, board = 18): Drawing {
  const rows = along(height, board, (y, part) => ({ y, part }));
  const grain = rows.flatMap(({ y, part }) =>
    along(width - 12, 70, (x, run) => {
      const [from, level] = [x - vary(0, run / 2), y + vary(-part, part) / 5];
      const to = from + vary(run / 5, run / 2);
      return bow([from, level], [(from + to) / 2, level + vary(-2.5, 2.5)], [to, level]);
    }),
  );
  const seam = (y: number) => polyline([-width / 2, y], [width / 2, y]);
  return [
    tint(
      rows.filter((_, index) => index % 2).map(({ y, part }) => box(0, y, width, part)),
      '#2a140816',
    ),
    line(grain, '#2a140848', 1),
    line(rows.slice(1).map(({ y, part }) => seam(y - part / 2))),
  ];
}

/** A round top of boards, such as a barrel's. */
export function roundBoards(radius: number, count: number): Drawing {
  return line(
    times(count - 1, (index) => {
      const y = radius * ((2 * (index + 1)) / count - 1);
      const x = Math.sqrt(radius ** 2 - y ** 2);
      return polyline([-x, y], [x, y]);
    }),
  );
}

/** Tongues of fire that curl out from a bright heart. */
export function flame(vary: Vary, radius: number): Drawing {
  const tongues = (size: number, count: number) => {
    const shape = new Path().moveTo(...polar(0, size * 0.68));
    around(count, (angle) => {
      const step = 360 / count;
      const place = (share: number, reach: number) => polar(angle + step * share, size * reach);
      const tip = place(vary(0.55, 0.95), vary(0.95, 1.45));
      shape.bezierCurveTo(...place(0.05, 0.95), ...place(0.55, 0.9), ...tip);
      shape.bezierCurveTo(...place(0.9, 0.95), ...place(1, 0.85), ...place(1, 0.68));
    });
    return shape.closePath();
  };
  return [
    tint(
      [1.7, 1.35].map((reach) => disc(0, 0, radius * reach)),
      '#ff9a3026',
    ),
    flat(tongues(radius, 7), '#ee641c', 0.9),
    tint(turned(tongues(radius * 0.7, 6), 25), '#ffad28', 0.45),
    tint(tongues(radius * 0.42, 5), '#fff3b0', 0),
  ];
}

export function candle(x: number, y: number, radius = 5): Drawing {
  return [
    tint(disc(x, y, radius * 2.1), '#ffc85a38'),
    flat(disc(x, y, radius), LINEN),
    tint(disc(x, y, radius * 0.58), '#ff9d26'),
    tint(disc(x, y, radius * 0.34), '#fff6c0', 1),
  ];
}

export function coals(vary: Vary, width: number, height: number): Drawing {
  const lumps = along(width, 9, (x) =>
    along(height, 9, (y) => disc(x + vary(-2, 2), y + vary(-2, 2), vary(2, 3.6))),
  );
  return [
    tint(box(0, 0, width, height, 5), EMBER),
    tint(box(0, 0, width * 0.7, height * 0.6, 5), '#ffb52e'),
    tint(lumps, '#3a1c18', 0.85),
  ];
}

/** A stone with a flat top and sloping faces. */
export function boulder(vary: Vary, radius: number, color: Color, corners = 7): Drawing {
  const foot = roughRing(vary, corners, radius, 0.22);
  const [leanX, leanY] = [vary(-0.12, 0.12) * radius, vary(-0.12, 0.12) * radius];
  const top = foot.map(([x, y]): Pair => {
    const reach = vary(0.45, 0.7);
    return [x * reach + leanX, y * reach + leanY];
  });
  const faces = foot.map((from, index) => {
    const next = (index + 1) % corners;
    const to = foot[next]!;
    const facing = bearing([from[0] + to[0], from[1] + to[1]]);
    return slope(polygon(from, to, top[next]!, top[index]!), color, facing);
  });
  return [
    standing(radius * 0.25, flat(polygon(...foot), color)),
    faces,
    tint(polygon(...top), lighter(color, 0.1)),
    line([
      polyline(...top.slice(0, -1)),
      foot.flatMap((corner, index) => (index % 2 ? [] : [polyline(corner, top[index]!)])),
    ]),
  ];
}

/** Thin stems and leaves: plain strokes in ink, and edged ones in colour. */
export function stems(shapes: readonly Path[], color: Color, width: number): Drawing {
  return [
    line(shapes, color, 1.7),
    stain(shapes, darker(color, 0.62), width + 2.5),
    stain(shapes, color, width),
  ];
}

/** Loose stones at some places, each about as large as its third number. */
export function stones(
  vary: Vary,
  places: readonly (readonly [number, number, number])[],
  color: Color,
): Drawing {
  const shapes = places.map(([x, y, radius]) =>
    polygon(
      ...roughRing(vary, 6, radius, 0.25).map(([across, down]): Pair => [x + across, y + down]),
    ),
  );
  return standing(2, dome(shapes, color));
}

/** A ring of dressed stones. */
export function kerb(inner: number, outer: number, count: number, color: Color): Drawing {
  const blocks = around(count, (angle) => sector(inner, outer, angle, angle + 360 / count));
  return [
    standing(7, slab(disc(0, 0, outer), color)),
    tint(
      blocks.filter((_, index) => index % 3 === 0),
      '#1a122620',
    ),
    line(blocks, darker(color, 0.65), 1.8),
  ];
}

/** A round log that lies across. */
export function timber(length: number, girth: number, color = BARK): Drawing {
  return [
    dome(box(0, 0, length, girth, girth * 0.25), color),
    line(polyline([-length * 0.3, girth * 0.1], [length * 0.15, girth * 0.1]), undefined, 1.2),
    flat(disc(length / 2 - girth * 0.2, 0, girth * 0.22, girth * 0.48), PALE_WOOD),
  ];
}

export function skull(): Drawing {
  return [
    standing(2, dome(path('M-7 7C-15 2-13-14 0-14S15 2 7 7V13H-7Z'), BONE)),
    tint([disc(-4.6, 0, 3.1), disc(4.6, 0, 3.1), path('M0 3.5l2 4h-4Z')], DEPTHS, 1),
    line(path('M-2.4 10v3M2.4 10v3'), undefined, 1.2),
  ];
}

export function bone(length: number): Drawing {
  const [end, color] = [length / 2, BONE];
  const knuckles = bothSides((x) => bothSides((y) => disc(x * end, y * 2.2, 2.8)));
  const shapes = [box(0, 0, length, 3.6), knuckles];
  return [standing(1, flat(shapes, color)), tint(shapes, color, 0)];
}

export function openBook(): Drawing {
  return [
    flat(box(0, 0, 36, 25, 1), DARK_WOOD, 0.5),
    flat(path('M0-9Q-8-13-16-10V10Q-8 7 0 11Q8 7 16 10V-10Q8-13 0-9V11'), LINEN),
    line(path('M-13-5h9M-13-1h9M-13 3h7M4-5h9M4-1h9M4 3h6'), undefined, 1),
  ];
}

export const plate = (x: number, y: number): Drawing => [
  flat(disc(x, y, 10), LINEN),
  line(disc(x, y, 6), undefined, 1),
];

export function mug(x: number, y: number): Drawing {
  return [
    rod(polyline([x, y], [x + 8, y + 3]), 2, STEEL),
    flat(disc(x, y, 5.5), STEEL),
    tint(disc(x, y, 3.4), '#8a4d17', 0.8),
  ];
}

export function sword(): Drawing {
  return [
    flat(path('M0-36l3.5 7V14h-7V-29Z'), STEEL),
    rod(path('M0 15V27'), 2.6, DARK_WOOD),
    rod(path('M-8 14H8'), 2.4, GOLD),
  ];
}

export function cask(radius: number, color: Color): Drawing {
  return [
    standing(7, dome(disc(0, 0, radius), color)),
    line(
      around(14, (angle) => polyline(polar(angle, radius * 0.78), polar(angle, radius))),
      undefined,
      1.2,
    ),
    flat(disc(0, 0, radius * 0.8), IRON, 0.75),
    hollow(disc(0, 0, radius * 0.7), lighter(color, 0.12)),
    roundBoards(radius * 0.7, 4),
  ];
}

export function crate(vary: Vary, side: number, color: Color): Drawing {
  const inner = side * 0.72;
  return [
    standing(7, slab(box(0, 0, side, side, 1), color)),
    hollow(box(0, 0, inner, inner), darker(color, 0.1)),
    boards(vary, inner, inner, inner / 3.6),
    flat(
      polygon(
        [-inner / 2, inner / 2],
        [-inner / 2, inner * 0.34],
        [inner * 0.34, -inner / 2],
        [inner / 2, -inner / 2],
        [inner / 2, -inner * 0.34],
        [-inner * 0.34, inner / 2],
      ),
      lighter(color, 0.08),
    ),
  ];
}

export function sack(color: Color): Drawing {
  return [
    standing(
      4,
      dome(path('M-5-17L-11-28Q0-23 11-28L5-17Z'), color),
      dome(path('M-5-17C-22-11-23 8-20 24Q0 30 20 24C23 8 22-11 5-17Z'), color),
    ),
    line(path('M-3-14q-6 6-7 14M3-14q5 5 6 11'), undefined, 1.3),
    rod(path('M-6-17H6'), 2, DARK_WOOD),
  ];
}

/** A pair of wheels on their axle, seen edge on. */
export function wheels(y: number, track: number, length: number): Drawing {
  return standing(
    5,
    rod(polyline([-track - 7, y], [track + 7, y]), 5, WOOD),
    slab(
      bothSides((side) => box(side * track, y, 9, length, 3)),
      IRON,
      0.6,
    ),
  );
}

/** Draws each of some parts at its own place and turn. */
export function strewn(
  places: readonly (readonly [x: number, y: number, turn: number])[],
  part: (index: number) => Drawing,
): Drawing {
  return places.map(([x, y, turn], index) => at(x, y, part(index), turn));
}
