import { updateFarm } from '../farm/edits.ts';
import { openLayout, STRATEGIES, type Strategy } from '../farm/open-ground/layout.ts';
import { addLayoutLevel } from '../farm/open-ground/level.ts';
import { blockMap, layoutReport } from '../farm/open-ground/report.ts';
import { piecesOf } from '../farm/pieces.ts';
import { applyPlan, verdictOf } from '../farm/planner/plan.ts';
import { planWater } from '../farm/planner/water.ts';
import { builtInSprinkler, modelKey } from '../farm/reach.ts';
import { BLANK_GAME } from '../model/blanks.ts';
import { edit } from '../model/draft.ts';
import { updateTilex } from '../model/edits/tilexes.ts';
import { SPRINKLER_KINDS, type SprinklerModel } from '../model/farm-items.ts';
import { LIMITS } from '../model/limits.ts';
import { getLevel, levelBox } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { counted } from '../model/words.ts';
import type { Command } from './command.ts';
import { readInput } from './input.ts';
import { outputFormat, writeOutput } from './output.ts';

interface Outcome {
  readonly figures: object;
  readonly report: () => string;
  readonly game: () => Game;
}

export const sprinklers: Command = {
  usage: '--sprinklers N [OPTIONS]',
  summary: 'Lay out Stardew Valley sprinklers, on open ground or on a field.',
  flags: {
    sprinklers: { value: 'N', help: 'How many sprinklers to place' },
    kind: { value: 'KIND', help: 'basic (the default), quality or iridium' },
    nozzle: { help: 'Each has a pressure nozzle' },
    strategy: { value: 'NAME', help: 'On open ground: spiral (the default), line or compact' },
    field: { value: 'FILE', help: 'Water the most soil on the first level of a map or a save' },
    prove: { help: 'With --field: go on until the layout is proved the best' },
    json: { help: 'Print JSON in place of the report' },
    out: { value: 'FILE', help: 'Also write the layout as a map' },
  },
  async run(args) {
    const count = args.integer('sprinklers', 1, LIMITS.sprinklers) ?? args.missing('sprinklers');
    const kind = args.choice('kind', SPRINKLER_KINDS) ?? 'basic';
    const model = builtInSprinkler(kind, args.has('nozzle'));
    const strategy = args.choice('strategy', STRATEGIES);
    const field = args.text('field');
    const out = args.text('out');
    if (field !== undefined && strategy) {
      throw new Refusal('--strategy is for open ground, so it cannot go with --field.');
    }
    if (field === undefined && args.has('prove')) throw new Refusal('--prove needs --field.');
    if (out !== undefined) outputFormat(out);

    const { figures, report, game } =
      field === undefined
        ? onOpenGround(model, count, strategy ?? 'spiral')
        : await onField(model, count, field, args.has('prove'));
    if (out !== undefined) warn(await writeOutput(out, game()));
    process.stdout.write(args.has('json') ? `${JSON.stringify(figures)}\n` : report());
  },
};

/** Standard output is kept for the report. */
function warn(notes: readonly string[]): void {
  for (const note of notes) console.error(note);
}

function onOpenGround(model: SprinklerModel, count: number, strategy: Strategy): Outcome {
  const layout = openLayout(model, count, strategy);
  const { watered, width, height, perimeter, wallTiles } = layout;
  const fence = { fences: wallTiles - 1, gates: 1 };
  return {
    figures: { sprinklers: layout.sprinklers, watered, width, height, perimeter, ...fence },
    report: () => layoutReport(layout),
    game: () =>
      edit({ ...BLANK_GAME, name: 'Sprinklers' }, (draft) => addLayoutLevel(draft, layout)),
  };
}

/** Sprinklers and scarecrows that stand in the file stay, and `count` more are placed. */
function withInventory(game: Game, levelId: number, model: SprinklerModel, count: number): Game {
  return edit(game, (draft) => {
    let standing = 0;
    for (const { id, item } of piecesOf(draft, getLevel(draft, levelId))) {
      if ('keep' in item) updateTilex(draft, id, { item: { ...item, keep: true } });
      if (item.type === 'sprinkler' && modelKey(item) === modelKey(model)) standing++;
    }
    updateFarm(draft, levelId, {
      goal: 'soil',
      inventory: [{ ...model, count: count + standing }],
    });
  });
}

async function loadSolver() {
  const { default: loadHighs } = await import('highs');
  return loadHighs();
}

async function onField(
  model: SprinklerModel,
  count: number,
  file: string,
  proving: boolean,
): Promise<Outcome> {
  const { game: read, skipped } = await readInput(file, true);
  warn(skipped);
  const levelId = read.levelOrder[0]!;
  const game = withInventory(read, levelId, model, count);
  const plan = await planWater({ game, levelId }, proving ? { loadSolver } : {});
  const { watered, dry, bound, proved } = plan;
  const placed = plan.added.map(({ row, col }) => ({ row, col }));
  const unused = count - placed.length;
  return {
    figures: { sprinklers: placed, watered, dry, bound, proved, unused },
    report: () =>
      [
        counted(placed.length, 'sprinkler') + (unused > 0 ? ` (${unused} not needed)` : ''),
        verdictOf(plan),
        blockMap(levelBox(getLevel(game, levelId)), placed),
      ].join('\n'),
    game: () => edit(game, (draft) => applyPlan(draft, levelId, plan)),
  };
}
