import { lightsOf } from '../../draw/lights.ts';
import type { Point } from '../../grid/cell.ts';
import { toBase64 } from '../../model/pictures.ts';
import type { NamedFile, Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { levelStem } from '../output/parts.ts';
import { portalsOf, wallLines, type Segment } from '../output/walls.ts';
import { rounded } from '../output/xml.ts';
import { scenePicture, scenesOf, toPixels, UNIVERSAL_CELLS, type Scene } from './scene.ts';

/** The newest version that every importer takes. */
const FORMAT = 0.3;

/** `closed` means that it blocks light: true for any door, and false for a window. */
function portal([from, to]: Segment, closed: boolean) {
  return {
    position: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
    bounds: [from, to],
    rotation: (Math.atan2(to.y - from.y, to.x - from.x) + Math.PI) % Math.PI,
    closed,
    freestanding: false,
  };
}

function universalScene({ plan, frame }: Scene, dark: boolean) {
  const inCells = (point: Point) => {
    const { x, y } = toPixels(frame, point);
    return { x: rounded(x / frame.cell), y: rounded(y / frame.cell) };
  };
  return {
    format: FORMAT,
    resolution: {
      map_origin: { x: 0, y: 0 },
      map_size: { x: plan.level.width, y: plan.level.height },
      pixels_per_grid: frame.cell,
    },
    line_of_sight: wallLines(plan).map((line) => line.map(inCells)),
    objects_line_of_sight: [],
    portals: portalsOf(plan)
      .filter(({ door }) => door?.kind !== 'archway' || door.secret)
      .map(({ ends: [from, to], door }) => portal([inCells(from), inCells(to)], door !== null)),
    environment: { baked_lighting: !dark, ambient_light: dark ? 'ff202020' : 'ffffffff' },
    lights: lightsOf(plan.game, plan.level.id).map(({ at, radius, color }) => ({
      position: inCells(at),
      range: radius,
      intensity: 1,
      color: `ff${color.slice(1, 7)}`,
      shadows: true,
    })),
  };
}

export const writeUniversal: Writer = async (game, options, host) => {
  const scenes = scenesOf(game, options, UNIVERSAL_CELLS);
  const files: NamedFile[] = [];
  const pictures: NamedFile[] = [];
  for (const [done, scene] of scenes.entries()) {
    const { id, name } = scene.plan.level;
    host.progress?.(done / scenes.length, name);
    const stem = levelStem(game, options, id);
    const png = await scenePicture(scene, options, host);
    if (options.pictureApart) pictures.push({ path: `${stem}-picture.png`, bytes: png });
    const image = options.pictureApart ? '' : toBase64(png);
    const text = JSON.stringify({ ...universalScene(scene, options.dark), image });
    files.push({ path: `${stem}.dd2vtt`, bytes: encodeText(text) });
  }
  const sizes = new Set(scenes.map(({ frame }) => String(frame.cell)));
  sizes.delete(String(UNIVERSAL_CELLS.usual));
  const size = new Intl.ListFormat('en', { type: 'disjunction' }).format(sizes);
  const advice = `In Foundry 14, set the scene’s grid size to ${size} pixels after the import.`;
  return { files: [...files, ...pictures], ...(size && !options.pictureApart && { advice }) };
};
