// What players may see of each record, taken alone.
import { kindOf } from '../../model/item-kinds.ts';
import { withoutSource } from '../../model/map-source.ts';
import type { EdgeMark } from '../../model/marks.ts';
import type { Level, Room, Tilex } from '../../model/records.ts';
import { sharedUnderlay } from '../../model/underlay.ts';

export function isSecret({ item, hidden }: Tilex): boolean {
  return hidden || (item !== null && kindOf(item).isSecret(item));
}

/** A mark always gives the same result, so that the drawing sees which ones changed. */
const publicMarks = new WeakMap<EdgeMark, EdgeMark>();

export function publicMark(mark: EdgeMark): EdgeMark {
  if (mark.kind !== 'door') return mark;
  let shown = publicMarks.get(mark);
  if (!shown) {
    const { door, ...place } = mark;
    const unseen = { locked: false, jammed: false, trapped: false, notes: '', link: null };
    shown = door.secret ? { ...place, kind: 'wall' } : { ...mark, door: { ...door, ...unseen } };
    publicMarks.set(mark, shown);
  }
  return shown;
}

/** The seed and the source go too: either would make the whole map again. */
export function publicLevel(level: Level): Level {
  return {
    ...withoutSource(level),
    notes: '',
    plot: null,
    generator: null,
    underlay: sharedUnderlay(level.underlay),
  };
}

/** A hallway's path may run on past what is shown of it, and layers' numbers have gaps. */
export function publicRoom(whole: Room): Room {
  const { sourceLayer: _, ...room } = whole;
  return { ...room, name: room.kind === 'area' ? room.name : '', notes: '', key: null, path: null };
}

export function publicTilex(tilex: Tilex): Tilex {
  return tilex.item && tilex.name ? { ...tilex, name: '' } : tilex;
}
