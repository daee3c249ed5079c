import type { ExportOptions, Format } from '../../formats/format.ts';
import { FORMATS } from '../../formats/formats.ts';
import { safeFileName } from '../../formats/paths.ts';
import type { ExportRequest } from '../../jobs/export.ts';
import { getLevel } from '../../model/lookup.ts';
import type { View } from '../../plan/views.ts';
import type { DocumentState } from '../document/document.ts';
import { editorStore } from '../per-editor.ts';
import type { ViewportState } from '../viewport/viewport.ts';

export const EXPORT_FORMATS = FORMATS.filter(({ writing }) => writing);

export type Scope = 'level' | 'selection' | 'all';

/** A number is a preset's pixels per cell. */
export type Sizing = 'automatic' | 'pixels' | 'print' | number;

export interface ExportSettings extends Pick<
  ExportOptions,
  'grid' | 'transparent' | 'margin' | 'paper' | 'layout' | 'dark'
> {
  readonly format: Format;
  /** Null until the user chooses; the format and the editor decide until then. */
  readonly scope: Scope | null;
  readonly view: View | null;
  readonly sizing: Sizing;
  readonly pixels: number;
  readonly inches: number;
  readonly dpi: number;
}

const USES_LETTER = /-(US|CA|MX|PH)$/;

/** Kept from one export to the next. */
export const exportSettings = editorStore<ExportSettings>(() => ({
  format: EXPORT_FORMATS[0]!,
  scope: null,
  view: null,
  sizing: 'automatic',
  pixels: 64,
  inches: 1,
  dpi: 150,
  grid: true,
  transparent: false,
  margin: 0,
  paper: USES_LETTER.test(navigator.language) ? 'letter' : 'a4',
  layout: 'key',
  dark: false,
}));

/** What the editor showed when the dialog opened. */
export type Exported = Pick<DocumentState, 'committed'> & ViewportState;

export function scopesOf({ committed, selection }: Exported): Scope[] {
  const extras = [selection && 'selection', committed.levelOrder.length > 1 && 'all'] as const;
  return ['level', ...extras.filter((scope) => scope !== null && scope !== false)];
}

export function scopeOf({ scope, format }: ExportSettings, shown: Exported): Scope {
  const wanted = scope ?? (format.writing?.perLevel ? 'level' : 'all');
  return scopesOf(shown).includes(wanted) ? wanted : 'level';
}

/** What the players will see is the battle map, unless the user says otherwise. */
export function exportView(
  { view, format, layout, sizing }: ExportSettings,
  shown: Exported,
): View {
  const { defaults, options = [] } = format.writing ?? {};
  const isForTable = options.includes('layout') ? layout === 'inch' : typeof sizing === 'number';
  return view ?? defaults?.view ?? (isForTable ? 'battle' : shown.audience);
}

export function sizingOf({ sizing, format }: ExportSettings): Sizing {
  return sizing === 'print' && !format.writing?.options?.includes('dpi') ? 'automatic' : sizing;
}

export function exportRequest(settings: ExportSettings, shown: Exported): ExportRequest {
  const { format, pixels, inches, dpi, grid, transparent, margin, paper, layout, dark } = settings;
  const { committed: game, levelId, selection } = shown;
  const [scope, sizing] = [scopeOf(settings, shown), sizingOf(settings)];
  const cells = { automatic: null, pixels, print: Math.max(1, Math.round(inches * dpi)) };
  const isOneOfMany = scope !== 'all' && game.levelOrder.length > 1;
  const options = {
    stem: safeFileName(isOneOfMany ? `${game.name} - ${getLevel(game, levelId).name}` : game.name),
    levels: scope === 'all' ? game.levelOrder : [levelId],
    area: scope === 'selection' ? selection : null,
    view: exportView(settings, shown),
    cell: typeof sizing === 'number' ? sizing : cells[sizing],
    dpi: sizing === 'print' ? dpi : null,
  };
  const choices = { grid, transparent, margin, paper, layout, dark };
  return { game, formatId: format.id, options: { ...options, ...choices } };
}
