import { band, disc, every, octagon, rect } from './shapes.ts';
import { divide, type Part, type Sketch } from './sketch.ts';

/** A curtain wall with round towers, and within it a bailey, ranges of rooms and a great hall. */
export function keep(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const gate = sketch
    .room(octagon(0, -4, 7, 8), { landmark: 'Gatehouse', walls: 'angled', isEntrance: true })
    .pair('brazier', 5, 2)
    .put('weapon-rack', 1, 2, 'behind')
    .put('lever', 1, -3);
  const inner = half - 4;
  const end = length - 4;
  const hallHalf = half >= 15 ? random.integer(4, 5) : 3;
  const hallStart = end - random.integer(12, 15);
  const hall = sketch
    .room(band(hallStart, end - hallStart, 2 * hallHalf), { landmark: 'Lord’s hall' })
    .paint('planks')
    .paint('raised-floor', band(end - 3, 3, 2 * hallHalf))
    .paint('carpet', band(hallStart, end - hallStart - 3, 2))
    .put('throne', end - 2, -1, 'ahead')
    .put('armchair', end - 2, 0, 'ahead')
    .pair('brazier', end - 2, hallHalf - 1);
  for (const x of every(3, hallStart + 2, end - 5)) {
    hall.pair('table', x, Math.min(2, hallHalf - 2), 'out');
    if (hallHalf > 3) hall.pair('bench', x, 3, 'out');
  }
  const rearWalk = sketch.way(band(end, 2, 2 * half - 12));
  const ranges: Part[] = [];
  sketch.wings((luck) => {
    const [front, rear] = [1, length - 6].map((x) =>
      sketch.room(disc(x, half - 6, 6), { walls: 'round' }),
    );
    sketch
      .way(rect(3, 4, 2, half - 10))
      .join(gate)
      .join(front!);
    const walk = sketch.way(rect(7, inner, length - 13, 2)).join(front!);
    rear!.join(walk).join(rearWalk);
    const depth = Math.min(luck.integer(4, 5), inner - 4);
    for (const [x, long] of divide(luck, 9, hallStart - luck.integer(0, 3), 6))
      ranges.push(sketch.room(rect(x, inner - depth, long, depth)));
    let before = walk;
    for (const [x, long] of divide(luck, hallStart, end - 3, 5)) {
      const room = sketch.room(rect(x, hallHalf, long, inner - hallHalf));
      before = room.join(before);
    }
  });
  const yardEnd = hallStart;
  const bailey = sketch
    .room(band(5, yardEnd - 5, 2 * inner), { landmark: 'Bailey' })
    .paint('grass', [...rect(5, 1, yardEnd, inner), ...rect(5, -1 - inner, yardEnd, inner)])
    .paint('cobbles', band(7, yardEnd - 7, 2))
    .put('well', random.integer(10, yardEnd - 2), -3)
    .put('cart', 9, 2, 'ahead')
    .put('hay', 8, 2)
    .put('tree', yardEnd - 6, 2)
    .put('trough', 8, -4, 'in')
    .join(gate, 'double')
    .join(hall, 'double');
  for (const room of ranges) room.join(bailey);
}

