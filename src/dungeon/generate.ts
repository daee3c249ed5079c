import { growBox, sameCell, type Cell } from '../grid/cell.ts';
import { DEFAULT_GRIDS } from '../grid/grid.ts';
import { boxRegion, regionsOverlap, type Region } from '../grid/region.ts';
import { edit, type Draft } from '../model/draft.ts';
import { createGame, updateLevel } from '../model/edits/levels.ts';
import { clearLoneLinks } from '../model/edits/links.ts';
import { updateTilex } from '../model/edits/tilexes.ts';
import { floorRegion, getLevel, roomsOf } from '../model/lookup.ts';
import type { Game } from '../model/records.ts';
import { counted, formatNumber } from '../model/words.ts';
import { stairsOf } from '../plan/stairs-of.ts';
import { clearGenerated, removeSpareKeys, restoreLinks, type Cleared } from './clear.ts';
import { digLevel, type LevelOrder } from './dig-level.ts';
import { dungeonLevels, fitLevels, hasContents } from './dungeon-levels.ts';
import { keyNamer } from './play/keys.ts';
import { stairsItem, type Landing } from './play/stairs.ts';
import { dropStalePlot, headSheet, keepEdits } from './plot/adventure.ts';
import { continueStory, storyLevels, tellStory } from './plot/tell.ts';
import { resolveSettings, type DungeonOptions } from './presets.ts';
import { originOf, storeOrigin, type Recipe } from './recipe.ts';
import { numberOf, unusedNames } from './room-names.ts';
import { checkSettings, fitRoomSizes } from './settings.ts';
import { entitle } from './stock/title.ts';
import { STYLES } from './styles/styles.ts';

export interface Generated {
  readonly game: Game;
  /** The Levels that were dug, from the top. */
  readonly levelIds: readonly number[];
  readonly rooms: number;
  /** A sentence, where fewer rooms fit than were asked for. */
  readonly shortfall: string | null;
}

export type OnProgress = (fraction: number, label: string) => void;

/** A new game that holds one generated dungeon. Impossible settings are refused. */
export function createDungeon(options: DungeonOptions): Game {
  return generateNewDungeon(options).game;
}

export function generateNewDungeon({ seed, ...options }: DungeonOptions): Generated {
  const settings = resolveSettings({ ...options, seed });
  checkSettings(settings);
  const level = { height: settings.rows, width: settings.cols, grid: DEFAULT_GRIDS[settings.grid] };
  return generateDungeon(createGame(undefined, level), 0, { seed: String(seed), settings });
}

/**
 * Generates the dungeon that a Level belongs to, on all its Levels. Untouched generated Rooms are
 * replaced; all else stays and is joined to the new floor.
 */
