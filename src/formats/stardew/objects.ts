import { entryBySaveId } from '../../farm/catalogue/catalogue.ts';
import { builtInSprinkler } from '../../farm/reach.ts';
import type { FarmItem, FarmItemOf, SprinklerModel } from '../../model/farm-items.ts';
import type { XmlNode } from '../input/xml.ts';
import { classOf, elementsAt, flagAt, numberAt, textAt } from './fields.ts';

/** What something in a save is, before it is given its place. */
export interface Thing {
  readonly item: FarmItem;
  readonly name?: string;
}

type FenceKind = FarmItemOf<'fence'>['kind'];

const SPRINKLERS = new Map([
  ['599', 'basic'],
  ['621', 'quality'],
  ['645', 'iridium'],
] as const);
const NOZZLE = '915';
const CHEST = { type: 'object', kind: 'chest', variant: 'chest' } as const;
const FENCES_BY_ID = new Map<string, FenceKind>([
  ['323', 'stone'],
  ['324', 'iron'],
  ['325', 'gate'],
  ['298', 'hardwood'],
]);
/** By `whichType`, which saves had until 1.6. */
const OLD_FENCES: readonly FenceKind[] = ['wood', 'wood', 'stone', 'iron', 'gate', 'hardwood'];
/** The game's own numbers end below this, and its own worded ids have no dot or underscore. */
const FIRST_MODDED_NUMBER = 1000;

function idOf(object: XmlNode): string {
  return textAt(object, 'itemId', 'parentSheetIndex').replace(/^\(\w+\)/, '');
}

export function unknownThing(name: string): Thing {
  return { item: { type: 'object', kind: 'unknown' }, name: name || 'Unnamed thing' };
}

export function sprinklerModelOf(object: XmlNode): SprinklerModel | null {
  const id = idOf(object);
  const kind = [...SPRINKLERS].find(([known]) => known === id)?.[1];
  // Furniture, hats and rings have numbers of their own, and a class to say so.
  if (!kind || flagAt(object, 'bigCraftable') || !['', 'Object'].includes(classOf(object))) {
    return null;
  }
  const held = [...elementsAt(object, 'heldObject'), ...elementsAt(object, 'heldObject/Object')];
  const hasNozzle = held.some((attachment) => idOf(attachment) === NOZZLE);
  return builtInSprinkler(kind, hasNozzle);
}

function fenceKindOf(object: XmlNode): FenceKind {
  if (flagAt(object, 'isGate')) return 'gate';
  return FENCES_BY_ID.get(idOf(object)) ?? OLD_FENCES[numberAt(object, 'whichType')] ?? 'wood';
}

export function readObject(object: XmlNode): Thing {
  const id = idOf(object);
  const name = textAt(object, 'name', 'Name');
  const isBig = flagAt(object, 'bigCraftable');
  const model = sprinklerModelOf(object);
  if (model) return { item: { type: 'sprinkler', ...model, keep: false } };
  if (classOf(object) === 'Fence') return { item: { type: 'fence', kind: fenceKindOf(object) } };
  const listed = entryBySaveId(`${isBig ? 'big' : 'small'}:${id}`)?.item;
  // Old saves give some chests no id, or that of something else.
  if (classOf(object) === 'Chest' && !isModded(id)) {
    return { item: listed?.type === 'object' && listed.kind === 'chest' ? listed : CHEST };
  }
  if (listed) return listed.type === 'bee-house' ? { item: listed } : { item: listed, name };
  if (isBig && name.includes('arecrow')) {
    return { item: { type: 'scarecrow', deluxe: name.startsWith('Deluxe'), keep: true }, name };
  }
  if (!id || isModded(id)) return unknownThing(name || id);
  const debris = isBig ? null : debrisKindOf(object, name);
  return debris
    ? { item: { type: 'debris', kind: debris } }
    : { item: { type: 'object', kind: 'machine' }, name };
}

function isModded(id: string): boolean {
  return /[._]/.test(id) || Number(id) >= FIRST_MODDED_NUMBER;
}

function debrisKindOf(object: XmlNode, name: string): FarmItemOf<'debris'>['kind'] | null {
  if (name.includes('Weeds')) return 'weeds';
  if (name === 'Stone') return 'stone';
  if (name === 'Twig') return 'twig';
  return flagAt(object, 'isSpawnedObject') || name.endsWith(' Spot') ? 'forage' : null;
}
