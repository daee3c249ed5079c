import type { Cell } from '../grid/cell.ts';
import { MAX_REACH_SIDE, type FarmItem, type SprinklerModel } from '../model/farm-items.ts';
import { Refusal } from '../model/refusal.ts';

/** The cells that something serves, as steps from where it stands. Its own cell is not one. */
export type Reach = readonly Cell[];

const SPRINKLER_RADIUS = { basic: 0, quality: 1, iridium: 2 } as const;

function reachWhere(radius: number, serves: (row: number, col: number) => boolean): Reach {
  const steps: Cell[] = [];
  for (let row = 0 - radius; row <= radius; row++) {
    for (let col = 0 - radius; col <= radius; col++) {
      if ((row !== 0 || col !== 0) && serves(row, col)) steps.push({ row, col });
    }
  }
  return steps;
}

const square = (radius: number) => reachWhere(radius, () => true);
const diamond = (radius: number) =>
  reachWhere(radius, (row, col) => Math.abs(row) + Math.abs(col) <= radius);
const disc = (radius: number) =>
  reachWhere(radius, (row, col) => row * row + col * col < radius * radius);

const SPRAYS = [diamond(1), square(1), square(2), square(3)];
const SCARECROW = disc(9);
const DELUXE_SCARECROW = disc(17);
const BEE_HOUSE = diamond(5);
/** Centred on the hut's door, which is one step down and right of its corner. */
const JUNIMO_HUT = square(8).map(({ row, col }) => ({ row: row + 1, col: col + 1 }));

export function builtInSprinkler(
  kind: keyof typeof SPRINKLER_RADIUS,
  nozzle = false,
): SprinklerModel {
  return { kind, nozzle, reach: [] };
}

/** Reads a reach as it is typed: rows of `0` and `1`. */
export function customSprinkler(text: string): SprinklerModel {
  const reach = text
    .split(/[\r\n]+/)
    .map((line) => line.replaceAll(/[\s,]/g, ''))
    .filter(Boolean);
  if (reach.some((bits) => !/^[01]+$/.test(bits) || bits.length !== reach[0]!.length)) {
    throw new Refusal('Write rows of 0 and 1, all of one length.');
  }
  if (Math.max(reach.length, reach[0]?.length ?? 0) > MAX_REACH_SIDE) {
    throw new Refusal(`A reach has at most ${MAX_REACH_SIDE} tiles a side.`);
  }
  const model = { kind: 'custom', nozzle: false, reach } as const;
  if (sprinklerReach(model).length > 0) return model;
  throw new Refusal('It has to water at least one tile besides its own, the middle one.');
}

export function sprinklerReach({ kind, nozzle, reach }: SprinklerModel): Reach {
  if (kind !== 'custom') return SPRAYS[SPRINKLER_RADIUS[kind] + Number(nozzle)]!;
  const width = Math.max(0, ...reach.map((bits) => bits.length));
  const top = (reach.length - 1) >> 1;
  const left = (width - 1) >> 1;
  const radius = Math.max(reach.length, width) >> 1;
  return reachWhere(radius, (row, col) => reach[top + row]?.[left + col] === '1');
}

export function scarecrowReach(deluxe: boolean): Reach {
  return deluxe ? DELUXE_SCARECROW : SCARECROW;
}

/** What an item waters, guards, harvests or takes flowers from, counted from its top left. */
export function itemReach(item: FarmItem): Reach {
  if (item.type === 'sprinkler') return sprinklerReach(item);
  if (item.type === 'scarecrow') return scarecrowReach(item.deluxe);
  if (item.type === 'bee-house') return BEE_HOUSE;
  return item.type === 'building' && item.kind === 'junimo-hut' ? JUNIMO_HUT : [];
}

/** The furthest that a reach goes along a row or a column. */
export function reachRadius(reach: Reach): number {
  return Math.max(0, ...reach.map(({ row, col }) => Math.max(Math.abs(row), Math.abs(col))));
}

/** Equal for sprinklers that can stand in for each other. */
export function modelKey({ kind, nozzle, reach }: SprinklerModel): string {
  return kind === 'custom' ? reach.join('/') : `${kind}${nozzle ? '+nozzle' : ''}`;
}

export function modelOf({ kind, nozzle, reach }: SprinklerModel): SprinklerModel {
  return { kind, nozzle, reach };
}
