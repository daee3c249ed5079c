import { patternFromBits } from '../../grid/pattern.ts';
import { LIMITS } from '../../model/limits.ts';
import { formatNumber } from '../../model/words.ts';
import { quoted } from '../input/text.ts';
import { FIELDS } from './fields.ts';
import type { Line } from './lines.ts';
import type { Numbering } from './numbering.ts';
import type { TableName } from './recognise.ts';

export type Files = Readonly<Record<TableName, Numbering>>;
export type PlainRecords = ReturnType<typeof readRecords>;

const { levelSide } = LIMITS;

/** All that the four files say, checked against each other. */
export function readRecords(files: Files) {
  const levels = files.levels.map((line, id) => readLevel(files, line, id));
  const rooms = files.rooms.map((line, id) => readRoom(files, line, id));
  const patterns = files.patterns.map(readPattern);
  const tilexes = files.tilexes.map((line, id) => readTilex(files, line, id));
  checkLists(files.levels, files.rooms, (id) => rooms[id]!.level);
  checkLists(files.rooms, files.tilexes, (id) => tilexes[id]!.room);

  for (const tilex of tilexes) {
    if (!tilex) continue;
    const line = files.tilexes.lines[tilex.id]!;
    const { level } = rooms[tilex.room]!;
    if (level !== tilex.level) {
      const [own, other] = [tilex.level, level].map((id) => files.levels.name(id));
      line.refuse(`It is on ${own}, but its Room is on ${other}`);
    }
    const pattern = tilex.pattern === null ? null : patterns[tilex.pattern];
    if (!pattern || (pattern.height === 0 && tilex.height === 0)) continue;
    if (pattern.height !== tilex.height || pattern.width !== tilex.width) {
      line.refuse(
        `It is ${tilex.height} by ${tilex.width}, ` +
          `but ${files.patterns.name(pattern.id)} is ${pattern.height} by ${pattern.width}`,
      );
    }
  }
  return { levels, rooms, tilexes, patterns };
}

function readLevel(files: Files, line: Line, id: number) {
  line.expect(FIELDS.levels);
  return {
    id,
    height: line.integer(1, 'height', 1, levelSide),
    width: line.integer(2, 'width', 1, levelSide),
    color: line.color(3, 'color'),
    penColor: line.color(4, 'penColor'),
    rooms: line.list.map((entry) => files.rooms.reference(entry, 0, 'romId')),
  };
}

function readRoom(files: Files, line: Line, id: number) {
  line.expect(FIELDS.rooms);
  return {
    id,
    level: files.levels.reference(line, 1, 'levId'),
    tilexes: line.list.map((entry) => files.tilexes.reference(entry, 0, 'tlxId')),
  };
}

function readTilex(files: Files, line: Line, id: number) {
  line.expect(FIELDS.tilexes);
  line.list[0]?.refuse('A Tilex has no * lines');
  const hasPattern = !['', '-1'].includes(line.text(11));
  return {
    id,
    room: files.rooms.reference(line, 1, 'romId'),
    level: files.levels.reference(line, 2, 'levId'),
    zOrder: line.integer(3, 'zOrder', 0),
    row: line.integer(4, 'row'),
    col: line.integer(5, 'col'),
    height: line.integer(6, 'height', 0, levelSide),
    width: line.integer(7, 'width', 0, levelSide),
    color: line.color(8, 'color'),
    penColor: line.color(9, 'penColor'),
    picture: line.text(10) || null,
    pattern: hasPattern ? files.patterns.reference(line, 11, 'patId') : null,
  };
}

function readPattern(line: Line, id: number) {
  line.expect(FIELDS.patterns);
  const bits = line.list.map((row) => row.text(0).replaceAll(' ', ''));
  const width = bits[0]?.length ?? 0;
  if (Math.max(bits.length, width) > levelSide) {
    line.refuse(`The Pattern is over the limit of ${formatNumber(levelSide)} cells a side`);
  }
  bits.forEach((row, at) => {
    const stray = /[^01]/.exec(row)?.[0];
    if (stray) line.list[at]!.refuse(`A Pattern holds only ones and zeroes, not ${quoted(stray)}`);
    if (row.length === width) return;
    line.list[at]!.refuse(
      `The Pattern is ragged: this row has ${row.length} cells, and its first has ${width}`,
    );
  });
  return { id, ...patternFromBits(bits) };
}

/** Each child is listed exactly once, by the parent that it names. */
function checkLists(parents: Numbering, children: Numbering, parentOf: (id: number) => number) {
  const listed = new Set<number>();
  parents.lines.forEach((line, parent) => {
    for (const entry of line?.list ?? []) {
      const id = children.reference(entry, 0, 'number');
      if (listed.has(id)) entry.refuse(`${children.name(id)} is listed twice`);
      if (parentOf(id) !== parent) {
        const owner = parents.name(parentOf(id));
        entry.refuse(`${parents.name(parent)} lists ${children.name(id)}, which is in ${owner}`);
      }
      listed.add(id);
    }
  });
  children.lines.forEach((line, id) => {
    if (!line || listed.has(id)) return;
    line.refuse(`${children.name(id)} is not in the * list of ${parents.name(parentOf(id))}`);
  });
}
