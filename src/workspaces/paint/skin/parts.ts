import { FARM_GROUNDS } from '../../../draw/skin/covers.ts';
import { SYMBOL_GROUPS, symbolOf, symbolTitle } from '../../../draw/symbols/symbols.ts';
import { MATERIAL_NAMES, MATERIALS } from '../../../model/materials.ts';
import { RUN_KINDS, RUNS } from '../../../model/runs.ts';

/** A part that a skin may have. */
export interface Slot {
  readonly name: string;
  readonly title: string;
  /** Ground takes a terrain or a tile. A thing takes a drawing, and one that `turns` a second. */
  readonly takes: 'ground' | 'tile' | 'thing';
  readonly turns?: boolean;
  /** It usually covers several cells, so it takes a drawing for one cell too. */
  readonly isLarge?: boolean;
  /** What is drawn while it has no tiles. */
  readonly otherwise: string;
}

const AS_PAINTED = 'Without tiles, it is drawn as in the Painted look.';
const like = (title: string) => `Without tiles, it is drawn as the ${title} is.`;

const ground = (name: string, title: string, otherwise: string): Slot => ({
  name,
  title,
  takes: 'ground',
  otherwise,
});
const thing = (name: string, title: string, turns: boolean, otherwise = AS_PAINTED): Slot => ({
  name,
  title,
  takes: 'thing',
  turns,
  otherwise,
});

const symbols = Object.entries(SYMBOL_GROUPS).map(([title, group]) => ({
  title,
  slots: Object.keys(group).map((name) => {
    const [width, height] = symbolOf(name).size ?? [1, 1];
    const slot = thing(`symbol:${name}`, symbolTitle(name), width !== height);
    return { ...slot, isLarge: width * height > 1 };
  }),
}));

export const SLOT_GROUPS: readonly { readonly title: string; readonly slots: readonly Slot[] }[] = [
  {
    title: 'Floors and walls',
    slots: [
      ground('floor', 'Floor', 'Without tiles, it is a plain colour.'),
      ground(
        'wall',
        'Wall',
        'Walls stand in the rock round a floor. Without tiles, all walls are thin.',
      ),
      {
        ...ground(
          'rock',
          'Rock',
          'It fills all that is not floor. Without tiles, it takes the wall’s.',
        ),
        takes: 'tile',
      },
      ground(
        'thin-wall',
        'Thin wall',
        'It parts two floors, and is best as an edge terrain. Without tiles, it is a narrow wall tile.',
      ),
      {
        ...ground(
          'shadow',
          'Wall shadow',
          'It lies on the floor just below a wall, and may be left out.',
        ),
        takes: 'tile',
      },
    ],
  },
  {
    title: 'Doors and stairs',
    slots: [
      thing('door', 'Door', true),
      thing('open-door', 'Open door', true, like('archway')),
      thing('locked-door', 'Locked door', true, like('door')),
      thing(
        'secret-door',
        'Secret door',
        true,
        'Only the game master sees it. Players see a thin wall.',
      ),
      thing('portcullis', 'Portcullis', true, like('door')),
      thing('archway', 'Archway', true),
      thing('window', 'Window', true),
      thing('stairs-up', 'Stairs up', false),
      thing('stairs-down', 'Stairs down', false),
      thing('key', 'Key', false),
      thing('bridge', 'Bridge', true),
    ],
  },
  {
    title: 'Hallways, caves and timber',
    slots: [
      ground('floor:hallway', 'Hallway floor', like('floor')),
      ground('floor:rock', 'Cave floor', like('floor')),
      ground('wall:rock', 'Cave wall', like('wall')),
      ground('thin-wall:rock', 'Thin cave wall', like('thin wall')),
      ground('floor:timber', 'Timber floor', like('floor')),
      ground('wall:timber', 'Timber wall', like('wall')),
      ground('thin-wall:timber', 'Thin timber wall', like('thin wall')),
    ],
  },
  {
    title: 'Materials',
    slots: MATERIAL_NAMES.toReversed().map((name) =>
      ground(`material:${name}`, MATERIALS[name].title, AS_PAINTED),
    ),
  },
  {
    title: 'Rivers, roads and fences',
    slots: RUN_KINDS.filter((kind) => kind !== 'bridge').map((kind) =>
      ground(
        `run:${kind}`,
        RUNS[kind].title,
        `It is best as a terrain that matches by sides. ${AS_PAINTED}`,
      ),
    ),
  },
  {
    title: 'Farm ground',
    slots: Object.entries(FARM_GROUNDS).map(([name, facts]) =>
      ground(`ground:${name}`, facts.title, like(MATERIALS[facts.like].title.toLowerCase())),
    ),
  },
  ...symbols,
];

/** Whether a part lies on the edge between two cells. */
export const isOnEdge = ({ name }: Slot): boolean =>
  /^(thin-wall|portcullis|archway|window)|^(\w+-)?door$/.test(name);

/** On hexes a thin wall is a drawing for each edge, as a door is. */
export function onHexes(slot: Slot): Slot {
  if (!slot.name.startsWith('thin-wall')) return slot;
  return thing(slot.name, slot.title, true, 'Without tiles, it is a narrow wall tile.');
}
