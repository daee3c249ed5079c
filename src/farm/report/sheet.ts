import { encloseBoxes, growBox, intersectBoxes, type Box, type Cell } from '../../grid/cell.ts';
import { runsFromColumns } from '../../grid/runs.ts';
import type { FarmItem } from '../../model/farm-items.ts';
import { levelBox } from '../../model/lookup.ts';
import { Refusal } from '../../model/refusal.ts';
import { capitalised, counted, formatNumber } from '../../model/words.ts';
import { tally } from '../coverage.ts';
import { landmarkOf, stepsBetween, type Landmark } from '../landmark.ts';
import { isInterior } from '../maps/names.ts';
import { GUIDE_BLOCK } from '../open-ground/report.ts';
import { isEquipment, pieceLabel, type Standing } from '../pieces.ts';
import type { Survey } from '../survey.ts';
import { billOf, plannedInside } from './bill.ts';
import { changesOf, newAmongOld, type Changes } from './changes.ts';
import { amountLine, countNames } from './shopping.ts';
import { describeWork, groupBy, labelOf, verbFor, type Task } from './work.ts';

/** Past this many tiles a side, a tile on paper would be under a millimetre. */
const MAX_SHEET_SIDE = 200;
/** Shows the whole spray of the widest sprinkler. */
const MARGIN = 4;

export interface Section {
  readonly heading: string;
  readonly lines: readonly string[];
  /** The tiles of each line, unless it is only about things to fetch. */
  readonly cells?: readonly (readonly Cell[])[];
}

/** All that the player takes into the game. */
export interface Sheet {
  readonly title: string;
  readonly summary: string;
  /** How to read the map. */
  readonly key: readonly string[];
  readonly changes: Changes;
  readonly landmark: Landmark;
  readonly area: Box;
  readonly sections: readonly Section[];
}

export function sheetOf(survey: Survey): Sheet {
  const landmark = landmarkOf(survey);
  const changes = changesOf(survey);
  const keep = changes.keep.filter(isEquipment);
  const { move, place, craft, upgrade, plant, pickUp, clear } = changes;
  const sources = move.map(({ from }) => from);
  const shown = [keep, move, sources, place, craft, upgrade, plant, pickUp, clear].flat();
  return {
    title: survey.level.name || 'Farm',
    summary: summaryOf(survey),
    key: keyTo(survey, landmark, changes),
    changes,
    landmark,
    area: areaShowing(survey, landmark, shown),
    sections: sectionsOf(survey),
  };
}

/** The sheet's lists, in the order of the work. */
export function sectionsOf(survey: Survey): Section[] {
  const landmark = landmarkOf(survey);
  const changes = changesOf(survey);
  const inRows = (same: readonly Cell[]) => rowLines(landmark, same);
  const byRow = (task: Task) =>
    sections<Standing>(changes[task], (item) => headingFor(task, item), inRows);
  const moveLine = (to: Changes['move'][number]) => ({
    text: `${stepsBetween(landmark, to.from)} → ${stepsBetween(landmark, to)}`,
    cells: [to.from, to],
  });
  return [
    ...supplies(survey),
    ...byRow('clear'),
    ...byRow('pickUp'),
    ...sections(
      changes.move,
      () => 'Move',
      (same) => same.map(moveLine),
    ),
    ...(['upgrade', 'place', 'craft', 'plant'] as const).flatMap(byRow),
    ...plannedInside(survey).map((room) => ({
      heading: `Inside: ${room.level.name}`,
      lines: describeWork(changesOf(room)),
    })),
    ...sections(changes.keep.filter(isEquipment), () => 'Keep', inRows),
  ];
}

function summaryOf(survey: Survey): string {
  if (isInterior(survey.farm.map)) {
    return countNames(survey.pieces.map(pieceLabel)).map(amountLine).join(' · ');
  }
  const { watered, dry, sprinklers, scarecrows } = tally(survey);
  return [
    counted(sprinklers, 'sprinkler'),
    counted(scarecrows, 'scarecrow'),
    `${counted(watered, 'tile')} watered`,
    `${formatNumber(dry)} dry`,
  ].join(' · ');
}