export function generateDungeon(
  before: Game,
  levelId: number,
  recipe: Recipe,
  onProgress?: OnProgress,
): Generated {
  const { settings } = recipe;
  checkSettings(settings);
  const present = dungeonLevels(before, levelId).map((level) => level.id);
  const cleared = new Map<number, Cleared>();
  let links: number[] = [];
  let levelIds: number[] = [];
  let game = generating(before, (draft) => {
    for (const id of present) cleared.set(id, clearGenerated(draft, before, id, null));
    links = restoreLinks(draft, before);
    levelIds = fitLevels(draft, present, settings);
  });
  const hasPlot = settings.generator > 1 && settings.stock;
  const repeatable =
    !(hasPlot && Object.values(game.ownEntries ?? {}).some(Boolean)) &&
    !hasKeyedRooms(game) &&
    levelIds.every((id) => !hasContents(game, getLevel(game, id)) && hasDefaultGrid(game, id));
  const nextName = unusedNames(game, settings.numbering);
  const keyName = keyNamer(game);
  const emptied = game;

  const counts = levelIds.map((id, depth) => {
    const label =
      levelIds.length > 1 ? `Digging level ${depth + 1} of ${levelIds.length}` : 'Digging';
    const dug = digLevel(game, {
      ...recipe,
      ...stairsNeeded(game, levelIds, depth, STYLES[settings.style].connects),
      levelId: id,
      depth,
      area: null,
      cuts: cleared.get(id)?.cuts ?? [],
      awaitsPlot: hasPlot,
      nextName,
      keyName,
      progress: (fraction) => onProgress?.((depth + fraction) / levelIds.length, label),
    });
    game = dug.game;
    return dug.rooms;
  });

  game = generating(game, (draft) => {
    dropStalePlot(draft, levelIds);
    levelIds.slice(1).forEach((id, above) => linkAlignedStairs(draft, levelIds[above]!, id));
    clearLoneLinks(draft, links);
  });
  if (hasPlot) {
    const only = roomsBeyond(game, emptied, levelIds);
    // A kept room that plays a part has kept the story that it belongs to.
    const tell = getLevel(game, levelIds[0]!).plot ? continueStory : tellStory;
    game = tell(game, levelIds[0]!, { ...settings, seed: recipe.seed, only });
  }

  game = generating(game, (draft) => {
    const { plot } = getLevel(draft, levelIds[0]!);
    keepEdits(draft, levelIds[0]!, before.levels.records[levelIds[0]!]?.plot);
    const title = hasPlot && plot ? plot.title : entitle(draft, levelIds[0]!, recipe);
    levelIds.forEach((id, depth) => {
      if (settings.generator > 1) headSheet(draft, id, before.levels.records[id]?.plot);
      const generator = storeOrigin(draft, id, {
        ...recipe,
        depth,
        title,
        repeatable,
        patched: false,
      });
      updateLevel(draft, id, { generator, look: settings.look });
    });
  });
  return summarise(game, levelIds, counts, settings.maxRooms);
}

/**
 * Generates one Level again, or only an area of it. Its size, grid and stairs stay, and the new
 * floor is joined to what surrounds it.
 */
export function generateWithin(
  before: Game,
  levelId: number,
  area: Region | null,
  { seed, settings: wanted }: Recipe,
  onProgress?: OnProgress,
): Generated {
  const level = getLevel(before, levelId);
  const shape = { rows: level.height, cols: level.width, grid: level.grid.kind };
  const settings = fitRoomSizes({ ...wanted, ...shape });
  checkSettings({ ...settings, levels: 1 });
  const origin = originOf(level);
  const depth = origin?.depth ?? 0;
  let cleared: Cleared = { cuts: [], stairs: [] };
  let links: number[] = [];
  const emptied = generating(before, (draft) => {
    cleared = clearGenerated(draft, before, levelId, area);
    links = restoreLinks(draft, before);
  });
  const hasPlot =
    settings.generator > 1 && settings.stock && storyLevels(before, levelId)[0]!.plot !== null;
  const dug = digLevel(emptied, {
    seed,
    settings,
    levelId,
    depth,
    area,
    cuts: cleared.cuts,
    landings: cleared.stairs,
    needsEntrance: !area && STYLES[settings.style].connects && stairsOf(before, level).length === 0,
    canDescendAt: null,
    awaitsPlot: hasPlot,
    nextName: unusedNames(emptied, settings.numbering),
    keyName: keyNamer(emptied),
    progress: (fraction) => onProgress?.(fraction, 'Digging'),
  });
  const only = roomsBeyond(dug.game, emptied, [levelId]);
  const told = hasPlot ? continueStory(dug.game, levelId, { ...settings, seed, only }) : dug.game;
  const game = generating(told, (draft) => {
    const title = origin?.title ?? '';
    updateLevel(draft, levelId, {
      generator: storeOrigin(draft, levelId, {
        seed,
        settings,
        depth,
        title,
        repeatable: false,
        patched: true,
      }),
    });
    clearLoneLinks(draft, links);
    removeSpareKeys(draft, before);
  });
  return summarise(game, [levelId], [dug.rooms], settings.maxRooms);
}

