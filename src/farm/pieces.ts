import type { Cell } from '../grid/cell.ts';
import { regionCells } from '../grid/region.ts';
import { farmItemLabel, isFarmItem, isSpread, type FarmItem } from '../model/farm-items.ts';
import { levelTilexes, tilexRegion, type Tables } from '../model/lookup.ts';
import type { Level, Tilex } from '../model/records.ts';

/** A Tilex that is a farm item. */
export type Piece = Tilex & { readonly item: FarmItem };

/** One thing in one place: a building by its corner, or a single tile of a fence. */
export interface Standing extends Cell {
  readonly item: FarmItem;
  /** Of its Tilex, which is all that tells one modded thing from another. */
  readonly name?: string;
}

export function isPiece(tilex: Tilex): tilex is Piece {
  return isFarmItem(tilex.item);
}

/** Hidden ones too: hiding a layer does not take it off the farm. */
export function piecesOf(game: Tables, level: Level): Piece[] {
  return levelTilexes(game, level).filter(isPiece);
}

export function pieceLabel({ name, item }: Standing): string {
  return name || farmItemLabel(item);
}

/** Whether it lies flat, so that things can stand on it. */
export function isFlat({ type }: FarmItem): boolean {
  return type === 'path' || type === 'plot' || type === 'grass';
}

export function isNature({ type }: FarmItem): boolean {
  return type === 'grass' || type === 'debris' || type === 'tree';
}

const EQUIPMENT = new Set(['sprinkler', 'scarecrow', 'bee-house']);

/** Whether it takes one tile and works on those round it. */
export function isEquipment({ item }: Standing): boolean {
  return EQUIPMENT.has(item.type);
}

const CRAFTED = new Set([...EQUIPMENT, 'fence', 'building']);

/** Whether a farm records it in `current`, and not in `scenery`. */
export function isCrafted({ type }: FarmItem): boolean {
  return CRAFTED.has(type);
}

export function isFarmhouse({ item }: Standing): boolean {
  return item.type === 'building' && item.kind === 'farmhouse';
}

export function isGreenhouse({ item }: Standing): boolean {
  return item.type === 'building' && item.kind === 'greenhouse';
}

export function isGate({ item }: Pick<Standing, 'item'>): boolean {
  return item.type === 'fence' && item.kind === 'gate';
}

/** The equipment, fences and buildings, with a fence tile by tile. */
export function standingOn(game: Tables, level: Level): Standing[] {
  return piecesOf(game, level)
    .filter(({ item }) => isCrafted(item))
    .flatMap((piece) => {
      const cells = isSpread(piece.item) ? regionCells(tilexRegion(game, piece)) : [piece];
      return cells.map(({ row, col }) => ({ row, col, item: piece.item }));
    });
}
