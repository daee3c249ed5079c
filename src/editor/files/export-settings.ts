import {
  EXPORT_FORMATS,
  exportFormat,
  type ExportFormat,
  type Trait,
} from '../../formats/export-formats.ts';
import type { ExportOptions } from '../../formats/format.ts';
import { safeFileName } from '../../formats/paths.ts';
import type { Box } from '../../grid/cell.ts';
import type { ExportRequest } from '../../jobs/export.ts';
import { getLevel } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { EXPORT_VIEWS, VIEWS, type ExportView, type View } from '../../plan/audiences.ts';
import type { Editor } from '../editor.ts';
import { currentLevel } from '../in-view.ts';
import { editorStore, perEditor } from '../per-editor.ts';
import { traitsOf } from './map-traits.ts';

export type Scope = 'level' | 'selection' | 'all';

/** A number is a tabletop's pixels per cell. */
export type Sizing = 'automatic' | 'pixels' | 'print' | number;

/** What the user chose for one format in one sitting. None of it is carried over to another. */
interface PassingChoices {
  readonly scope: Scope | null;
  readonly view: ExportView | null;
  /** The user has agreed to a format that holds secrets, although a players' view was wanted. */
  readonly secretsAgreed: boolean;
  /** A one-shot has turned out not to fit on one page. */
  readonly overflows: boolean;
}

export const NO_PASSING_CHOICES: PassingChoices = {
  scope: null,
  view: null,
  secretsAgreed: false,
  overflows: false,
};

export interface ExportSettings
  extends
    PassingChoices,
    Pick<
      ExportOptions,
      'grid' | 'transparent' | 'margin' | 'paper' | 'dark' | 'pictureApart' | 'faithful'
    > {
  readonly format: ExportFormat;
  /** Until the user chooses one, it is the one that suits the map. */
  readonly layout: ExportOptions['layout'] | null;
  /** The view that was chosen last. Export never moves to a more revealing one by itself. */
  readonly lastView: ExportView;
  readonly sizing: Sizing;
  readonly pixels: number;
  readonly inches: number;
  readonly dpi: number;
}

const USES_LETTER = /-(US|CA|MX|PH)$/;

export function firstSettings(language: string): ExportSettings {
  return {
    ...NO_PASSING_CHOICES,
    format: EXPORT_FORMATS[0]!,
    lastView: 'master',
    sizing: 'automatic',
    pixels: 64,
    inches: 1,
    dpi: 150,
    grid: true,
    transparent: false,
    margin: 0,
    paper: USES_LETTER.test(language) ? 'letter' : 'a4',
    layout: null,
    dark: false,
    pictureApart: false,
    faithful: true,
  };
}

/** Kept from one export to the next. */
export const exportSettings = editorStore(() => firstSettings(navigator.language));

/** What the editor showed when the dialog opened. */
export interface Subject {
  readonly game: Game;
  readonly levelId: number;
  readonly selection: Box | null;
  readonly audience: View;
  readonly traits: Record<Trait, boolean>;
}

export function subjectOf({ document, viewport }: Editor): Subject {
  const game = document.getState().committed;
  const { levelId, selection, audience } = viewport.getState();
  return { game, levelId, selection, audience, traits: traitsOf(game, levelId) };
}

export function follows({ options = [] }: ExportFormat, option: keyof ExportOptions): boolean {
  return options.includes(option);
}

export function formatsFor({ traits }: Subject): ExportFormat[] {
  return EXPORT_FORMATS.filter(({ needs = [] }) => needs.every((trait) => traits[trait]));
}

export function scopesOf({ game, selection }: Subject): Scope[] {
  const extras = [selection && 'selection', game.levelOrder.length > 1 && 'all'] as const;
  return ['level', ...extras.filter((scope) => scope !== null && scope !== false)];
}

export function layoutsOf({ layouts = ['key'] }: ExportFormat, { traits }: Subject) {
  const suits = {
    key: true,
    inch: traits.played,
    page: traits.played && traits.keyed,
    poster: !traits.played && traits.squares,
  };
  return layouts.filter((layout) => suits[layout]);
}

/** Whether all that is exported is whole Levels that were read from files of this format. */
export function canBeFaithful(format: ExportFormat, scope: Scope, { game, levelId }: Subject) {
  const ids = scope === 'all' ? game.levelOrder : [levelId];
  return (
    scope !== 'selection' && ids.every((id) => getLevel(game, id).source?.format === format.id)
  );
}