/** The numbers of the Rooms of a game that it does not have once it has been cleared. */
function roomsBeyond(game: Game, emptied: Game, levelIds: readonly number[]): Set<number> {
  const ids = new Set<number>();
  for (const levelId of levelIds) {
    for (const id of getLevel(game, levelId).rooms) if (!emptied.rooms.records[id]) ids.add(id);
  }
  return ids;
}

function generating(game: Game, change: (draft: Draft) => void): Game {
  return edit(game, change, 'generator');
}

/** The numbers, entries and keys that a game has already are not given out again. */
function hasKeyedRooms({ rooms, tilexes }: Game): boolean {
  return (
    rooms.records.some((room) => room && (room.key !== null || numberOf(room.name) !== null)) ||
    tilexes.records.some((tilex) => tilex?.item?.type === 'key')
  );
}

function hasDefaultGrid(game: Game, levelId: number): boolean {
  const { grid } = getLevel(game, levelId);
  return grid.kind === 'square' || (grid.axis === 'rows' && grid.parity === 'odd');
}

/** What a Level needs for its stairs to meet those above it, and any that are kept below it. */
function stairsNeeded(
  game: Game,
  levelIds: readonly number[],
  depth: number,
  isConnected: boolean,
): Pick<LevelOrder, 'landings' | 'needsEntrance' | 'canDescendAt'> {
  const going = (direction: 'up' | 'down', at: number) => {
    const id = levelIds[at];
    const all = id === undefined ? [] : stairsOf(game, getLevel(game, id));
    return all.filter(({ item }) => item.direction === direction);
  };
  const meeting = (direction: 'up' | 'down', others: ReturnType<typeof going>): Landing[] => {
    const own = going(direction, depth);
    const isMet = (other: (typeof others)[number]) =>
      own.some(
        (stairs) =>
          sameCell(stairs, other) ||
          (other.item.link !== null && stairs.item.link === other.item.link),
      );
    return others
      .filter((other) => !other.item.entrance && !isMet(other))
      .map(({ row, col }) => ({ row, col, item: stairsItem(direction) }));
  };
  const downs = meeting('down', going('up', depth + 1));
  const below = levelIds[depth + 1];
  const descends = downs.length + going('down', depth).length > 0;
  return {
    landings: [...meeting('up', going('down', depth - 1)), ...downs],
    needsEntrance:
      depth === 0 && (isConnected || below !== undefined) && going('up', 0).length === 0,
    canDescendAt: below === undefined || descends ? null : awayFromFloor(game, below),
  };
}

function awayFromFloor(game: Game, levelId: number): (cell: Cell) => boolean {
  const floors = roomsOf(game, getLevel(game, levelId)).map((room) => floorRegion(game, room));
  return (cell) => {
    const around = boxRegion(growBox({ ...cell, height: 1, width: 1 }, 3));
    return floors.every((floor) => !regionsOverlap(floor, around));
  };
}

function linkAlignedStairs(draft: Draft, aboveId: number, belowId: number): void {
  const ups = stairsOf(draft, getLevel(draft, belowId)).filter(
    ({ item }) => item.direction === 'up',
  );
  for (const down of stairsOf(draft, getLevel(draft, aboveId))) {
    const up = ups.find((stairs) => sameCell(stairs, down));
    if (!up || down.item.direction !== 'down') continue;
    const link = down.item.link ?? up.item.link ?? draft.newLink();
    for (const { id, item } of [down, up]) {
      if (item.link !== link) updateTilex(draft, id, { item: { ...item, link } });
    }
  }
}

function summarise(
  game: Game,
  levelIds: readonly number[],
  counts: readonly number[],
  asked: number,
): Generated {
  const rooms = counts.reduce((sum, count) => sum + count);
  const wanted = asked * counts.length;
  const shortfall = counts.some((count) => count < asked)
    ? `Only ${formatNumber(rooms)} of the ${counted(wanted, 'room')} asked for ${rooms === 1 ? 'fits' : 'fit'}.`
    : null;
  return { game, levelIds, rooms, shortfall };
}
