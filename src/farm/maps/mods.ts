import type { Cell } from '../../grid/cell.ts';
import { countCells } from '../../grid/pattern.ts';
import { isEmptyRegion, regionWhere } from '../../grid/region.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { edit, type Draft } from '../../model/draft.ts';
import { addBareLevel } from '../../model/edits/levels.ts';
import { addRoom, deleteRooms, reorderRoom } from '../../model/edits/rooms.ts';
import { addTilexes, deleteTilexes } from '../../model/edits/tilexes.ts';
import { BLANK_FARM, GROUNDS, type Farm, type Ground } from '../../model/farm-items.ts';
import {
  getLevel,
  levelBox,
  levelsOf,
  levelTilexes,
  roomsOf,
  tilexesOf,
  tilexRegion,
  type Tables,
} from '../../model/lookup.ts';
import type { Game, Level, Room, Tilex } from '../../model/records.ts';
import { buildingAt } from '../buildings.ts';
import {
  addPieces,
  layerOf,
  markAsBuilt,
  paintGround,
  updateFarm,
  type NewPiece,
} from '../edits.ts';
import { piecesOf } from '../pieces.ts';
import { walk } from '../walking.ts';
import { FARM_LOOK } from './maps.ts';
import { MOD_MAP } from './names.ts';

/** A hidden area behind the ground, which keeps what the tiles were that nobody can walk to. */
const OUT_OF_REACH = 'Out of reach';

/** A farm as a mod's map describes it. */
export interface ModFarm {
  readonly name: string;
  readonly width: number;
  /** Row by row. */
  readonly grounds: readonly Ground[];
  readonly doorstep: Cell;
  readonly buildings: readonly NewPiece[];
  readonly mod: NonNullable<Farm['mod']>;
}

export function createModGame({ name, width, grounds, doorstep, buildings, mod }: ModFarm): Game {
  const open = Uint8Array.from(grounds, (ground) =>
    Number(ground !== 'water' && ground !== 'blocked'),
  );
  const walked = walk({ width, open }, [doorstep.row * width + doorstep.col]);
  // A doorstep that leads nowhere says nothing about the rest of the map.
  const isWalked = walked.some((tile, at) => tile && grounds[at] === 'soil');
  const isCutOff = (at: number) => isWalked && open[at] === 1 && !walked[at];

  return edit({ ...BLANK_GAME, name }, (draft) => {
    const size = { height: grounds.length / width, width };
    const farm = { ...BLANK_FARM, map: MOD_MAP, mod };
    const level = addBareLevel(draft, { name, ...size, ...FARM_LOOK, farm });
    const paints = (groundAt: (at: number) => Ground | undefined) =>
      GROUNDS.map((ground) => ({
        ground,
        region: regionWhere(levelBox(level), (row, col) => groundAt(row * width + col) === ground),
      })).filter(({ region }) => !isEmptyRegion(region));
    const reached = paints((at) => (isCutOff(at) ? 'blocked' : grounds[at]));
    addTilexes(draft, layerOf(draft, level.id, 'Ground'), reached);
    keepOutOfReach(
      draft,
      level.id,
      paints((at) => (isCutOff(at) ? grounds[at] : undefined)),
    );
    addPieces(draft, level.id, buildings);
    markAsBuilt(draft, level.id);
  });
}

type Paints = Parameters<typeof addTilexes>[2];

function keepOutOfReach(draft: Draft, levelId: number, paints: Paints): void {
  if (paints.length === 0) return;
  const { id } = addRoom(draft, levelId, { kind: 'area', name: OUT_OF_REACH, hidden: true });
  addTilexes(draft, id, paints);
  reorderRoom(draft, id, 0);
}

export function isOutOfReach({ name, kind }: Room): boolean {
  return kind === 'area' && name === OUT_OF_REACH;
}

function unreachedPaints(game: Tables, level: Level): Tilex[] {
  return roomsOf(game, level)
    .filter(isOutOfReach)
    .flatMap((room) => tilexesOf(game, room))
    .filter(({ ground }) => ground);
}

/** How many tiles of a mod's map are blocked only because no way leads to them. */
export function tilesOutOfReach(game: Tables, level: Level): number {
  return unreachedPaints(game, level).reduce(
    (sum, paint) => sum + countCells(tilexRegion(game, paint)),
    0,
  );
}

const groundPaint = (game: Tables, tilex: Tilex) => ({
  ground: tilex.ground!,
  region: tilexRegion(game, tilex),
});

function forgetOutOfReach(draft: Draft, levelId: number): void {
  const rooms = roomsOf(draft, getLevel(draft, levelId)).filter(isOutOfReach);
  deleteRooms(
    draft,
    rooms.map(({ id }) => id),
  );
}

/** For mods that join their areas by warps, or open them later in the game. */
export function openOutOfReach(draft: Draft, levelId: number): void {
  const paints = unreachedPaints(draft, getLevel(draft, levelId)).map((each) =>
    groundPaint(draft, each),
  );
  forgetOutOfReach(draft, levelId);
  for (const { ground, region } of paints) paintGround(draft, levelId, ground, region);
}

/** The Level of a game that has a mod's ground. */
export function modLevelOf(game: Game): Level | undefined {
  return levelsOf(game).find(({ farm }) => farm?.map === MOD_MAP);
}

/** Gives a farm the ground of a mod's Level in another game. What stands on the farm stays. */
export function layOnMod(draft: Draft, levelId: number, from: Game, map: Level): void {
  forgetOutOfReach(draft, levelId);
  const old = levelTilexes(draft, getLevel(draft, levelId)).filter(({ ground }) => ground);
  deleteTilexes(
    draft,
    old.map(({ id }) => id),
  );
  draft.levels.put({ ...getLevel(draft, levelId), height: map.height, width: map.width });
  updateFarm(draft, levelId, {
    map: MOD_MAP,
    mod: map.farm?.mod ?? { exits: [], caveMouth: null, unbuildable: [] },
  });

  const unreached = unreachedPaints(from, map);
  const reached = levelTilexes(from, map).filter(
    (each) => each.ground && !unreached.includes(each),
  );
  addTilexes(
    draft,
    layerOf(draft, levelId, 'Ground'),
    reached.map((each) => groundPaint(from, each)),
  );
  keepOutOfReach(
    draft,
    levelId,
    unreached.map((each) => groundPaint(from, each)),
  );
  addUnsavedBuildings(draft, levelId, map);
}

/** Saves before 1.6 leave out the buildings that could not be moved then. */
function addUnsavedBuildings(draft: Draft, levelId: number, map: Level): void {
  const level = getLevel(draft, levelId);
  const kinds = new Set(
    piecesOf(draft, level).map(({ item }) => item.type === 'building' && item.kind),
  );
  if (kinds.has('farmhouse')) return;
  const added = (map.farm?.current ?? []).flatMap(({ item, ...cell }) =>
    item.type === 'building' && !kinds.has(item.kind) ? buildingAt(item.kind, cell) : [],
  );
  addPieces(draft, levelId, added);
  const standing = added.map(({ row, col, item }) => ({ row, col, item }));
  updateFarm(draft, levelId, { current: [...(level.farm?.current ?? []), ...standing] });
}
