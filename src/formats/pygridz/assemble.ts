import { gridOf } from '../../grid/grid.ts';
import { regionHas } from '../../grid/region.ts';
import { BLANK_LEVEL, BLANK_ROOM, BLANK_TILEX } from '../../model/blanks.ts';
import { edgeTouchesBox } from '../../grid/edge.ts';
import { floorRegion, levelBox } from '../../model/lookup.ts';
import type { Game, Level, Picture } from '../../model/records.ts';
import { allRecords } from '../../model/table.ts';
import { counted } from '../../model/words.ts';
import { mergedColors, type Extras } from './extras.ts';
import { EXTRAS_FILE } from './fields.ts';
import { TABLES } from './recognise.ts';
import type { Files, PlainRecords } from './records.ts';

interface Parts {
  readonly files: Files;
  readonly plain: PlainRecords;
  readonly extras: Extras;
  /** By their names in the folder. */
  readonly pictures: ReadonlyMap<string, Picture>;
}

/** Joins the four files with their extras. The files win, and what no longer fits is reported. */
export function assemble(parts: Parts): { game: Game; skipped: string[] } {
  const { files, plain, extras } = parts;
  const skipped: string[] = [];
  const drop = (what: string) => skipped.push(`${EXTRAS_FILE}: dropped ${what}.`);
  for (const table of TABLES) {
    const gone = Object.keys(extras[table]).filter((id) => !plain[table][Number(id)]);
    if (gone.length === 0) continue;
    const names = gone.slice(0, 10).map((id) => files[table].name(Number(id)));
    drop(`the entries of ${counted(gone.length, 'record')} now gone (${names.join(', ')})`);
  }
  const library = extras.library.filter(({ name, pattern }) => {
    if (!plain.patterns[pattern]) drop(`"${name}" from the library, as its Pattern is gone`);
    return plain.patterns[pattern];
  });

  const records = joinRecords(parts);
  const levels = records.levels.map((level) => level && withFittingMarks(level, plain, drop));
  const ids = allRecords({ records: levels }).map((level) => level.id);
  const game: Game = {
    name: extras.name,
    levelOrder: [...new Set([...extras.levelOrder.filter((id) => levels[id]), ...ids])],
    levels: { records: levels, free: files.levels.free },
    rooms: { records: records.rooms, free: files.rooms.free },
    tilexes: { records: records.tilexes, free: files.tilexes.free },
    patterns: { records: records.patterns, free: files.patterns.free },
    pictures: [...parts.pictures.values()],
    library,
    classes: extras.classes,
    nextLink: extras.nextLink,
    properties: extras.properties,
    ...(extras.ownEntries && { ownEntries: extras.ownEntries }),
    ...(extras.play && { play: extras.play }),
  };
  return { game: withoutBrokenPaths(game), skipped };
}

function joinRecords({ plain, extras, pictures }: Parts) {
  return {
    levels: plain.levels.map((level, id): Level | null => {
      const extra = extras.levels[id];
      const fresh = { ...BLANK_LEVEL, name: `Level ${id + 1}`, look: 'plain' } as const;
      return level && { ...fresh, ...extra, ...level, ...mergedColors(level, extra) };
    }),
    rooms: plain.rooms.map((room, id) => room && { ...BLANK_ROOM, ...extras.rooms[id], ...room }),
    tilexes: plain.tilexes.map((tilex, id) => {
      if (!tilex) return null;
      const extra = extras.tilexes[id];
      const picture = tilex.picture === null ? null : pictures.get(tilex.picture)!.fileName;
      return { ...BLANK_TILEX, ...extra, ...tilex, ...mergedColors(tilex, extra), picture };
    }),
    patterns: plain.patterns.map((pattern, id) => {
      const { properties = [], width = 0 } = extras.patterns[id] ?? {};
      return pattern && { ...pattern, properties, width: pattern.height ? pattern.width : width };
    }),
  };
}

function withFittingMarks(level: Level, plain: PlainRecords, drop: (what: string) => void): Level {
  const marks = level.marks.filter(
    (mark) =>
      (mark.room === null || plain.rooms[mark.room]?.level === level.id) &&
      mark.side < gridOf(level.grid).sides / 2 &&
      edgeTouchesBox(level.grid, mark, levelBox(level)),
  );
  const lost = level.marks.length - marks.length;
  if (lost > 0) {
    const things = counted(lost, 'door or wall', 'doors and walls');
    drop(`${things} of "${level.name}" whose Room or place is gone`);
  }
  return { ...level, marks };
}

function withoutBrokenPaths(game: Game): Game {
  const records = game.rooms.records.map((room) => {
    if (!room?.path) return room;
    const floor = floorRegion(game, room);
    const isWhole = room.path.every(({ row, col }) => regionHas(floor, row, col));
    return isWhole ? room : { ...room, path: null };
  });
  return { ...game, rooms: { ...game.rooms, records } };
}
