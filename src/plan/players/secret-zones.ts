import { boxContains } from '../../grid/cell.ts';
import { Groups } from '../groups.ts';
import { NO_ZONE } from '../zones.ts';
import type { BlockZones } from './block-zones.ts';

/** How sure it is that the players start in a part: by its stairs, or not at all. */
const RANK = { entrance: 2, wayOut: 1, none: 0 } as const;

/**
 * For each Level, each block and each zone: 1 if it is reached only through secret doors. The
 * players start at an entrance; failing that at stairs that lead up and out, and failing that in
 * the largest part.
 */
export function secretZones(levels: readonly BlockZones[]): Uint8Array[][] {
  let count = 0;
  const firsts = levels.map(({ blocks }) =>
    blocks.map(({ sizes }) => (count += sizes.length) - sizes.length),
  );
  const open = new Groups(count);
  const sizes = new Int32Array(count);
  const ranks = new Uint8Array(count);
  const secretDoors: [number, number][] = [];
  const landings = new Map<number, number>();

  for (const [depth, level] of levels.entries()) {
    const { blocks, labels } = level;
    const numbers = firsts[depth]!;
    for (let at = 0; at < blocks.length; at++) {
      const block = blocks[at]!;
      const first = numbers[at]!;
      for (let zone = 0; zone < block.sizes.length; zone++)
        sizes[first + zone] = block.sizes[zone]!;
      for (const { zone, farBlock, farCell } of block.exits) {
        open.join(first + zone, numbers[farBlock]! + labels[farCell]!);
      }
      for (const { zone, farBlock, farCell } of block.secretDoors) {
        secretDoors.push([first + zone, numbers[farBlock]! + labels[farCell]!]);
      }
      for (const { row, col, item } of block.stairs) {
        if (!boxContains(block.box, row, col) || level.zoneAt(row, col) === NO_ZONE) continue;
        const zone = first + level.zoneAt(row, col);
        const leadsOut = item.link === null && item.direction === 'up';
        const rank = item.entrance ? RANK.entrance : leadsOut ? RANK.wayOut : RANK.none;
        ranks[zone] = Math.max(ranks[zone]!, rank);
        if (item.link === null) continue;
        open.join(zone, landings.get(item.link) ?? zone);
        landings.set(item.link, zone);
      }
    }
  }

  const secret = unknownParts(open, sizes, ranks, secretDoors);
  return levels.map(({ blocks }, depth) =>
    firsts[depth]!.map((first, at) => secret.subarray(first, first + blocks[at]!.sizes.length)),
  );
}

/** Of the `open` groups that secret doors join into a whole, marks those where no player starts. */
function unknownParts(
  open: Groups,
  sizes: Int32Array,
  ranks: Uint8Array,
  secretDoors: readonly [number, number][],
): Uint8Array {
  const parts: number[] = [];
  for (let zone = 0; zone < sizes.length; zone++) {
    const part = open.find(zone);
    if (part === zone) parts.push(part);
    else {
      sizes[part]! += sizes[zone]!;
      ranks[part] = Math.max(ranks[part]!, ranks[zone]!);
    }
  }
  const whole = new Groups(sizes.length);
  for (const [near, far] of secretDoors) whole.join(open.find(near), open.find(far));

  const starts = new Int32Array(sizes.length).fill(NO_ZONE);
  for (const part of parts) {
    const best = starts[whole.find(part)]!;
    const isBetter =
      best === NO_ZONE || (ranks[part]! - ranks[best]! || sizes[part]! - sizes[best]!) > 0;
    if (isBetter) starts[whole.find(part)] = part;
  }
  const secret = new Uint8Array(sizes.length);
  for (const part of parts) {
    const best = starts[whole.find(part)]!;
    const isKnown = part === best || (ranks[part] !== RANK.none && ranks[part] === ranks[best]);
    secret[part] = Number(!isKnown);
  }
  for (let zone = 0; zone < secret.length; zone++) secret[zone] = secret[open.find(zone)]!;
  return secret;
}