/** A processional way through a crossing to a rotunda, with galleries of niches for wings. */
export function crypt(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const isLong = length >= 40;
  const dome = isLong ? random.pick([10, 12]) : 8;
  const domeStart = length - dome;
  const cross = isLong ? random.integer(16, domeStart - 14) : 13;
  const crossEnd = cross + 8;
  const porch = sketch
    .room(band(0, 4, 6), { landmark: 'Lych porch', isEntrance: true })
    .pair('gargoyle', 3, 2);
  const middle = domeStart + dome / 2;
  const rotunda = sketch
    .room(disc(domeStart, -dome / 2, dome), { landmark: 'Rotunda', walls: 'round' })
    .paint('raised-floor', band(middle - 2, 4, 4))
    .pair('sarcophagus', middle, 0, 'ahead');
  const far = dome / 2 - 2;
  for (const x of [middle - 1 - far, middle + far]) rotunda.pair('pillar', x, 1);
  if (far > 2) for (const x of [middle - 2, middle + 1]) rotunda.pair('pillar', x, far);
  const crossing = sketch
    .room(octagon(cross, -4, 8, 8), { landmark: 'Crossing', walls: 'angled' })
    .pair('candelabra', cross + 2, 1)
    .pair('candelabra', cross + 5, 1);
  const approach = sketch.way(band(4, cross - 4, 2)).join(porch, 'double');
  const last = sketch.way(band(crossEnd, domeStart - crossEnd, 2)).join(rotunda, 'double');
  crossing.join(approach, 'open').join(last, 'open');

  sketch.wings((luck) => {
    const x = Math.max(6, cross - luck.integer(8, 9));
    const end = half - luck.integer(4, 5);
    const rows = every(2, 3, end - 1);
    const niches = rows.flatMap((y) => rect(x - 2, y, 6, 1));
    const gallery = sketch
      .room([...rect(x, 1, 2, end - 1), ...niches], { landmark: 'Gallery of niches' })
      .join(approach, 'double');
    for (const y of rows)
      gallery.put('coffin', x - 2, y, 'behind').put('coffin', x + 2, y, 'ahead');
    sketch.room(rect(x - 1, end, 4, half - end)).join(gallery);
  });
  sketch.wings((luck) => {
    const side = half >= 15 ? luck.pick([6, 8]) : 6;
    const start = half - side - (half >= 15 ? luck.integer(0, 2) : 0);
    const x = cross + 4 - side / 2;
    const chapel = luck.chance(0.5)
      ? sketch.room(disc(x, start, side), { walls: 'round' })
      : sketch.room(rect(x, start, side, side));
    sketch
      .way(rect(cross + 3, 4, 2, start - 4))
      .join(crossing, 'open')
      .join(chapel, 'double');
    if (!isLong) return;
    const vault = sketch.room(rect(crossEnd + 1, 2, 4, luck.integer(3, 5)));
    sketch.way(rect(crossEnd + 2, 1, 1, 1)).join(vault);
    const tomb = Math.min(6, half - dome / 2 - 2);
    if (tomb < 4) return;
    const top = half - tomb - luck.integer(0, 1);
    const cell = sketch.room(octagon(middle - 3, top, 6, tomb), { walls: 'angled' });
    sketch
      .way(rect(middle - 1, dome / 2, 1, top - dome / 2))
      .join(rotunda)
      .join(cell);
  });
}

