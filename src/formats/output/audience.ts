import { regionTouchesBox } from '../../grid/region.ts';
import { edit } from '../../model/draft.ts';
import { setUnderlay } from '../../model/edits/underlays.ts';
import { getLevel, levelBox, levelsOf } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { sharedUnderlay } from '../../model/underlay.ts';
import { secretFloor } from '../../plan/players/unseen-floor.ts';
import { viewOf } from '../../plan/views.ts';
import { isSecretDoor } from '../../plan/zones.ts';
import type { ExportFormat } from '../export-formats.ts';
import type { ExportOptions, Host } from '../format.ts';

/**
 * All that a writer or a preview is given of a game. The view is taken here and nowhere else, from
 * the whole game: a part that was cut out first would no longer show which floor is secret.
 */
export function gameFor(game: Game, { view }: ExportOptions) {
  if (view === 'explored') throw new TypeError('The explored view is taken by `subjectFor`.');
  const shown = view === 'master' ? withoutTracing(game) : viewOf(game, view);
  return { shown, known: view === 'handout' ? shown : game };
}

/** The game and the options to export with. The explored view is another game, made on demand. */
export async function subjectFor(game: Game, options: ExportOptions, host: Host) {
  if (options.view !== 'explored') return { game, options };
  return (await import('./explored.ts')).exploredExport(game, options, host);
}

/** The players' views do this for themselves. */
function withoutTracing(game: Game): Game {
  return edit(game, (draft) => {
    for (const { id, underlay } of levelsOf(game)) {
      if (underlay) setUnderlay(draft, id, sharedUnderlay(underlay));
    }
  });
}

/** Other options that a format has no use for do no harm, but this one would give secrets away. */
export function checkView(
  { name, options }: ExportFormat,
  { view = 'master' }: Partial<ExportOptions>,
) {
  if (view === 'master' || options?.includes('view')) return;
  throw new Refusal(
    `${name} has no ${view} view and would show every secret; for players, write a picture or a PDF.`,
  );
}

/** Whether the export shows floor that the players reach only through a secret door. */
export function showsSecretFloor(game: Game, { view, levels, area }: ExportOptions): boolean {
  const hasSecretDoors = game.levelOrder.some((id) => getLevel(game, id).marks.some(isSecretDoor));
  if (view === 'handout' || !hasSecretDoors) return false;
  return [...secretFloor(game)].some(
    ([id, floor]) =>
      levels.includes(id) && regionTouchesBox(floor, area ?? levelBox(getLevel(game, id))),
  );
}
