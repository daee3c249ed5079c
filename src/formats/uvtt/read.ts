import * as v from 'valibot';
import { boxContains, type Box, type Point } from '../../grid/cell.ts';
import type { Edge } from '../../grid/edge.ts';
import { SQUARE } from '../../grid/grid.ts';
import { between, distance } from '../../grid/vector.ts';
import { parseColor } from '../../model/color.ts';
import { edit } from '../../model/draft.ts';
import { createGame } from '../../model/edits/levels.ts';
import { setMarks } from '../../model/edits/marks.ts';
import { addPicture } from '../../model/edits/pictures.ts';
import { addRoom } from '../../model/edits/rooms.ts';
import { addTilexes, type NewTilex } from '../../model/edits/tilexes.ts';
import { setUnderlay } from '../../model/edits/underlays.ts';
import { checkLevelSize, LIMITS } from '../../model/limits.ts';
import { MAX_LIGHT_RADIUS } from '../../model/look-settings.ts';
import { createDoor, type EdgeMark } from '../../model/marks.ts';
import { fromBase64 } from '../../model/pictures.ts';
import type { Picture } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { UNDERLAY_OPACITY } from '../../model/underlay.ts';
import { list, positive, real } from '../../model/values.ts';
import { counted } from '../../model/words.ts';
import type { Imported } from '../format.ts';
import { readPicture } from '../input/picture-file.ts';
import { parseShape } from '../input/shape.ts';
import type { Source } from '../input/source.ts';
import { extensionOf, safeFileName } from '../paths.ts';
import { clipSegment, coveredEdges, edgesAlong, edgesCrossed, type Segment } from './edges.ts';

const point = v.object({ x: real, y: real });
const schema = v.object({
  resolution: v.object({
    map_origin: v.optional(point, { x: 0, y: 0 }),
    map_size: v.object({ x: positive, y: positive }),
  }),
  line_of_sight: list(v.array(point)),
  objects_line_of_sight: list(v.unknown()),
  portals: list(
    v.object({ bounds: v.tuple([point, point]), closed: v.optional(v.boolean(), true) }),
  ),
  lights: list(v.object({ position: point, range: real, color: v.optional(v.string(), '') })),
  image: v.nullish(v.string(), ''),
});
type Scene = v.InferOutput<typeof schema>;

/** A light's lantern is this much of a cell, so that it hides little of the picture. */
const LANTERN_SIZE = 0.4;
/** Cells of wall: as many as the largest dungeon has, and few enough to read at once. */
const MAX_WALL_LENGTH = LIMITS.levelSide ** 2 / 2;

function placed({ resolution: { map_origin: origin } }: Scene, { x, y }: Point): Point {
  return { x: x - origin.x, y: y - origin.y };
}

function onMap(scene: Scene, box: Box, [from, to]: Segment): Segment | null {
  return clipSegment([placed(scene, from), placed(scene, to)], box);
}

const withoutSlant = ({ row, col, side }: Edge): Edge => ({ row, col, side });

function wallsOf(scene: Scene, box: Box): EdgeMark[] {
  const segments = scene.line_of_sight.flatMap((points) =>
    points.slice(1).map((to, at) => onMap(scene, box, [points[at]!, to])),
  );
  const inside = segments.filter((segment) => segment !== null);
  if (inside.reduce((sum, [from, to]) => sum + distance(from, to), 0) > MAX_WALL_LENGTH) {
    throw new Refusal('It has more wall than the largest level can hold.');
  }
  const covered = coveredEdges(inside.flatMap((segment) => edgesAlong(segment) ?? []));
  const crossed = inside.flatMap((segment) =>
    edgesAlong(segment) ? edgesCrossed(segment).map(withoutSlant) : edgesCrossed(segment),
  );
  return [...covered, ...crossed].map((edge) => ({ kind: 'wall', ...edge, room: null }));
}

/** A portal that is too short to part two cells takes the place of the wall beside it. */
function portalEdges(segment: Segment, walls: readonly Edge[]): Edge[] {
  const length = Math.round(distance(...segment)) || 1;
  const covered = coveredEdges(edgesAlong(segment) ?? []).slice(0, length);
  if (covered.length > 0) return covered;
  const crossed = edgesCrossed(segment);
  if (crossed.length > 0) return crossed.map(withoutSlant);
  const middle = between(...segment);
  const away = ({ row, col, side }: Edge) =>
    distance(middle, { x: col + 1 - side / 2, y: row + 0.5 + side / 2 });
  const near = walls.filter((wall) => away(wall) < 1).toSorted((a, b) => away(a) - away(b));
  return near.slice(0, 1).map(withoutSlant);
}

