// What a room is called, what is read aloud there, and what stands in it.
import type { Room } from '../../model/records.ts';
import { isLandmark } from '../places/landmarks.ts';
import { numberOf } from '../room-names.ts';
import type { Purpose } from '../stock/theme.ts';
import { THEMES } from '../stock/themes.ts';
import { BYWAYS } from './byways.ts';
import { STORIES } from './stories.ts';
import type { Scene } from './story.ts';

export interface Decor extends Pick<Purpose, 'furniture'> {
  readonly isRich?: boolean | undefined;
  readonly purpose: string;
  readonly description: string;
}

const SCENES = STORIES.flatMap(({ scenes }) => Object.values(scenes));
const PURPOSES = [
  ...Object.values(THEMES).flatMap(({ entrance, purposes }) => [
    entrance,
    ...Object.values(purposes).flat(),
  ]),
  ...BYWAYS,
];

/** "Kitchen" for "Kitchen" or "3. Kitchen", and nothing for "3", "B0" or "Room 3". */
export function givenName({ name }: Room): string {
  const number = numberOf(name);
  if (name === number) return '';
  const rest = name.slice(number?.length).replace(/^[\s.:)]+/, '');
  return /^Room \d+$/.test(rest) ? '' : rest;
}

/** The purpose that a room's own name calls for, if the tables have it. */
export function purposeNamed(name: string): Purpose | undefined {
  return PURPOSES.find((purpose) => purpose.name.toLowerCase() === name.toLowerCase());
}

/** A landmark as it was laid, without the scene that an earlier plot set in it. */
export function landmarkDecor(room: Room): Decor | null {
  if (!isLandmark(room)) return null;
  const { purpose, description } = room.key!;
  const scene = SCENES.find(({ sight }) => description.includes(sight));
  const own = scene ? description.slice(0, description.indexOf(scene.sight)).trim() : description;
  return { purpose, description: own, furniture: {} };
}

const mainPiece = ({ furniture }: Scene) => Object.entries(furniture).slice(0, 1);

/** A scene has a bare room to itself. To a room that is something already, it only adds. */
export function sceneDecor(scenes: readonly Scene[], standing: Decor | null): Decor {
  const [first] = scenes;
  const furniture = Object.fromEntries(scenes.flatMap(mainPiece));
  const sights = scenes.map(({ sight }) => sight);
  return {
    purpose: standing?.purpose ?? first!.name,
    description: [standing?.description, ...sights].filter(Boolean).join(' '),
    furniture: standing ? furniture : { ...furniture, ...first!.furniture },
  };
}

/** The furniture that an entry which is written already speaks of. */
export function furnitureFor({ key }: Room): Purpose['furniture'] {
  const { purpose = '', description = '' } = key ?? {};
  const scene = SCENES.find(({ sight }) => description.includes(sight));
  if (scene) return scene.name === purpose ? scene.furniture : Object.fromEntries(mainPiece(scene));
  return PURPOSES.find(({ descriptions }) => descriptions.includes(description))?.furniture ?? {};
}