/** The game for which Export last started at the format that its map came from. */
const startedFor = perEditor(() => ({ gameId: '' }));

/** A map from Tiled starts at its own format. After that, the user's last choice holds. */
export function startAtSourceFormat(editor: Editor): void {
  const { gameId } = editor.document.getState();
  const { source } = currentLevel(editor);
  const isMaster = editor.viewport.getState().audience === 'master';
  if (!source || !isMaster || startedFor(editor).gameId === gameId) return;
  startedFor(editor).gameId = gameId;
  exportSettings(editor).setState({ format: exportFormat(source.format), faithful: true });
}

export function viewsOf({ traits }: Subject): readonly ExportView[] {
  return traits.explored ? EXPORT_VIEWS : VIEWS;
}

/** What lies on the table in front of the players is the battle map. */
function usualView({ format, layout, sizing }: ExportSettings): ExportView {
  const isPage = layout === 'page' && format.layouts?.includes(layout);
  const isForTable =
    (layout === 'inch' && format.layouts?.includes(layout)) ||
    (follows(format, 'cell') && typeof sizing === 'number' && !isPage);
  return format.defaults?.view ?? (isForTable ? 'battle' : 'master');
}

/** The settings after the user has changed some of them. */
export function withChange(
  before: ExportSettings,
  change: Partial<ExportSettings>,
): ExportSettings {
  const after = { ...before, ...change, lastView: change.view ?? before.lastView };
  if (after.format !== before.format) return { ...after, ...NO_PASSING_CHOICES };
  return usualView(after) === usualView(before) ? after : { ...after, view: null };
}

/** The settings as they apply to this map, with nothing left undecided. */
export function settled(settings: ExportSettings, subject: Subject) {
  const { traits, audience } = subject;
  const format = formatsFor(subject).includes(settings.format)
    ? settings.format
    : EXPORT_FORMATS[0]!;
  const isSizingOffered =
    settings.sizing === 'print'
      ? follows(format, 'dpi')
      : traits.played || typeof settings.sizing !== 'number';
  const suited: ExportSettings = {
    ...settings,
    format,
    sizing: isSizingOffered ? settings.sizing : 'automatic',
    layout: layoutsOf(format, subject).find((layout) => layout === settings.layout) ?? null,
  };
  const wantedScope = settings.scope ?? (format.perLevel ? 'level' : 'all');
  const lastView = viewsOf(subject).includes(settings.lastView) ? settings.lastView : 'handout';
  const wantedViews = [usualView(suited), audience, lastView];
  const mostGuarded = EXPORT_VIEWS.findLast((view) => wantedViews.includes(view))!;
  const isOpen = !traits.secrets || settings.secretsAgreed;
  const scope = scopesOf(subject).includes(wantedScope) ? wantedScope : 'level';
  const view = isOpen ? 'master' : (settings.view ?? mostGuarded);
  const suitsPage =
    format.id === 'pdf' &&
    traits.oneShot &&
    view === 'master' &&
    scope === 'level' &&
    !settings.overflows;
  const suitsPoster = layoutsOf(format, subject).includes('poster');
  const layout = suited.layout ?? (suitsPage ? 'page' : suitsPoster ? 'poster' : 'key');
  const faithful = settings.faithful && canBeFaithful(format, scope, subject);
  return { ...suited, scope, view, layout, faithful } as const;
}

export type Settled = ReturnType<typeof settled>;

export function exportRequest(
  settings: Settled,
  { game, levelId, selection }: Subject,
): ExportRequest {
  const { format, scope, view, sizing, pixels, inches, dpi } = settings;
  const { grid, transparent, margin, paper, layout, dark, pictureApart, faithful } = settings;
  const cells = { automatic: null, pixels, print: Math.max(1, Math.round(inches * dpi)) };
  const isOneOfMany = scope !== 'all' && game.levelOrder.length > 1;
  const options = {
    stem: safeFileName(isOneOfMany ? `${game.name} - ${getLevel(game, levelId).name}` : game.name),
    levels: scope === 'all' ? game.levelOrder : [levelId],
    area: scope === 'selection' ? selection : null,
    cell: typeof sizing === 'number' ? sizing : cells[sizing],
    dpi: sizing === 'print' ? dpi : null,
  };
  const choices = { view, grid, transparent, margin, paper, layout, dark, pictureApart, faithful };
  return { game, formatId: format.id, options: { ...options, ...choices } };
}
