import { namePlate } from '../../draw/passes/name-plates.ts';
import { compassPoint, indexExits, wholeExits, type Exit } from '../../dungeon/exits.ts';
import { referenceWriter } from '../../dungeon/plot/references.ts';
import { roomKeyOf, type RoomKeyEntry } from '../../dungeon/room-key.ts';
import type { Cell, Point } from '../../grid/cell.ts';
import { boxRect, neighbours } from '../../grid/grid.ts';
import { isNearRect, middleOf } from '../../grid/rect.ts';
import { regionCells } from '../../grid/region.ts';
import { floorRegion, getRoom, levelBox } from '../../model/lookup.ts';
import { describeDoor } from '../../model/marks.ts';
import { PLOT_FIELDS } from '../../model/plot.ts';
import { capitalised } from '../../model/words.ts';
import type { FloorPlan } from '../../plan/floor-plan.ts';
import type { ExportOptions } from '../format.ts';
import { LINE_BREAK } from '../input/text.ts';
import { itemBounds } from './map.ts';

export interface Paragraph {
  readonly label?: string;
  readonly text: string;
}

/** What is said of one place. Its points are in map units. */
export interface Note {
  readonly name: string;
  readonly purpose: string;
  readonly size: string;
  readonly danger: string;
  readonly readAloud: string;
  readonly paragraphs: readonly Paragraph[];
  /** Where its name stands on the map. */
  readonly at: Point;
  /** The middles of its cells, without those where something stands. */
  readonly cells: readonly Point[];
}

export interface Section {
  readonly heading: string;
  readonly paragraphs: readonly Paragraph[];
}

/** All the words of a page. */
export interface Content {
  readonly title: string;
  readonly hook: string;
  readonly notes: readonly Note[];
  readonly sections: readonly Section[];
}

const LONGEST_HOOK = 400;
const LISTS: readonly string[] = ['rumours', 'wanderers'];
/** These go in a note's heading, or are plain from the map. */
const SET_ELSEWHERE = ['Size', 'Danger', 'Exits'];
/** The word that a line of a plot begins with, or its number in a table. */
const LEAD = /^((?:Clue|Puzzle|Talk|Find|On arrival):|\d{1,2}\.) (.+)/;
const UNLABELLED = ['Plot', 'Notes'];

function paragraphsOf(text: string, label?: string): Paragraph[] {
  const lines = text.split(LINE_BREAK).filter((line) => line.trim() !== '');
  return lines.map((line, at) => {
    if (label && at === 0) return { label: `${label}:`, text: line };
    const [, lead, rest = line] = LEAD.exec(line) ?? [];
    return { label: lead, text: rest };
  });
}

/** Only the doors that the game master has to know of before the party tries them. */
function describeDoors(plan: FloorPlan, exits: readonly Exit[]): string {
  const sentences = wholeExits(plan, exits).flatMap((exit) => {
    const { door } = exit;
    if (!door) return [];
    const { secret, locked, trapped, jammed, blocked, notes } = door;
    if (![secret, locked, trapped, jammed, blocked, notes].some(Boolean)) return [];
    const side = capitalised(compassPoint(plan.grid, exit));
    return `${side}, ${describeDoor(door)}${notes && ` (${notes})`}.`;
  });
  return sentences.join(' ');
}

function notesOf(plan: FloorPlan, { area }: ExportOptions): Note[] {
  const { game, level, grid } = plan;
  const box = area ?? levelBox(level);
  const exits = indexExits(plan);
  const middle = (cell: Cell) => middleOf(boxRect(grid, { ...cell, width: 1, height: 1 }));
  const items = itemBounds(plan);
  const isBare = ({ x, y }: Point) => !items.some((item) => isNearRect(item, x, y, 0));
  const noteOf = ({ name, heading, description, details, ...entry }: RoomKeyEntry): Note => {
    const room = getRoom(game, entry.room);
    // The other entries are notes on single cells.
    const isRoom = room.kind !== 'area' && room.name === name;
    const pin = middle({ row: entry.cell.row + box.row, col: entry.cell.col + box.col });
    // A round wall may run through the middle of a corner's cell.
    const isClear = (cell: Cell) =>
      neighbours(grid, cell).filter((next) => plan.roomAt(next) === room).length > grid.sides / 2;
    const detail = (wanted: string) => details.find(({ label }) => label === wanted)?.text ?? '';
    return {
      name,
      purpose: heading.slice(name.length).replace(/^: /, ''),
      size: detail('Size'),
      danger: detail('Danger'),
      readAloud: isRoom ? description : '',
      paragraphs: [
        ...paragraphsOf(isRoom ? '' : description),
        ...details
          .filter(({ label }) => !SET_ELSEWHERE.includes(label))
          .flatMap(({ label, text }) =>
            paragraphsOf(text, UNLABELLED.includes(label) ? undefined : label),
          ),
        ...paragraphsOf(isRoom ? describeDoors(plan, exits.get(room.id) ?? []) : '', 'Doors'),
      ],
      at: (isRoom && !area && namePlate(plan, room)?.at) || pin,
      cells: isRoom
        ? regionCells(floorRegion(game, room), box).filter(isClear).map(middle).filter(isBare)
        : [],
    };
  };
  return roomKeyOf(game, level.id, area).entries.map(noteOf);
}

export function contentOf(plan: FloorPlan, options: ExportOptions): Content {
  const { game, level } = plan;
  const title = game.levelOrder.length > 1 ? `${game.name}: ${level.name}` : game.name;
  const subtitle = level.lookSettings?.subtitle ?? '';
  if (options.view !== 'master') return { title, hook: subtitle, notes: [], sections: [] };

  const withNames = referenceWriter(game, level.id);
  const fields = PLOT_FIELDS.map(([field, label]) => ({
    field,
    label,
    text: withNames(level.plot?.[field] ?? ''),
  }));
  const story = fields
    .filter(({ field }) => field !== 'hook' && !LISTS.includes(field))
    .flatMap(({ text, label }) => paragraphsOf(text, label));
  // A map from elsewhere has no plot, and tells its story in a few lines of the Level's notes.
  const isStory =
    !level.plot && !subtitle && level.notes.length <= LONGEST_HOOK && !level.notes.includes('\n');
  const sections = [
    { heading: 'What is going on', paragraphs: story },
    ...fields
      .filter(({ field }) => LISTS.includes(field))
      .map(({ label, text }) => ({ heading: label, paragraphs: paragraphsOf(text) })),
    { heading: 'Notes', paragraphs: paragraphsOf(isStory ? '' : level.notes) },
  ];
  return {
    title,
    hook: isStory ? level.notes : withNames(level.plot?.hook ?? '') || subtitle,
    notes: notesOf(plan, options),
    sections: sections.filter(({ paragraphs }) => paragraphs.length > 0),
  };
}

/** A room that has only a name needs no more than that name on the map. */
export function saysSomething({ purpose, readAloud, danger, paragraphs }: Note): boolean {
  return purpose + readAloud + danger !== '' || paragraphs.length > 0;
}
