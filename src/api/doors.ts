import * as v from 'valibot';
import * as marks from '../model/marks.ts';
import { DOOR_FLAGS, DOOR_KINDS, type Door } from '../model/marks.ts';
import { properties } from '../model/values.ts';
import { check, flag, oneOf, optionsOf, text, whole } from './arguments.ts';

export type DoorOptions = Partial<Omit<Door, 'kind' | 'link' | 'properties'>>;

const kinds = oneOf(DOOR_KINDS);
const fields = {
  material: text,
  ...Object.fromEntries([...DOOR_FLAGS, 'trapped', 'double'].map((name) => [name, flag])),
  notes: text,
};

/** A whole Door, as `createDoor` and a map's edges give. */
export const doorSchema = optionsOf(
  {},
  {
    kind: kinds,
    ...fields,
    link: v.nullable(whole(0, Number.MAX_SAFE_INTEGER)),
    properties: v.custom(
      (value) => Array.isArray(value) && v.is(properties, value),
      'a list of properties',
    ),
  },
);

/** By default a closed wooden door, a stone archway, or a closed metal portcullis. */
export function createDoor(kind: Door['kind'] = 'door', options: DoorOptions = {}): Door {
  check('kind', kinds, kind);
  check('options', optionsOf(fields), options);
  const given = Object.entries<unknown>(options).filter(([, value]) => value !== undefined);
  return marks.createDoor(kind, Object.fromEntries(given));
}

/** "closed locked wood door". */
export function describeDoor(door: Door): string {
  check('door', doorSchema, door);
  return marks.describeDoor(door);
}
