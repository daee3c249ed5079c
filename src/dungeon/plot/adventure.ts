import type { Draft } from '../../model/draft.ts';
import { updateLevel } from '../../model/edits/levels.ts';
import { getLevel, levelsOf, roomsOfLevels } from '../../model/lookup.ts';
import type { Plot } from '../../model/plot.ts';
import type { Game, Level, Room } from '../../model/records.ts';
import { UNTITLED } from '../stock/title.ts';
import { hasReference } from './references.ts';

export function roomsOn(game: Game, levelIds: readonly number[]): Room[] {
  const levels = levelIds.flatMap((id) => game.levels.records[id] ?? []);
  return roomsOfLevels(game, levels).filter(({ kind }) => kind === 'room');
}

/** Players read the line under the title, so it leaves out the sentences that refer to rooms. */
function subtitleOf({ hook }: Plot): string {
  if (!hasReference(hook)) return hook;
  const sentences = hook.split(/(?<=[.!?][”’"]?)\s+/);
  return sentences.filter((sentence) => !hasReference(sentence)).join(' ');
}

/** The line under the map's title follows the hook, unless the user typed another there. */
export function setPlot(draft: Draft, levelId: number, plot: Plot): void {
  const { plot: old, lookSettings } = getLevel(draft, levelId);
  const follows = old && lookSettings?.subtitle === subtitleOf(old);
  const sheet = follows && { lookSettings: { ...lookSettings, subtitle: subtitleOf(plot) } };
  updateLevel(draft, levelId, { plot, ...sheet });
}

/** Puts back the user's own words, if a Level has been given the same story again. */
export function keepEdits(draft: Draft, levelId: number, old: Plot | null | undefined): void {
  const { plot } = getLevel(draft, levelId);
  if (old?.edited && plot?.seed === old.seed && plot.theme === old.theme)
    updateLevel(draft, levelId, { plot: old });
}

/** Whether a change takes away a plot that the user has edited. */
export function losesEditedPlot(before: Game, after: Game): boolean {
  return levelsOf(before).some(
    ({ id, plot }) => plot?.edited && !after.levels.records[id]?.plot?.edited,
  );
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
export function sheetSettings(subtitle: string | undefined): NonNullable<Level['lookSettings']> {
  return {
    title: true,
    compass: true,
    scaleBar: true,
    ...(subtitle !== undefined && { subtitle }),
  };
}

/** Turns on the title, the compass and the scale bar, but leaves what the user chose or typed. */
export function headSheet(draft: Draft, levelId: number, old: Plot | null | undefined): void {
  const { plot, lookSettings } = getLevel(draft, levelId);
  const { subtitle, ...chosen } = lookSettings ?? {};
  const follows = subtitle === undefined || (old && subtitle === subtitleOf(old));
  const fromPlot = plot ? subtitleOf(plot) : undefined;
  const line = follows ? fromPlot : subtitle;
  updateLevel(draft, levelId, { lookSettings: { ...sheetSettings(line), ...chosen } });
}
