import { edit } from '../../model/draft.ts';
import { deleteLevel } from '../../model/edits/levels.ts';
import { resizeLevel } from '../../model/edits/resize.ts';
import { FloorPlan } from '../../plan/floor-plan.ts';
import { getLevel } from '../../model/lookup.ts';
import { withoutSource } from '../../model/map-source.ts';
import { playOn, withPlay } from '../../model/play.ts';
import type { Game } from '../../model/records.ts';
import type { Written, ExportOptions, Host, NamedFile } from '../format.ts';

type Scope = Pick<ExportOptions, 'levels' | 'area'>;

/** The game with each chosen Level cut down to the chosen area. */
export function cropped(game: Game, { levels, area }: Scope): Game {
  if (!area) return game;
  return edit(game, (draft) => levels.forEach((id) => resizeLevel(draft, id, area)), 'generator');
}

/** The game with nothing but the chosen Levels and area. */
export function chosenPart(game: Game, scope: Scope): Game {
  const others = game.levelOrder.filter((id) => !scope.levels.includes(id));
  const part = edit(cropped(game, scope), (draft) => {
    for (const id of others) deleteLevel(draft, id);
    if (!scope.area) return;
    // A Level's source still holds what was cut off.
    for (const id of scope.levels) draft.levels.put(withoutSource(getLevel(draft, id)));
  });
  const play = playOn(part.play, (id) => scope.levels.includes(id));
  return withPlay(part, play);
}

/** The name for one Level's files: numbered by its place in the game when there are several. */
export function levelStem(game: Game, { stem, levels }: ExportOptions, id: number): string {
  return levels.length === 1 ? stem : `${stem}-${game.levelOrder.indexOf(id) + 1}`;
}

/** Writes each chosen Level in turn. */
export async function eachLevel(
  game: Game,
  options: ExportOptions,
  host: Host,
  write: (plan: FloorPlan, stem: string) => NamedFile[] | Promise<NamedFile[]>,
): Promise<Written> {
  const files: NamedFile[] = [];
  for (const [done, id] of options.levels.entries()) {
    const plan = new FloorPlan(game, id);
    host.progress?.(done / options.levels.length, plan.level.name);
    files.push(...(await write(plan, levelStem(game, options, id))));
  }
  return { files };
}
