import * as v from 'valibot';
import { edgeTouchesBox } from '../grid/edge.ts';
import { gridOf } from '../grid/grid.ts';
import { keyOfEdge } from './edits/marks.ts';
import { markLink } from './edits/links.ts';
import { linkOf } from './items.ts';
import { LIMITS } from './limits.ts';
import { levelBox } from './lookup.ts';
import { gameSchema, type Game, type Level, type PatternRecord, type Tilex } from './records.ts';
import { Refusal } from './refusal.ts';
import { allRecords, type Table } from './table.ts';

/** The one door for outside data: returns a valid Game, or refuses and names the cause. */
export function parseGame(data: unknown): Game {
  const result = v.safeParse(gameSchema, data, { abortEarly: true });
  if (!result.success) throw new Refusal(describeIssue(result.issues[0]));
  checkGame(result.output);
  return result.output;
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const place = v.getDotPath(issue) ?? 'the game';
  if (issue.expected === 'never') return `${place} is not a field that this version knows.`;
  if (issue.received === 'undefined') return `${place} is missing.`;
  return `${place} is wrong. ${issue.message.slice(0, 200)}.`;
}

function demand(holds: unknown, problem: () => string): asserts holds {
  if (!holds) throw new Refusal(`${problem()}.`);
}

/** Refuses a Game whose records do not agree with each other. */
export function checkGame(game: Game): void {
  checkTable(game.levels, 'Level');
  checkTable(game.rooms, 'Room');
  checkTable(game.tilexes, 'Tilex');
  checkTable(game.patterns, 'Pattern');
  const levels = allRecords(game.levels);
  const rooms = allRecords(game.rooms);
  demand(levels.length > 0, () => 'The game has no levels');
  demand(levels.length <= LIMITS.levels, () => `A game holds at most ${LIMITS.levels} levels`);

  checkChildren([{ id: 0, children: game.levelOrder }], game.levels, () => 0, [
    'the game',
    'Level',
  ]);
  checkChildren(
    levels.map(({ id, rooms: children }) => ({ id, children })),
    game.rooms,
    (room) => room.level,
    ['Level', 'Room'],
  );
  checkChildren(
    rooms.map(({ id, tilexes: children }) => ({ id, children })),
    game.tilexes,
    (tilex) => tilex.room,
    ['Room', 'Tilex'],
  );

  const pictures = new Set(game.pictures.map((picture) => picture.fileName));
  demand(pictures.size === game.pictures.length, () => 'Two pictures have the same file name');
  for (const level of levels) checkMarks(game, level);
  for (const { id, underlay } of levels) {
    demand(
      !underlay || pictures.has(underlay.picture),
      () => `The background of Level ${id} is a picture that is not in the game`,
    );
  }
  for (const tilex of allRecords(game.tilexes)) checkTilex(game, tilex, pictures);
  for (const pattern of allRecords(game.patterns)) checkPattern(pattern);
  for (const { name, pattern } of game.library) {
    demand(
      game.patterns.records[pattern],
      () => `The library's "${name}" is Pattern ${pattern}, which does not exist`,
    );
  }
}

function checkTable(table: Table<{ id: number }>, noun: string): void {
  const free = new Set(table.free);
  demand(free.size === table.free.length, () => `The list of free ${noun} numbers repeats itself`);
  for (const id of free) {
    demand(table.records[id] === null, () => `${noun} ${id} is listed as free, but is not`);
  }
  table.records.forEach((record, id) => {
    if (record) demand(record.id === id, () => `${noun} ${record.id} stands in place ${id}`);
    else demand(free.has(id), () => `${noun} ${id} is missing, and is not listed as free`);
  });
}

/** Each child is listed exactly once, by the parent that it names. */
function checkChildren<Child extends { id: number }>(
  parents: readonly { id: number; children: readonly number[] }[],
  table: Table<Child>,
  parentOf: (child: Child) => number,
  [parentNoun, noun]: readonly [string, string],
): void {
  const listed = new Set<number>();
  for (const parent of parents) {
    const lister = noun === 'Level' ? 'The game' : `${parentNoun} ${parent.id}`;
    for (const id of parent.children) {
      const child = table.records[id];
      demand(child, () => `${lister} lists ${noun} ${id}, which does not exist`);
      demand(!listed.has(id), () => `${noun} ${id} is listed twice`);
      demand(
        parentOf(child) === parent.id,
        () => `${lister} lists ${noun} ${id}, which belongs to ${parentNoun} ${parentOf(child)}`,
      );
      listed.add(id);
    }
  }
  for (const { id } of allRecords(table)) {
    demand(
      listed.has(id),
      () => `${noun} ${id} is not listed by ${noun === 'Level' ? parentNoun : `its ${parentNoun}`}`,
    );
  }
}

function checkMarks(game: Game, level: Level): void {
  const taken = new Set<number>();
  for (const mark of level.marks) {
    const name = () =>
      `The ${mark.kind} at row ${mark.row}, column ${mark.col} of Level ${level.id}`;
    demand(
      mark.side < gridOf(level.grid).sides / 2 && edgeTouchesBox(level.grid, mark, levelBox(level)),
      () => `${name()} is not on an edge of that level`,
    );
    demand(!taken.has(keyOfEdge(mark)), () => `${name()} shares its edge with another mark`);
    demand(
      mark.room === null || game.rooms.records[mark.room]?.level === level.id,
      () => `${name()} belongs to Room ${mark.room}, which is not on that level`,
    );
    demand((markLink(mark) ?? -1) < game.nextLink, () => `${name()} has a link never given out`);
    taken.add(keyOfEdge(mark));
  }
}

function checkTilex(game: Game, tilex: Tilex, pictures: ReadonlySet<string>): void {
  const { id, level, picture } = tilex;
  demand(
    game.rooms.records[tilex.room]?.level === level,
    () => `Tilex ${id} is on Level ${level}, but its Room is not`,
  );
  demand(
    picture === null || pictures.has(picture),
    () => `Tilex ${id} uses the picture "${picture}", which is not in the game`,
  );
  demand(
    (linkOf(tilex.item) ?? -1) < game.nextLink,
    () => `Tilex ${id} has a link never given out`,
  );
  if (tilex.pattern === null) return;
  const pattern = game.patterns.records[tilex.pattern];
  demand(pattern, () => `Tilex ${id} uses Pattern ${tilex.pattern}, which does not exist`);
  demand(
    pattern.height === tilex.height && pattern.width === tilex.width,
    () =>
      `Tilex ${id} is ${tilex.height} by ${tilex.width}, ` +
      `but its Pattern is ${pattern.height} by ${pattern.width}`,
  );
}

function checkPattern({ id, height, width, rows }: PatternRecord): void {
  demand(rows.length === height, () => `Pattern ${id} has ${rows.length} rows, not ${height}`);
  const wrong = rows.findIndex((runs) => !areValidRuns(runs, width));
  demand(wrong < 0, () => `Row ${wrong} of Pattern ${id} is not valid`);
}

function areValidRuns(runs: readonly number[], width: number): boolean {
  let last = -1;
  for (let at = 0; at < runs.length; at++) {
    const col = runs[at]!;
    if (!Number.isInteger(col) || col <= last) return false;
    last = col;
  }
  return last <= width && runs.length % 2 === 0;
}
