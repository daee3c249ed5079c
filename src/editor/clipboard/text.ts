import * as v from 'valibot';
import { checkFileSize } from '../../formats/input/problems.ts';
import { isJsonObject, parseJson } from '../../formats/input/json.ts';
import { withoutDefaults } from '../../formats/native/defaults.ts';
import type { Cell } from '../../grid/cell.ts';
import { classOf, type ObjectClass } from '../../model/classes.ts';
import { edit } from '../../model/draft.ts';
import { adoptClasses } from '../../model/edits/classes.ts';
import { fragmentAsGame, fragmentFromGame } from '../../model/edits/fragments/as-game.ts';
import type { Fragment } from '../../model/edits/fragments/fragment.ts';
import { bringInteriors } from '../../model/edits/interiors.ts';
import { FORMAT_VERSION, upgradeGame } from '../../model/migrations.ts';
import { gameSchema, type Game } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { cellSchema } from '../../model/values.ts';

const FORMAT = 'gridwright-cells';
const SOURCE = 'The clipboard';

export function clipboardText(fragment: Fragment, from: Game): string {
  const { game, origin } = fragmentAsGame(fragment);
  const items = fragment.parts.flatMap(({ pieces }) => pieces.map(({ tilex }) => tilex.item));
  const used = new Set(items.flatMap((item) => classOf(from.classes, item) ?? []));
  const whole = edit(game, (draft) => {
    bringInteriors(draft, fragment.interiors ?? from, fragment);
    adoptClasses(draft, [...used]);
  });
  const lean = withoutDefaults(gameSchema, whole);
  return JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, origin, game: lean });
}

export function isClipboardText(text: string): boolean {
  return text.trimStart().startsWith('{') && text.slice(0, 200).includes(`"${FORMAT}"`);
}

/** Copied cells, checked as a file is. They lay `origin` further down and right when copied. */
export function readClipboardText(text: string): {
  fragment: Fragment;
  origin: Cell;
  classes: readonly ObjectClass[];
} {
  checkFileSize(SOURCE, text.length);
  const data = parseJson(SOURCE, text);
  const { version, game, origin } = isJsonObject(data) ? data : ({} as Record<string, unknown>);
  try {
    const copied = upgradeGame(game, version);
    return {
      fragment: fragmentFromGame(copied),
      classes: copied.classes,
      origin: v.is(cellSchema, origin) ? origin : { row: 0, col: 0 },
    };
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(`${SOURCE}: ${error.message}`) : error;
  }
}