/** A portal that is not `closed` lets light through: it is a window. */
function portalsOf(scene: Scene, box: Box, walls: readonly Edge[]) {
  const marks: EdgeMark[] = [];
  let astray = 0;
  for (const { bounds, closed } of scene.portals) {
    const segment = onMap(scene, box, bounds);
    if (!segment) continue;
    const edges = portalEdges(segment, walls);
    const isInLine = edges.every(({ side }) => side === edges[0]!.side);
    const door = createDoor('door', { double: edges.length === 2 && isInLine });
    if (edges.length === 0) astray++;
    for (const edge of edges) {
      marks.push({
        ...edge,
        room: null,
        ...(closed ? { kind: 'door', door } : { kind: 'window' }),
      });
    }
  }
  return { marks, astray };
}

function lightsOf(scene: Scene, box: Box): NewTilex[] {
  const pixels = SQUARE.cellWidth;
  return scene.lights.flatMap(({ position, range, color }) => {
    const { x, y } = placed(scene, position);
    const [row, col] = [Math.floor(y), Math.floor(x)];
    if (!boxContains(box, row, col)) return [];
    return {
      name: 'Light',
      row,
      col,
      offset: {
        x: (x - col - LANTERN_SIZE / 2) * pixels,
        y: (y - row - LANTERN_SIZE / 2) * pixels,
      },
      size: { width: LANTERN_SIZE * pixels, height: LANTERN_SIZE * pixels },
      item: { type: 'symbol', symbol: 'lantern', secret: false },
      // The file's colours have their alpha first.
      light: {
        color: parseColor(`#${color.slice(-6)}`) ?? '#ffffff',
        radius: Math.max(0, Math.min(range, MAX_LIGHT_RADIUS)),
      },
    };
  });
}

/** The picture, or the sentence that says why there is none. */
async function pictureOf(source: Source, { image }: Scene): Promise<Picture | string> {
  if (image === '') return 'It has no picture, only walls.';
  const isFileName = image.length < 1000 && extensionOf(image) !== '';
  try {
    const bytes = isFileName
      ? (await source.sibling(image))?.bytes
      : fromBase64(image.replace(/^data:[^,]*,/, ''));
    if (!bytes) return `Its picture, ${image}, was not found. Open the two files together.`;
    const picture = readPicture({ path: 'Its picture was left out', bytes }, '');
    return {
      ...picture,
      fileName: `${safeFileName(source.stem)}.${picture.mediaType.slice('image/'.length)}`,
    };
  } catch (error) {
    return error instanceof Refusal ? error.message : 'Its picture is damaged, and was left out.';
  }
}

/** The picture becomes the Level's background, and its lines of sight become walls and doors. */
export async function readUniversal(source: Source): Promise<Imported> {
  const scene = parseShape(source.path, schema, source.json);
  const { x: width, y: height } = scene.resolution.map_size;
  const box = { row: 0, col: 0, height: Math.ceil(height), width: Math.ceil(width) };
  checkLevelSize(box.height, box.width);
  const walls = wallsOf(scene, box);
  const [portals, lights] = [portalsOf(scene, box, walls), lightsOf(scene, box)];
  const picture = await pictureOf(source, scene);

  const game = edit(createGame(source.stem, { height: box.height, width: box.width }), (draft) => {
    setMarks(draft, 0, [...walls, ...portals.marks]);
    if (lights.length > 0)
      addTilexes(draft, addRoom(draft, 0, { kind: 'area', name: 'Lights' }).id, lights);
    if (typeof picture === 'string') return;
    const settings = { opacity: UNDERLAY_OPACITY.start, hidden: false, shared: 'alone' } as const;
    setUnderlay(draft, 0, {
      picture: addPicture(draft, picture),
      x: 0,
      y: 0,
      width,
      height,
      ...settings,
    });
  });
  const objects = scene.objects_line_of_sight.length;
  const skipped = [
    typeof picture === 'string' && picture,
    portals.astray > 0 &&
      `${counted(portals.astray, 'door or window', 'doors and windows')} in no wall: left out.`,
    objects > 0 && `${counted(objects, 'outline')} of pillars or furniture: left out.`,
  ];
  return { game, skipped: skipped.filter((note) => note !== false) };
}