/** A portico, a pillared nave between side chapels, transepts, and an apse with a dais. */
export function temple(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const wide = half >= 15 ? random.integer(5, 6) : 4;
  const apseSide = 2 * wide;
  const naveStart = random.integer(4, 5);
  const naveEnd = length - apseSide + 1;
  const transept = naveEnd - 7;
  const portico = sketch
    .room(band(0, naveStart, 2 * wide + 2), { landmark: 'Portico', isEntrance: true })
    .paint('flagstones');
  for (const y of every(2, 1, wide + 1)) portico.pair('pillar', 1, y);
  const nave = sketch
    .room(band(naveStart, naveEnd - naveStart, 2 * wide), { landmark: 'Nave' })
    .paint('carpet', band(naveStart, naveEnd - naveStart, 2))
    .join(portico, 'double')
    .pair('font', naveStart, wide - 1);
  for (const x of every(3, naveStart + 2, naveEnd - 1)) nave.pair('pillar', x, wide - 2);
  if (wide > 5) for (const x of every(2, naveStart + 3, transept)) nave.pair('pew', x, 1, 'behind');
  else for (const x of every(3, naveStart + 3, transept)) nave.pair('bench', x, 1, 'behind');
  const middle = naveEnd - 1 + wide;
  sketch
    .room(disc(naveEnd - 1, -wide, apseSide), { landmark: 'Apse', walls: 'round' })
    .paint('raised-floor', band(middle, wide - 1, wide > 4 ? 6 : 4))
    .paint('carpet', band(naveEnd, wide - 1, 2))
    .put('altar', middle + 1, -1, 'ahead')
    .pair('candelabra', middle + 1, 1)
    .pair('statue', middle - 2, wide - 2)
    .join(nave, 'open');

  sketch.wings((luck) => {
    const end = half - luck.integer(0, 2);
    const arm = sketch.room(octagon(transept, wide - 1, 6, end - wide + 1), { walls: 'angled' });
    arm.join(nave, 'double');
    const vestry = sketch.room(rect(transept + 6, wide + 1, luck.integer(4, 5), 4));
    vestry.join(arm);
    const depth = luck.integer(3, 4);
    const chapels = divide(luck, naveStart + 1, transept - 1, 6);
    for (const [x, long] of chapels) sketch.room(rect(x, wide, long, depth)).join(nave);
    const top = wide + depth + 2;
    if (half - top < 3) return;
    const first = naveStart + luck.integer(4, 8);
    const cloister = sketch.way(rect(first, top - 2, transept - first, 2)).join(arm);
    for (const [x, long] of divide(luck, first, transept - 2, 6))
      sketch.room(rect(x, top, long, Math.min(4, half - top))).join(cloister);
  });
}

/** A round heart, for a maze to grow about. */
export function labyrinth(sketch: Sketch): void {
  const middle = sketch.length >> 1;
  sketch
    .room(disc(middle - 5, -5, 10), { landmark: 'Labyrinth’s heart', walls: 'round' })
    .paint('shallow-water', disc(middle - 4, -4, 8))
    .paint('raised-floor', band(middle - 2, 4, 4))
    .bridge(rect(middle - 4, 0, 2, 1))
    .put('obelisk', middle + 1, -2)
    .put('hoard', middle + 1, 1);
}

/** Five to nine rooms: a way in, a hub with rooms beside it, and a great chamber beyond. */
export function oneShot(sketch: Sketch): void {
  const { length, half, random, settings } = sketch;
  const isDug = settings.theme === 'mine' || settings.theme === 'cavern';
  const plain = isDug ? ({ walls: 'rough' } as const) : {};
  const grand = (x: number, side: number) => {
    const walls = random.pick(['round', 'angled', 'square'] as const);
    const y = -side / 2;
    if (isDug || walls === 'round') return sketch.room(disc(x, y, side), { walls, ...plain });
    return sketch.room(walls === 'angled' ? octagon(x, y, side, side) : band(x, side, side), {
      walls,
    });
  };
  const lastStart = length - 8;
  const hubStart = random.integer(6, lastStart - 8);
  const entrance = sketch.room(band(0, 4, 4), { ...plain, isEntrance: true });
  const hub = grand(hubStart, 6);
  const last = grand(lastStart, 8);
  const [wide, narrow] = isDug ? (['open', 'open'] as const) : (['double', 'door'] as const);
  sketch
    .way(band(4, hubStart - 4, 2), plain)
    .join(entrance, 'open')
    .join(hub, wide);
  sketch
    .way(band(hubStart + 6, lastStart - hubStart - 6, 2), plain)
    .join(hub, 'open')
    .join(last, wide);
  sketch.wings((luck) => {
    const top = luck.integer(4, 5);
    const room = (x: number, long: number) =>
      sketch.room(rect(x, top, long, luck.integer(Math.min(4, half - top), half - top)), plain);
    const side = room(hubStart, 6);
    sketch
      .way(rect(hubStart + 2, 3, 1, top - 3), plain)
      .join(hub, narrow)
      .join(side);
    if (luck.chance(0.6)) room(hubStart - 5, 4);
    if (luck.chance(0.6)) sketch.room(rect(hubStart + 8, 5, luck.integer(4, 5), half - 5), plain);
  });
}
