import type { Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { getLevel, roomsOfLevels } from '../../model/lookup.ts';
import type { Plot } from '../../model/plot.ts';
import type { Game, Level, Room } from '../../model/records.ts';
import { UNTITLED } from '../stock/title.ts';

export function roomsOn(game: Game, levelIds: readonly number[]): Room[] {
  const levels = levelIds.flatMap((id) => game.levels.records[id] ?? []);
  return roomsOfLevels(game, levels).filter(({ kind }) => kind === 'room');
}

/** The line under the map's title follows the hook, unless the user typed another there. */
export function setPlot(draft: Draft, levelId: number, plot: Plot): void {
  const { plot: old, lookSettings } = getLevel(draft, levelId);
  const follows = old && lookSettings?.subtitle === old.hook;
  const sheet = follows && { lookSettings: { ...lookSettings, subtitle: plot.hook } };
  updateLevel(draft, levelId, { plot, ...sheet });
}

/** A plot goes with the last of the rooms that played a part in it, and so does its title. */
export function dropStalePlot(draft: Draft, levelIds: readonly number[]): void {
  const levels = levelIds.map((id) => getLevel(draft, id));
  const { id, plot } = levels[0]!;
  if (!plot || roomsOfLevels(draft, levels).some(({ key }) => key?.parts)) return;
  if (draft.name === plot.title) draft.name = UNTITLED;
  updateLevel(draft, id, { plot: null });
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
