import { boxesOverlap } from '../grid/cell.ts';
import {
  cellRegion,
  clipRegion,
  isEmptyRegion,
  regionsOverlap,
  type Region,
} from '../grid/region.ts';
import { edit, type Draft } from '../model/draft.ts';
import { updateLevel } from '../model/edits/levels.ts';
import { addCells, paintCells, paintOf, removeCells } from '../model/edits/paint.ts';
import { addRoom, reorderRoom } from '../model/edits/rooms.ts';
import { addTilexes, deleteTilexes, type NewTilex } from '../model/edits/tilexes.ts';
import {
  BLANK_FARM,
  catalogueId,
  isSpread,
  type Farm,
  type FarmItem,
  type Ground,
  type SprinklerModel,
} from '../model/farm-items.ts';
import {
  getLevel,
  getRoom,
  getTilex,
  levelBox,
  levelTilexes,
  roomsOf,
  tilexRegion,
} from '../model/lookup.ts';
import type { Game, Level } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { isFlat, isGate, piecesOf, standingOn, type Piece } from './pieces.ts';
import { modelKey, modelOf } from './reach.ts';
import { isUnrecorded, sceneryOn } from './today.ts';

export type NewPiece = NewTilex & { readonly item: FarmItem };

/** The areas that a farm keeps its things in, back to front. Each is made when first needed. */
const LAYERS = ['Ground', 'Crops and paths', 'Nature', 'Buildings', 'Equipment'] as const;
type Layer = (typeof LAYERS)[number];

const LAYER_BY_TYPE: Record<FarmItem['type'], Layer> = {
  plot: 'Crops and paths',
  path: 'Crops and paths',
  grass: 'Nature',
  debris: 'Nature',
  tree: 'Nature',
  building: 'Buildings',
  fence: 'Buildings',
  object: 'Buildings',
  'bee-house': 'Equipment',
  scarecrow: 'Equipment',
  sprinkler: 'Equipment',
};

export const HOED_SOIL: FarmItem = { type: 'plot', crop: '', growing: false, trellis: false };

export function farmOf(level: Level): Farm {
  return level.farm ?? BLANK_FARM;
}

export function updateFarm(draft: Draft, levelId: number, fields: Partial<Farm>): void {
  updateLevel(draft, levelId, { farm: { ...farmOf(getLevel(draft, levelId)), ...fields } });
}

/** Sets how many sprinklers of one model are owned. */
export function setOwned(draft: Draft, levelId: number, model: SprinklerModel, count: number) {
  const { inventory } = farmOf(getLevel(draft, levelId));
  const at = inventory.findIndex((entry) => modelKey(entry) === modelKey(model));
  const entry = { ...modelOf(model), count };
  updateFarm(draft, levelId, {
    inventory: at < 0 ? [...inventory, entry] : inventory.with(at, entry),
  });
}

/** Takes the plan for what stands in the game, so that later changes are counted from here. */
export function markAsBuilt(draft: Draft, levelId: number): void {
  const level = getLevel(draft, levelId);
  const record = { current: standingOn(draft, level), scenery: sceneryOn(draft, level) };
  updateFarm(draft, levelId, { ...record, ...(level.farm?.ticked && { ticked: [] }) });
}

/** A farm from format 1 has no record of its scenery. The first edit of it writes one. */
export function recordScenery(game: Game, before: Game): Game {
  const unrecorded = game.levelOrder.filter((id) => {
    const old = before.levels.records[id]?.farm;
    return old && isUnrecorded(old) && getLevel(game, id).farm?.scenery === null;
  });
  if (unrecorded.length === 0) return game;
  return edit(game, (draft) => {
    for (const id of unrecorded) {
      const [was, now] = [getLevel(before, id), getLevel(game, id)];
      // Resizing a Level shifts all that is on it, and changes nothing else.
      const isResized = was.height !== now.height || was.width !== now.width;
      updateFarm(draft, id, { scenery: isResized ? sceneryOn(game, now) : sceneryOn(before, was) });
    }
  });
}

