import { showsSkin } from '../../draw/looks/looks.ts';
import { classOf } from '../../model/classes.ts';
import { getLevel, levelTilexes, roomsOf } from '../../model/lookup.ts';
import type { Door } from '../../model/marks.ts';
import type { Game } from '../../model/records.ts';
import type { RunKind } from '../../model/runs.ts';
import { sharedUnderlay } from '../../model/underlay.ts';
import { counted } from '../../model/words.ts';
import type { ExportFormat } from '../export-formats.ts';
import type { ExportOptions } from '../format.ts';
import { skinLosses } from '../tiled/skinned/losses.ts';
import { stretchedPictures } from '../tiled/tile-size.ts';
import { gameFor } from './audience.ts';
import { cropped } from './parts.ts';

function inventory(game: Game, { levels: levelIds, faithful }: ExportOptions) {
  const levels = levelIds.map((id) => getLevel(game, id));
  const marks = levels.flatMap((level) => level.marks);
  return {
    game,
    levels,
    marks,
    faithful,
    rooms: levels.flatMap((level) => roomsOf(game, level)),
    tilexes: levels.flatMap((level) => levelTilexes(game, level)),
    doors: marks.flatMap((mark): Door[] => (mark.kind === 'door' ? [mark.door] : [])),
  };
}
type Inventory = ReturnType<typeof inventory>;

/** A sentence about the things that match, or null if there are none. */
function some<T>(things: readonly T[], matches: (thing: T) => unknown, noun: string, about = '$') {
  const { length } = things.filter(matches);
  return length === 0 ? null : `${about.replace('$', counted(length, noun))}.`;
}

function hasNotes({ levels, rooms, doors, tilexes }: Inventory): boolean {
  return (
    [...levels, ...rooms, ...doors].some(({ notes }) => notes) ||
    rooms.some(({ key }) => key) ||
    tilexes.some(({ item }) => item?.type === 'note')
  );
}

/** Whether an object has a class. A faithful copy finds those of its project there, if unchanged. */
function losesClass({ game, tilexes, faithful }: Inventory): boolean {
  return tilexes.some(({ item, level }) => {
    const own = classOf(game.classes, item);
    if (!own) return false;
    const ofProject = (faithful && getLevel(game, level).source?.classes) || [];
    return JSON.stringify(own) !== JSON.stringify(classOf(ofProject, item));
  });
}

const BARRIERS: readonly RunKind[] = ['fence', 'curtain', 'rail', 'low-wall'];

