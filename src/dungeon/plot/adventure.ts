import { edit, type Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { countCells } from '../../grid/pattern.ts';
import { floorRegion, getLevel, roomsOf } from '../../model/lookup.ts';
import type { Game, Level, Room } from '../../model/records.ts';
import { isHeart } from '../places/landmarks.ts';
import { playsPart } from './references.ts';

export function roomsOn(game: Game, levelIds: readonly number[]): Room[] {
  const levels = levelIds.flatMap((id) => game.levels.records[id] ?? []);
  return levels.flatMap((level) => roomsOf(game, level)).filter(({ kind }) => kind === 'room');
}

/** Gives the scenes and clues of rooms that were cleared away to new rooms, so that a plot stays whole. */
export function handOverPlot(game: Game, cleared: readonly Room[], dug: readonly Room[]): Game {
  const merit = (room: Room) => (isHeart(room) ? 1e9 : countCells(floorRegion(game, room)));
  const heirs = dug.filter(({ key }) => key).toSorted((a, b) => merit(b) - merit(a));
  const weight = (room: Room) => Number(playsPart(room, 'climax')) + Number(!!room.key!.parts);
  const scenes = cleared
    .filter(({ key }) => key?.parts || key?.plot?.startsWith('Clue:'))
    .toSorted((a, b) => weight(b) - weight(a));
  const handOver = (draft: Draft) =>
    heirs.forEach((heir, at) => {
      const own = scenes.filter((_, each) => each % heirs.length === at).map(({ key }) => key!);
      if (own.length === 0) return;
      const parts = own.flatMap((key) => key.parts ?? []).join(' ');
      const plot = own.map((key) => key.plot).join('\n');
      const danger = own[0]!.danger ?? 'Safe';
      updateRoom(draft, heir.id, { key: { ...heir.key!, plot, danger, ...(parts && { parts }) } });
    });
  return edit(game, handOver, 'generator');
}

/** What a Level of a new dungeon shows round its map. */
export function sheetSettings(hook: string | undefined): NonNullable<Level['lookSettings']> {
  return { title: true, compass: true, scaleBar: true, ...(hook && { subtitle: hook }) };
}

/** Turns on the title, the compass and the scale bar, but leaves what the user chose or typed. */
export function headSheet(draft: Draft, levelId: number, oldHook: string | undefined): void {
  const { plot, lookSettings } = getLevel(draft, levelId);
  const { subtitle, ...chosen } = lookSettings ?? {};
  const line = subtitle === undefined || subtitle === oldHook ? plot?.hook : subtitle;
  updateLevel(draft, levelId, { lookSettings: { ...sheetSettings(line), ...chosen } });
}
