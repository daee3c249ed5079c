import type { Point } from '../../grid/cell.ts';
import { getLevel } from '../../model/lookup.ts';
import { toBase64 } from '../../model/pictures.ts';
import type { Game } from '../../model/records.ts';
import type { ExportOptions, Host, NamedFile, Writer } from '../format.ts';
import { encodeText } from '../input/text.ts';
import { cropped, levelStem } from '../output/parts.ts';
import { portalsOf, wallLines, type Segment } from '../output/walls.ts';
import { rounded } from '../output/xml.ts';
import { FLAME_COLOR, lightsOf, scenePicture, toPixels } from './scene.ts';

/** The newest version that every importer takes. */
const FORMAT = 0.3;

/** `closed` means that it blocks light: true for any door, and false for a window. */
function portal([from, to]: Segment, closed: boolean) {
  return {
    position: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
    bounds: [from, to],
    rotation: from.y === to.y ? 0 : Math.PI / 2,
    closed,
    freestanding: false,
  };
}

async function universalScene(game: Game, id: number, options: ExportOptions, host: Host) {
  const { plan, frame, png } = await scenePicture(game, id, options, host);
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
    environment: {
      baked_lighting: !options.dark,
      ambient_light: options.dark ? 'ff202020' : 'ffffffff',
    },
    lights: lightsOf(plan).map(({ at, range }) => ({
      position: inCells(at),
      range,
      intensity: 1,
      color: `ff${FLAME_COLOR.slice(1)}`,
      shadows: true,
    })),
    image: toBase64(png),
  };
}

export const writeUniversal: Writer = async (game, options, host) => {
  const part = cropped(game, options);
  const files: NamedFile[] = [];
  for (const [done, id] of options.levels.entries()) {
    host.progress?.(done / options.levels.length, getLevel(game, id).name);
    const scene = await universalScene(part, id, options, host);
    const path = `${levelStem(game, options, id)}.dd2vtt`;
    files.push({ path, bytes: encodeText(JSON.stringify(scene)) });
  }
  return { files };
};