export function layerOf(draft: Draft, levelId: number, name: Layer): number {
  const rooms = roomsOf(draft, getLevel(draft, levelId));
  const found = rooms.find((room) => room.kind === 'area' && room.name === name);
  if (found?.locked) throw new Refusal(`"${name}" is locked. Unlock it to change it.`);
  if (found) return found.id;
  const { id } = addRoom(draft, levelId, { kind: 'area', name });
  const inFront = new Set<string>(LAYERS.slice(LAYERS.indexOf(name) + 1));
  const position = rooms.findIndex((room) => inFront.has(room.name));
  if (position >= 0) reorderRoom(draft, id, position);
  return id;
}

export function addPieces(draft: Draft, levelId: number, pieces: readonly NewPiece[]): void {
  for (const { row = 0, col = 0, region } of pieces.filter(isGate))
    removeFenceUnder(draft, levelId, region ?? cellRegion({ row, col }));
  for (const layer of LAYERS) {
    const own = pieces.filter(({ item }) => LAYER_BY_TYPE[item.type] === layer);
    if (own.length > 0) addTilexes(draft, layerOf(draft, levelId, layer), own);
  }
}

function unlockedPieces(draft: Draft, levelId: number): Piece[] {
  return piecesOf(draft, getLevel(draft, levelId)).filter(
    (piece) => !getRoom(draft, piece.room).locked,
  );
}

/** Takes the chosen things off some cells: single things whole, and spread ones tile by tile. */
export function removePieces(
  draft: Draft,
  levelId: number,
  cells: Region,
  isChosen: (piece: Piece) => boolean,
): void {
  const touched = unlockedPieces(draft, levelId).filter(
    (piece) =>
      boxesOverlap(piece, cells) &&
      isChosen(piece) &&
      regionsOverlap(tilexRegion(draft, piece), cells),
  );
  for (const piece of touched.filter(({ item }) => isSpread(item)))
    removeCells(draft, piece, cells);
  const whole = touched.filter(({ item }) => !isSpread(item)).map(({ id }) => id);
  if (whole.length > 0) deleteTilexes(draft, whole);
}

/** A gate takes the place of the fence where it is put. */
export function removeFenceUnder(draft: Draft, levelId: number, gate: Region): void {
  removePieces(draft, levelId, gate, (piece) => piece.item.type === 'fence' && !isGate(piece));
}

function sameSpread(a: FarmItem, b: FarmItem): boolean {
  if (a.type !== 'plot' || b.type !== 'plot') return catalogueId(a) === catalogueId(b);
  return a.crop === b.crop && a.growing === b.growing && a.trellis === b.trellis;
}

/** Paints a fence, path or plot, in place of others of its sort and as one Tilex with its like. */
export function spreadPiece(draft: Draft, levelId: number, item: FarmItem, region: Region): void {
  const cells = clipRegion(region, levelBox(getLevel(draft, levelId)));
  if (isEmptyRegion(cells)) return;
  const rivals = (other: FarmItem) => (isFlat(item) ? isFlat(other) : other.type === item.type);
  const like = unlockedPieces(draft, levelId).find((old) => sameSpread(old.item, item));
  removePieces(draft, levelId, cells, (old) => rivals(old.item) && old.id !== like?.id);
  if (like) addCells(draft, getTilex(draft, like.id), cells);
  else addPieces(draft, levelId, [{ item, region: cells }]);
}

/** Turns every growing crop into hoed soil, which a sprinkler may stand on. */
export function harvestCrops(draft: Draft, levelId: number): void {
  const fields = unlockedPieces(draft, levelId)
    .filter(({ item }) => item.type === 'plot' && item.growing)
    .map((piece) => tilexRegion(draft, piece));
  for (const field of fields) spreadPiece(draft, levelId, HOED_SOIL, field);
}

/** Paints ground where the Level already keeps its ground. */
export function paintGround(draft: Draft, levelId: number, ground: Ground, cells: Region): void {
  const old = levelTilexes(draft, getLevel(draft, levelId)).findLast((tilex) => tilex.ground);
  const usable = old && !getRoom(draft, old.room).locked;
  const room = usable ? old.room : layerOf(draft, levelId, 'Ground');
  paintCells(draft, room, cells, paintOf({ ground }));
}