/** The kinds of content that a format may lack, each with the words for how much there is. */
const CONTENTS = {
  map: () => 'The map itself.',
  walls: ({ rooms }) =>
    rooms.filter((room) => room.kind !== 'area').length > 1 ? 'The walls between rooms.' : null,
  doors: ({ doors }) => some(doors, Boolean, 'door'),
  items: ({ tilexes }) => some(tilexes, (tilex) => tilex.item, 'placed item'),
  names: ({ rooms }) => some(rooms, (room) => room.kind === 'room' && room.name, 'room name'),
  notes: (found) => (hasNotes(found) ? 'Notes and the room key.' : null),
  properties: ({ game, levels, rooms, tilexes, doors }) =>
    some(
      [game, ...game.classes, ...levels, ...rooms, ...tilexes, ...doors],
      ({ properties }) => properties.length,
      'record',
      'The custom properties of $',
    ),
  classColors: (found) =>
    losesClass(found)
      ? 'Classes’ colours, which Tiled keeps in a project. Their defaults are written on each object.'
      : null,
  colors: ({ tilexes }) =>
    tilexes.some((tilex) => tilex.color || tilex.material) ? 'Colours.' : null,
  materials: ({ tilexes }) =>
    tilexes.some((tilex) => tilex.material) ? 'Materials: each becomes one flat colour.' : null,
  shapes: ({ rooms, marks }) =>
    rooms.some(({ wallStyle }) => wallStyle !== 'square') ||
    marks.some((mark) => 'slant' in mark && mark.slant)
      ? 'Round, angled and rough shapes: their floors become whole cells.'
      : null,
  lighting: ({ levels, tilexes }) =>
    levels.some(({ lookSettings }) => lookSettings?.night) || tilexes.some(({ light }) => light)
      ? 'The night, and the colour and radius of lights.'
      : null,
  bands: ({ levels }) =>
    levels.some(({ lookSettings: it }) => it?.title || it?.compass || it?.scaleBar)
      ? 'The title, compass and scale bar.'
      : null,
  barriers: ({ tilexes }) =>
    tilexes.some(({ item }) => item?.type === 'run' && BARRIERS.includes(item.kind))
      ? 'Fences, curtains, rails and low walls are in the picture, but block nothing.'
      : null,
  pictures: ({ tilexes }) => (tilexes.some((tilex) => tilex.picture) ? 'Tile pictures.' : null),
  hexes: ({ levels }) =>
    levels.some(({ grid }) => grid.kind === 'hex') ? 'That the cells are hexes.' : null,
  hidden: ({ rooms, tilexes }) =>
    [...rooms, ...tilexes].some(({ hidden }) => hidden) ? 'Whatever is hidden.' : null,
  hiddenTiles: ({ rooms, tilexes }) =>
    rooms.some(({ hidden, kind }) => hidden && kind !== 'area') ||
    tilexes.some(({ hidden, item }) => hidden && !item)
      ? 'Hidden rooms and hidden paints. Hidden areas and items are kept, hidden.'
      : null,
  look: ({ rooms }) =>
    rooms.some((room) => room.kind !== 'area')
      ? 'The look: floors become flat tiles, and walls and doors become objects.'
      : null,
  tileSizes: ({ game, levels }) => {
    const [first, ...others] = new Set(levels.flatMap((level) => stretchedPictures(game, level)));
    if (first === undefined) return null;
    const more = others.length > 0 ? ` and ${counted(others.length, 'other picture')}` : '';
    return `Tiles of several sizes in one grid: those of ${first}${more} become objects.`;
  },
  secretDoors: ({ doors }) =>
    some(
      doors,
      (door) => door.secret,
      'secret door',
      'Secrecy: $ will be wall, or an ordinary door in the game master’s view',
    ),
  secretWalls: ({ doors }) =>
    some(doors, (door) => door.secret, 'secret door', '$, and any floor that lies only behind one'),
  journal: (found) =>
    hasNotes(found) || found.rooms.some(({ kind, name }) => kind === 'room' && name)
      ? 'The journal with the room key, and its pins.'
      : null,
  locks: ({ doors }) => some(doors, (door) => door.locked, 'door', 'Locks: $ will open freely'),
  bars: ({ doors }) =>
    doors.some((door) => door.kind === 'portcullis')
      ? 'Seeing through a portcullis: each becomes a plain door.'
      : null,
  traps: ({ doors }) =>
    some(doors, (door) => door.trapped, 'door', 'Traps on $, which only a journal can tell of'),
} satisfies Record<string, (found: Inventory) => string | null>;

export type Content = keyof typeof CONTENTS;

const KEPT_BY_SKIN: readonly Content[] = ['look', 'materials', 'shapes'];

/** What the chosen part of the game holds, of the kinds that a format leaves out. */
export function lossesOf(game: Game, format: ExportFormat, options: ExportOptions): string[] {
  const { lacks: usual = [], handoutLacks = [] } = format;
  const lacks = usual.filter((content) => content !== 'notes' || options.layout !== 'page');
  const found = inventory(cropped(game, options), options);
  const skinned =
    format.preview === 'tiles' && !options.faithful ? found.levels.filter(showsSkin) : [];
  const isKept = (content: Content) =>
    skinned.length === found.levels.length && KEPT_BY_SKIN.includes(content);
  return [...(options.view === 'handout' ? handoutLacks : []), ...lacks]
    .filter((content) => !(options.faithful && content === 'tileSizes'))
    .map((content) => (isKept(content) ? null : CONTENTS[content](found)))
    .concat(skinLosses(found.game, skinned))
    .concat(lostBackground(game, format, options))
    .filter((loss) => loss !== null);
}

function lostBackground(game: Game, format: ExportFormat, options: ExportOptions): string | null {
  const levels = options.levels.map((id) => getLevel(game, id)).filter(({ underlay }) => underlay);
  if (levels.length === 0 || format.whole) return null;
  if (!format.options?.includes('grid')) return 'The background picture.';
  const { shown } = gameFor(game, options);
  const leftOut = levels.find(({ id }) => !getLevel(shown, id).underlay);
  if (!leftOut) return null;
  return sharedUnderlay(leftOut.underlay)
    ? 'The background picture, which would show secret floor.'
    : 'The background picture. To keep it, see the Pictures panel.';
}
