import {
  boxRegion,
  cellRegion,
  isEmptyRegion,
  regionWhere,
  subtract,
  uniteAll,
} from '../../grid/region.ts';
import { BLANK_GAME } from '../../model/blanks.ts';
import { edit, type Draft } from '../../model/draft.ts';
import { addBareLevel } from '../../model/edits/levels.ts';
import { deleteRooms } from '../../model/edits/rooms.ts';
import { addTilex } from '../../model/edits/tilexes.ts';
import { BLANK_FARM, GROUND_SIGNS, GROUNDS, type Ground } from '../../model/farm-items.ts';
import { checkLevelSize } from '../../model/limits.ts';
import { getLevel, levelBox } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import type { Color } from '../../model/values.ts';
import { buildingAt, type BuildingKind } from '../buildings.ts';
import { addPieces, layerOf, markAsBuilt, type NewPiece } from '../edits.ts';
import grounds from './grounds.json' with { type: 'json' };
import { isHomeFarm, MAP_TITLES, type MapName } from './names.ts';

/** A faint grid, since the ground already has colours and marks. */
export const FARM_LOOK = { look: 'plain', penColor: '#00000018' } as const;

/** In place of the grass and the forest that these grounds are out of doors. */
const INDOOR_COLORS: Partial<Record<Ground, Color>> = { firm: '#d5d8cc', blocked: '#5f7470' };

type Sites = readonly (readonly [kind: BuildingKind, col: number, row: number])[];

const FARMHOUSE_AND_BIN: Sites = [
  ['farmhouse', 59, 12],
  ['shipping-bin', 71, 14],
];
const USUAL_SITES: Sites = [...FARMHOUSE_AND_BIN, ['greenhouse', 25, 10], ['pet-bowl', 53, 7]];
const OTHER_SITES: Partial<Record<MapName, Sites>> = {
  fourcorners: [...FARMHOUSE_AND_BIN, ['greenhouse', 36, 29], ['pet-bowl', 49, 40]],
  beach: [...FARMHOUSE_AND_BIN, ['greenhouse', 14, 14], ['pet-bowl', 78, 21]],
  meadowlands: [
    ['farmhouse', 76, 16],
    ['shipping-bin', 88, 18],
    ['greenhouse', 37, 19],
    ['pet-bowl', 91, 14],
    ['coop', 54, 9],
  ],
};

export function startingBuildings(map: MapName) {
  const sites = isHomeFarm(map) ? (OTHER_SITES[map] ?? USUAL_SITES) : [];
  return sites.map(([kind, col, row]) => buildingAt(kind, { row, col }));
}

/** The pen that Meadowlands starts with. */
function meadowlandsFence(): NewPiece[] {
  const gate = { row: 13, col: 62 };
  const sides = [
    { row: 20, col: 47, height: 1, width: 16 },
    { row: 16, col: 47, height: 4, width: 1 },
    { row: 7, col: 62, height: 13, width: 1 },
  ];
  const region = subtract(uniteAll(sides.map(boxRegion)), cellRegion(gate));
  return [
    { item: { type: 'fence', kind: 'wood' }, region },
    { item: { type: 'fence', kind: 'gate' }, ...gate },
  ];
}

function startingPieces(map: MapName): NewPiece[] {
  return [...startingBuildings(map), ...(map === 'meadowlands' ? meadowlandsFence() : [])];
}

/** Paints a Level's ground from rows of signs. What lies beyond them is blocked. */
export function layGround(
  draft: Draft,
  levelId: number,
  rows: readonly string[],
  colors: Partial<Record<Ground, Color>> = {},
): void {
  const room = layerOf(draft, levelId, 'Ground');
  const box = levelBox(getLevel(draft, levelId));
  const signAt = (row: number, col: number) => rows[row]?.[col] ?? GROUND_SIGNS.blocked;
  for (const ground of GROUNDS) {
    const region = regionWhere(box, (row, col) => signAt(row, col) === GROUND_SIGNS[ground]);
    const color = colors[ground] ?? null;
    if (!isEmptyRegion(region)) addTilex(draft, room, { ground, color, region });
  }
}

/** Adds a Level with one of the game's maps and what stands on it, and returns its number. */
export function addMapLevel(
  draft: Draft,
  map: MapName,
  pieces: readonly NewPiece[] = startingPieces(map),
  name: string = MAP_TITLES[map],
): number {
  const rows = grounds[map];
  const level = addBareLevel(draft, {
    name,
    height: rows.length,
    width: rows[0]!.length,
    ...FARM_LOOK,
    farm: { ...BLANK_FARM, map, crows: isHomeFarm(map) },
  });
  layGround(draft, level.id, rows, map === 'greenhouse' ? INDOOR_COLORS : {});
  addPieces(draft, level.id, pieces);
  markAsBuilt(draft, level.id);
  return level.id;
}

/** Empties a Level, and makes it bare soil of the given size. */
export function makeOpenGround(draft: Draft, levelId: number, height: number, width: number): void {
  checkLevelSize(height, width);
  deleteRooms(draft, getLevel(draft, levelId).rooms);
  const level = { ...getLevel(draft, levelId), height, width };
  draft.levels.put({ ...level, ...FARM_LOOK, farm: BLANK_FARM });
  const soil = { ground: 'soil', region: boxRegion(levelBox(level)) } as const;
  addTilex(draft, layerOf(draft, levelId, 'Ground'), soil);
}

/** Adds a Level of bare soil, and returns its number. */
export function addOpenGround(draft: Draft, name: string, height: number, width: number): number {
  const { id } = addBareLevel(draft, { name });
  makeOpenGround(draft, id, height, width);
  return id;
}

export function createFarmGame(map: MapName): Game {
  return edit({ ...BLANK_GAME, name: MAP_TITLES[map] }, (draft) => addMapLevel(draft, map));
}
