import type { Draft } from '../draft.ts';
import type { LookSettings } from '../look-settings.ts';
import { getLevel } from '../lookup.ts';
import type { LookName } from '../records.ts';
import { updateLevel } from './levels.ts';

/** Null gives a setting back to the look. */
export type LookChanges = { readonly [Key in keyof LookSettings]?: LookSettings[Key] | null };

/** The settings that say how a look draws. The others say what is on the sheet. */
export const STYLE_SETTINGS = [
  'wallWidth',
  'roughness',
  'hatching',
  'shadow',
  'grid',
  'debris',
  'floor',
  'ink',
  'band',
] as const;

export function changeLookSettings(draft: Draft, levelId: number, changes: LookChanges): void {
  const old = getLevel(draft, levelId).lookSettings ?? {};
  const entries = Object.entries({ ...old, ...changes }).filter(([, value]) => value !== null);
  const lookSettings: LookSettings = Object.fromEntries(entries);
  if (JSON.stringify(lookSettings) !== JSON.stringify(old))
    updateLevel(draft, levelId, { lookSettings });
}

/** Gives a Level a look as it comes. Its title, compass, scale bar and night stay. */
export function chooseLook(draft: Draft, levelId: number, look: LookName): void {
  updateLevel(draft, levelId, { look });
  const plain = Object.fromEntries(STYLE_SETTINGS.map((key) => [key, null]));
  changeLookSettings(draft, levelId, { ...plain, skinned: null });
}

/** Makes every other Level look like this one. Each keeps its own subtitle. */
export function spreadLook(draft: Draft, levelId: number): void {
  const {
    look,
    color,
    penColor,
    lookSettings: { subtitle: _, ...shared } = {},
  } = getLevel(draft, levelId);
  for (const id of draft.levelOrder) {
    const { farm, lookSettings: { subtitle } = {} } = getLevel(draft, id);
    const lookSettings = subtitle ? { ...shared, subtitle } : shared;
    if (id !== levelId && !farm) updateLevel(draft, id, { look, color, penColor, lookSettings });
  }
}
