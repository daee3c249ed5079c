import { getLevel, levelsOf, roomsOfLevels } from '../../model/lookup.ts';
import type { Game, Level, Room } from '../../model/records.ts';
import { mention } from '../room-names.ts';
import { PARTS, type Part } from './story.ts';

const REFERENCE = new RegExp(String.raw`\{(${PARTS.join('|')})\}`, 'g');

export function hasReference(text: string): boolean {
  return text.search(REFERENCE) >= 0;
}

/** A plot is kept with the top Level of its story, which goes on down to the next plot. */
export function plotLevel(game: Game, levelId: number): Level | undefined {
  return levelsOf(game)
    .slice(0, game.levelOrder.indexOf(levelId) + 1)
    .findLast(({ plot }) => plot);
}

/** All the Levels that share a Level's plot. */
export function plotLevels(game: Game, levelId: number): Level[] {
  const top = plotLevel(game, levelId);
  return top ? levelsOf(game).filter(({ id }) => plotLevel(game, id) === top) : [];
}

export function playsPart(room: Room, part: Part): boolean {
  return room.key?.parts?.split(' ').includes(part) ?? false;
}

/** The room that plays each part in the story that a Level belongs to. */
export function roomsByPart(game: Game, levelId: number): Map<string, Room | undefined> {
  const levels = plotLevels(game, levelId);
  const rooms = roomsOfLevels(game, levels).filter((room) => room.key?.parts);
  return new Map(PARTS.map((part) => [part, rooms.find((room) => playsPart(room, part))]));
}

/**
 * Returns what writes `{climax}` and the like as the present names of their rooms. Since they are
 * looked up each time, they follow every renaming, move and deletion.
 */
export function referenceWriter(game: Game, levelId: number): (text: string) => string {
  const rooms = roomsByPart(game, levelId);
  function nameOf(part: string): string {
    const room = rooms.get(part);
    if (!room) return 'a room that is not on the map';
    const name = mention(room) || `the ${room.key?.purpose.toLowerCase() || 'unnamed room'}`;
    return room.level === levelId ? name : `${name} on ${getLevel(game, room.level).name}`;
  }
  if (!plotLevel(game, levelId)) return (text) => text;
  return (text) => text.replaceAll(REFERENCE, (_, part: string) => nameOf(part));
}
