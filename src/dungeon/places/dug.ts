import { band, blob, disc, every, rect } from './shapes.ts';
import type { Sketch } from './sketch.ts';

const ROUGH = { walls: 'rough' } as const;

/** A railed haulage way with galleries off it, which ends where it broke into a cave. */
export function mine(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const caveLength = length >= 40 ? 13 : 9;
  const caveStart = length - caveLength;
  const shaft = sketch
    .room(disc(0, -3, 7), { landmark: 'Main shaft', walls: 'round', isEntrance: true })
    .paint('planks')
    .put('pit', 2, 2)
    .put('crate', 4, -2)
    .put('ladder', 3, 2);
  const caveHalf = random.integer(7, half - 2);
  const lobes = [
    ...blob(random, caveStart, -4, caveLength - 3, 9),
    ...blob(random, caveStart + random.integer(1, 3), -caveHalf, 6, caveHalf),
    ...blob(random, caveStart + 3, 0, caveLength - 3, caveHalf),
  ];
  const cave = sketch
    .room(lobes, {
      ...ROUGH,
      landmark: 'Breakthrough',
    })
    .paint('rubble', blob(random, caveStart - 1, -2, 4, 5))
    .paint('shallow-water', blob(random, caveStart + 4, 1, caveLength - 5, caveHalf - 2));
  for (const at of every(1, 0, 14)) {
    const [x, y] = [random.integer(caveStart + 2, length - 1), random.integer(-caveHalf, caveHalf)];
    cave.put(at % 2 ? 'crystal' : 'stalagmites', x, y);
  }
  const haulage = sketch
    .way(rect(7, -1, caveStart - 5, 3), ROUGH)
    .join(shaft, 'open')
    .join(cave, 'open');
  const rails = every(3, 8, caveStart - 4);
  for (const x of rails) haulage.put('rails', x, 0, 'ahead');
  haulage.put('mine-cart', rails.at(-1)! + 3, 0, 'ahead');
  for (const x of every(4, 9, caveStart - 1)) haulage.put('pillar', x, -1).put('pillar', x, 1);
  sketch.wings((luck, isSecond) => {
    const start = isSecond ? 1 : 2;
    for (const x of every(8, luck.pick([9, 11]), caveStart - 4)) {
      const depth = luck.integer(4, 6);
      const end = luck.integer(Math.max(5, half - depth - 4), half - depth);
      const face = sketch.room(blob(luck, x - 2, end, luck.integer(6, 7), depth), ROUGH);
      const gallery = sketch.way(rect(x, start, 2, end - start + 1), ROUGH).join(face, 'open');
      for (const y of every(3, start, end - 2)) gallery.put('rails', x, y, 'out');
      if (end >= 9 && x < caveStart - 7 && luck.chance(0.7))
        sketch.room(rect(x + 2, luck.integer(4, end - 5), 4, 3), ROUGH).join(gallery);
    }
  });
}

/** A mouth, a chasm with a bridge and a lake, for caves to grow about. */
export function cavern(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const mouthY = random.integer(1 - half, half - 9);
  sketch
    .room(
      blob(random, -2, mouthY, 9, 8).filter(({ x }) => x >= 0),
      {
        ...ROUGH,
        landmark: 'Mouth',
        isEntrance: true,
      },
    )
    .paint('grass', blob(random, -3, mouthY, 6, 8))
    .put('fern', 1, mouthY + 2)
    .put('rock', 4, mouthY + 5);

  const lakeLength = length >= 40 ? 15 : 10;
  const lakeX = length - lakeLength;
  const x = random.integer(9, lakeX - 11);
  const y = random.integer(1 - half, half - 15);
  const bend = random.pick([-1, 1]);
  const rift = every(1, 0, 14).flatMap((at) =>
    rect(x + 3 + (at < 4 ? bend : at > 9 ? -bend : 0), y + at, 3, 1),
  );
  sketch
    .room(blob(random, x, y, 10, 14), { ...ROUGH, landmark: 'Chasm' })
    .paint('chasm', rift)
    .bridge(rect(x + 2, y + 6, 5, 1));

  const lakeY = random.integer(-half, half - 14);
  sketch
    .room(blob(random, lakeX, lakeY, lakeLength, 14), { ...ROUGH, landmark: 'Sunless lake' })
    .paint('shallow-water', blob(random, lakeX + 3, lakeY + 2, lakeLength - 3, 10))
    .paint('deep-water', blob(random, lakeX + 5, lakeY + 4, lakeLength - 6, 6))
    .put('boat', lakeX + 1, lakeY + 6, 'ahead');
}

/** Channels between walkways, which meet in round cisterns. */
export function sewer(sketch: Sketch): void {
  const { length, half, random } = sketch;
  const sluice = sketch
    .room(band(0, 4, 6), { landmark: 'Sluice', isEntrance: true })
    .paint('shallow-water', band(2, 2, 2))
    .put('lever', 2, 2)
    .put('grate', 2, -3);
  const lastStart = length - 12;
  const basins = length >= 42 ? [random.integer(8, 9), lastStart - random.integer(12, 13)] : [8];
  const junctions = basins.map((x) =>
    sketch
      .room(disc(x, -4, 8), { landmark: 'Junction', walls: 'round' })
      .paint('shallow-water', [...band(x, 8, 2), ...rect(x + 3, -4, 2, 8)])
      .put('grate', x + 1, 2)
      .put('grate', x + 6, -3),
  );
  const cistern = sketch
    .room(disc(lastStart, -6, 12), { landmark: 'Great cistern', walls: 'round' })
    .paint('shallow-water', [...band(lastStart, 3, 2), ...disc(lastStart + 2, -4, 8)])
    .paint('deep-water', disc(lastStart + 3, -3, 6))
    .bridge(rect(lastStart + 6, -4, 1, 8))
    .pair('grate', lastStart + 10, 2);
  const stops = [sluice, ...junctions, cistern];
  [4, ...basins.map((x) => x + 8)].forEach((x, at) => {
    const long = (basins[at] ?? lastStart) - x;
    sketch
      .way(band(x, long, 4))
      .paint('shallow-water', band(x, long, 2))
      .bridge(band(x + (long >> 1), 1, 2))
      .join(stops[at]!, 'open')
      .join(stops[at + 1]!, 'open');
  });
  sketch.wings((luck) => {
    basins.forEach((x, at) => {
      const end = half - 6 - luck.integer(0, half > 14 ? 2 : 0);
      const tank = sketch
        .room(disc(x + 1, end, 6), { walls: 'round' })
        .paint('shallow-water', rect(x + 3, end, 2, 2));
      const channel = sketch
        .way(rect(x + 2, 4, 4, end - 4))
        .paint('shallow-water', rect(x + 3, 4, 2, end - 4))
        .bridge(rect(x + 3, (end + 4) >> 1, 2, 1))
        .join(junctions[at]!, 'open')
        .join(tank, 'open');
      if (end < 9) return;
      if (at === 0) sketch.room(rect(x - 3, 5, 5, 4)).join(channel);
      sketch.room(rect(x + 6, 5, luck.integer(4, 5), 4)).join(channel);
    });
    if (half >= 13) sketch.room(rect(lastStart + luck.integer(1, 3), 8, 6, luck.integer(4, 5)));
  });
}
