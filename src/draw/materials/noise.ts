import { growRect } from '../../grid/rect.ts';
import type { Patch } from './material.ts';

/** Draws numbers from 0 up to 1. */
export type Dice = () => number;

/** Marks that would lie closer than this many pixels are noise, and are left out. */
const MIN_SPACING = 10;

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function seedAt(col: number, row: number, salt: number): number {
  return mix(Math.imul(col, 0x27d4eb2f) ^ mix(row + Math.imul(salt, 0x9e3779b9)));
}

/** A number from 0 up to 1 that belongs to a pair of whole numbers. */
export function hash(col: number, row: number, salt: number): number {
  return seedAt(col, row, salt) / 2 ** 32;
}

/** The draws that belong to a pair of whole numbers. */
export function diceAt(col: number, row: number, salt: number): Dice {
  let state = seedAt(col, row, salt);
  return () => mix((state = (state + 0x9e3779b9) | 0)) / 2 ** 32;
}

/** The draws that belong to a point. */
export function diceNear(x: number, y: number, salt: number): Dice {
  return diceAt(Math.round(x * 61.3), Math.round(y * 61.3), salt);
}

/** Rolling values from 0 to 1, with about one rise or dip in each unit. */
export function noise(x: number, y: number, salt: number): number {
  const col = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - col);
  const top = hash(col, row, salt) * (1 - across) + hash(col + 1, row, salt) * across;
  const bottom = hash(col, row + 1, salt) * (1 - across) + hash(col + 1, row + 1, salt) * across;
  return top + (bottom - top) * ease(y - row);
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

export function roll(dice: Dice, low: number, high: number): number {
  return low + (high - low) * dice();
}

export function pick<T>(dice: Dice, choices: readonly T[]): T {
  return choices[Math.floor(dice() * choices.length)]!;
}

export interface Spread {
  /** The mean distance between places. Each spacing has places of its own. */
  readonly spacing: number;
  /** How far a mark may lie from its place. */
  readonly reach: number;
  /** The share of places that are used. They gather in drifts. All are used unless stated. */
  readonly share?: number;
}

/** Visits places strewn over a patch, which are the same whatever part of it is seen. */
export function scatter(
  patch: Patch,
  { spacing, reach, share = 1 }: Spread,
  visit: (x: number, y: number, dice: Dice) => void,
): void {
  if (spacing * patch.scale < MIN_SPACING) return;
  const salt = Math.round(spacing * 1000);
  const near = growRect(patch.seen, reach);
  for (let row = Math.floor(near.y / spacing); row * spacing < near.y + near.height; row++) {
    for (let col = Math.floor(near.x / spacing); col * spacing < near.x + near.width; col++) {
      const x = (col + hash(col, row, salt)) * spacing;
      const y = (row + hash(col, row, salt + 1)) * spacing;
      if (!patch.isNear(x, y, reach)) continue;
      const dice = diceAt(col, row, salt + 2);
      if (share === 1 || dice() < share * 3 * noise(col / 3.7, row / 3.7, salt) ** 2) {
        visit(x, y, dice);
      }
    }
  }
}

/** Visits each brick of a wall of this size that may show, by its column and row. */
export function courses(
  patch: Patch,
  width: number,
  height: number,
  visit: (col: number, row: number) => void,
): void {
  const { x, y, width: across, height: down } = growRect(patch.seen, 0.1);
  for (let row = Math.floor(y / height); row * height < y + down; row++) {
    // A course may be shifted or stretched by up to one brick.
    for (let col = Math.floor(x / width) - 1; (col - 1) * width < x + across; col++) {
      if (patch.isNear((col + 0.5) * width, (row + 0.5) * height, 1.5 * width)) visit(col, row);
    }
  }
}