function keyTo({ farm }: Survey, landmark: Landmark, changes: Changes): string[] {
  const marks = [
    `Heavy lines are ${GUIDE_BLOCK} tiles apart.`,
    !isInterior(farm.map) && 'Dark soil in a blue line is watered.',
    newAmongOld(changes).length > 0 && 'Rings mark what to set down.',
    changes.move.length > 0 && 'Arrows show moves.',
    changes.clear.length > 0 && 'Crosses mark what to clear.',
  ];
  return [
    `Count tiles up (U), down (D), left (L) and right (R) from the star, which is ${landmark.name}.`,
    marks.filter(Boolean).join(' '),
  ];
}

function areaShowing({ level }: Survey, landmark: Cell, cells: readonly Cell[]): Box {
  const boxes = [landmark, ...cells].map(({ row, col }): Box => ({
    row,
    col,
    height: 1,
    width: 1,
  }));
  const wanted = cells.length > 0 ? growBox(boxes.reduce(encloseBoxes), MARGIN) : levelBox(level);
  const toBlockStart = (at: number, origin: number) =>
    origin + Math.floor((at - origin) / GUIDE_BLOCK) * GUIDE_BLOCK;
  const corner = {
    row: toBlockStart(wanted.row, landmark.row),
    col: toBlockStart(wanted.col, landmark.col),
  };
  const area = intersectBoxes(
    encloseBoxes(wanted, { ...corner, height: 1, width: 1 }),
    levelBox(level),
  );
  if (Math.max(area.height, area.width) <= MAX_SHEET_SIDE) return area;
  throw new Refusal(
    `A sheet shows at most ${MAX_SHEET_SIDE} tiles a side, and this plan is larger.`,
  );
}

function supplies(survey: Survey): Section[] {
  const { things, materials, seeds } = billOf(survey);
  return [
    { heading: 'Craft', lines: things.map(amountLine) },
    { heading: 'Materials', lines: materials.map(amountLine) },
    { heading: 'Seeds to buy', lines: seeds.map(amountLine) },
  ].filter(({ lines }) => lines.length > 0);
}

function headingFor(task: Task, item: FarmItem): string {
  const verb = verbFor(task, item);
  return task === 'craft' && item.type !== 'building' ? `${verb} and place` : verb;
}

interface Line {
  readonly text: string;
  readonly cells: readonly Cell[];
}

/** A section for each sort of thing. */
function sections<Thing extends Standing>(
  things: readonly Thing[],
  verbOf: (item: FarmItem) => string,
  linesOf: (same: readonly Thing[]) => Line[],
): Section[] {
  const sorts = groupBy(things, (thing) => `${verbOf(thing.item)}: ${labelOf(thing)}`);
  return Array.from(sorts, ([title, same]) => {
    const lines = linesOf(same);
    return {
      heading: `${title} × ${formatNumber(same.length)}`,
      lines: lines.map(({ text }) => text),
      cells: lines.map(({ cells }) => cells),
    };
  });
}

/** One line for each row, as the player would walk it: "5 down: 7 left, 2 to 4 right". */
function rowLines(landmark: Cell, cells: readonly Cell[]): Line[] {
  const sorted = cells.toSorted((a, b) => a.row - b.row || a.col - b.col);
  return Array.from(
    groupBy(sorted, ({ row }) => row),
    ([row, same]) => {
      const runs = runsFromColumns(same.map(({ col }) => col - landmark.col));
      const spans = runs.flatMap((start, at) =>
        at % 2 === 0 ? [span(start, runs[at + 1]! - 1)] : [],
      );
      const name = row === landmark.row ? 'same row' : stepsBetween(landmark, { ...landmark, row });
      return { text: `${capitalised(name)}: ${spans.join(', ')}`, cells: same };
    },
  );
}

function span(first: number, last: number): string {
  const across = (steps: number) =>
    steps === 0 ? 'in line' : `${Math.abs(steps)} ${steps < 0 ? 'left' : 'right'}`;
  if (first === last) return across(first);
  return `${first * last > 0 ? Math.abs(first) : across(first)} to ${across(last)}`;
}
