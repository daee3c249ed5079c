import { addInterior, roomIn } from '../../farm/interiors/levels.ts';
import { INTERIORS } from '../../farm/interiors/rooms.ts';
import type { InteriorName } from '../../farm/maps/names.ts';
import { piecesOf } from '../../farm/pieces.ts';
import { boxesOverlap } from '../../grid/cell.ts';
import type { Draft } from '../../model/draft.ts';
import type { Owner } from '../../model/edits/interiors.ts';
import { getLevel } from '../../model/lookup.ts';
import type { XmlNode } from '../input/xml.ts';
import { elementsAt, findLocation, numberAt } from './fields.ts';
import { piecesFrom, type Placed } from './location.ts';

/** A save holds the cellar and its casks from the first day, but the house has it only from here. */
const CELLAR_UPGRADE = 3;

export interface SavedInterior {
  readonly owner: Owner;
  readonly room: InteriorName;
  readonly location: XmlNode;
}

/** The rooms that a save has for the buildings of the farm's Level, then its cellar and its cave. */
export function savedInteriors(draft: Draft, save: XmlNode, farmId: number): SavedInterior[] {
  const pieces = piecesOf(draft, getLevel(draft, farmId)).filter(roomIn);
  const buildings = elementsAt(findLocation(save, 'Farm')!, 'buildings/Building');
  const found: SavedInterior[] = [];
  for (const building of buildings) {
    const [row, col] = [numberAt(building, 'tileY'), numberAt(building, 'tileX')];
    const piece = pieces.find((each) => each.row === row && each.col === col);
    const [location] = elementsAt(building, 'indoors');
    const room = piece && roomIn(piece);
    if (location && room && room !== 'cellar') {
      found.push({ owner: { type: 'tilex', id: piece.id }, room, location });
    }
  }
  const house = pieces.find((piece) => roomIn(piece) === 'cellar');
  const cellar = findLocation(save, 'Cellar');
  if (house && cellar && numberAt(save, 'player/houseUpgradeLevel') >= CELLAR_UPGRADE) {
    found.push({ owner: { type: 'tilex', id: house.id }, room: 'cellar', location: cellar });
  }
  const cave = findLocation(save, 'FarmCave');
  if (cave) found.push({ owner: { type: 'level', id: farmId }, room: 'farm-cave', location: cave });
  return found;
}

/** Hay in the trough is feed, and no part of a plan. */
export function addSavedInterior(
  draft: Draft,
  { owner, room }: SavedInterior,
  things: readonly Placed[],
): number {
  const { trough } = INTERIORS[room];
  const onFloor = things.filter((thing) => !trough || !boxesOverlap(thing, trough));
  return addInterior(draft, owner, room, piecesFrom(onFloor));
}
