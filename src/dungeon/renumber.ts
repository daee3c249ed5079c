import { edit, type Draft } from '../model/draft.ts';
import { updateLevel } from '../model/edits/levels.ts';
import { floorRegion, levelsOf, roomsOf } from '../model/lookup.ts';
import { PLOT_FIELDS } from '../model/plot.ts';
import type { Game, Level, Room } from '../model/records.ts';
import { allRecords } from '../model/table.ts';
import type { Space } from './dig/site.ts';
import { surveyLevel } from './dig/survey.ts';
import { arrivalSpace } from './play/stairs.ts';
import { explore, findWays } from './play/ways.ts';
import { setPlot } from './plot/adventure.ts';
import { flattenSettings, originOf } from './recipe.ts';
import { numberOf, numbersBeside, placeOfNumber, sortedByName } from './room-names.ts';
import type { Numbering } from './settings.ts';

export interface Renumbered {
  readonly game: Game;
  /** How many rooms got another number. */
  readonly changed: number;
  /** The locked and hidden rooms, which keep their numbers and their text. */
  readonly untouched: readonly Room[];
}

/** What a drawn room is called until it is given a name. */
const DRAWN_NAME = /^Room (\d+)$/;

const isProtected = (room: Room) => room.locked || room.hidden;

function takesNumber({ kind, name }: Room): boolean {
  if (kind === 'area') return false;
  return numberOf(name) !== null || (kind === 'room' && (name === '' || DRAWN_NAME.test(name)));
}

/**
 * Numbers a game's rooms in the order in which a party meets them, level after level. A room with a
 * name of its own keeps it, and text that mentions a room by its number follows.
 */
export function renumberRooms(game: Game, numbering: Numbering): Renumbered {
  const untouched = allRecords(game.rooms).filter((room) => isProtected(room) && takesNumber(room));
  const nextNumber = numbersBeside(
    untouched.map((room) => room.name),
    numbering,
  );
  const numbers = new Map(
    levelsOf(game)
      .flatMap((level) => inWalkingOrder(game, level))
      .filter((room) => takesNumber(room) && !isProtected(room))
      .map((room) => [room, nextNumber()]),
  );
  const changed = [...numbers].filter(([room, number]) => number !== numberOf(room.name));
  // A link still makes this dungeon if only the series changed.
  const keepsPlaces = changed.every(
    ([room, number]) => placeOfNumber(room.name) === placeOfNumber(number),
  );

  const renumber = (draft: Draft) => {
    for (const [room, number] of changed) {
      draft.rooms.put({ ...room, name: withNumber(room.name, number) });
    }
    rewriteText(draft, referenceRewriter([...numbers], untouched));
    for (const level of levelsOf(game)) {
      const origin = originOf(level);
      if (!origin || (keepsPlaces && origin.settings.numbering === numbering)) continue;
      const settings = flattenSettings({ ...origin.settings, numbering });
      const repeatable = origin.repeatable && keepsPlaces;
      updateLevel(draft, level.id, { generator: { ...origin, settings, repeatable } });
    }
  };
  return { game: edit(game, renumber, 'generator'), changed: changed.length, untouched };
}

/** "B0 Chapel" becomes "2. Chapel": without the point, the 2 would be taken for part of the name. */
function withNumber(name: string, number: string): string {
  const old = numberOf(name);
  const rest = old ? name.slice(old.length) : '';
  return numberOf(number + rest) === number ? number + rest : `${number}.${rest}`;
}

/** Outward from where the party arrives, then each part that is cut off, from the top down. */
function inWalkingOrder(game: Game, level: Level): Room[] {
  const rooms = roomsOf(game, level).filter((room) => floorRegion(game, room).height > 0);
  if (!rooms.some(takesNumber)) return [];
  // The generator's own numbers are such a walk already.
  if (originOf(level)?.repeatable && rooms.every((room) => room.generated)) {
    return sortedByName(rooms, (room) => room.name);
  }
  const survey = surveyLevel(game, level.id);
  const ways = findWays(survey.site);
  const walked = new Set<Space>();
  for (const start of [arrivalSpace(survey), ...survey.site.spaces]) {
    if (!start || walked.has(start)) continue;
    for (const space of explore(ways, start, () => true)) walked.add(space);
  }
  return [...new Set([...Array.from(walked, (space) => space.kept!), ...rooms])];
}

/** B0 is a reference wherever it stands. A bare 7 is one only in "room 7", "area 7" or "#7". */
const REFERENCE = /(\b(?:room|area) |#)?\b([A-Z]\d+|\d+)\b/gi;

function referenceRewriter(numbers: readonly [Room, string][], untouched: readonly Room[]) {
  /** By old number. Null where two rooms had it, so that there is no telling which was meant. */
  const successors = new Map<string, string | null>();
  for (const [{ name }, number] of [
    ...numbers,
    ...untouched.map((room) => [room, null] as const),
  ]) {
    const old = numberOf(name) ?? DRAWN_NAME.exec(name)?.[1];
    if (old) successors.set(old, successors.has(old) ? null : number);
  }
  const isDigits = (number: string) => /^\d/.test(number);
  return (text: string) =>
    text.replace(REFERENCE, (whole, lead: string | undefined, old: string, at: number) => {
      const number = successors.get(old);
      if (!number || (!lead && isDigits(old))) return whole;
      const startsSentence = /(^|[.!?]\s+|\n)$/.test(text.slice(0, at));
      return (lead ?? (isDigits(number) ? (startsSentence ? 'Room ' : 'room ') : '')) + number;
    });
}

function rewriteText(draft: Draft, rewrite: (text: string) => string): void {
  const isChanged = (text: string) => rewrite(text) !== text;
  for (const room of allRecords(draft.rooms)) {
    const { notes, key } = room;
    if (isProtected(room) || ![notes, ...Object.values(key ?? {})].some(isChanged)) continue;
    const fields = Object.entries(key ?? {}).map(([name, text]) => [name, rewrite(text)]);
    const rewritten = key && { ...key, ...Object.fromEntries(fields) };
    draft.rooms.put({ ...room, notes: rewrite(notes), key: rewritten });
  }
  for (const level of allRecords(draft.levels)) {
    const marks = level.marks.map((mark) => {
      if (mark.kind !== 'door' || !isChanged(mark.door.notes)) return mark;
      if (mark.room !== null && isProtected(draft.rooms.records[mark.room]!)) return mark;
      return { ...mark, door: { ...mark.door, notes: rewrite(mark.door.notes) } };
    });
    const told = PLOT_FIELDS.map(([field]) => [field, level.plot?.[field] ?? ''] as const);
    const isRetold = isChanged(level.notes) || told.some(([, text]) => isChanged(text));
    if (!isRetold && marks.every((mark, at) => mark === level.marks[at])) continue;
    const fields = Object.fromEntries(told.map(([field, text]) => [field, rewrite(text)]));
    draft.levels.put({ ...level, notes: rewrite(level.notes), marks });
    if (level.plot) setPlot(draft, level.id, { ...level.plot, ...fields });
  }
}
