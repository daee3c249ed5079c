import { growBox, intersectBoxes, type Box, type Cell } from '../../grid/cell.ts';
import { shapeOf } from '../../grid/grid.ts';
import { forEachRun } from '../../grid/region.ts';
import { colorChannels } from '../../model/color.ts';
import { wallMaterialOf } from '../../model/look-settings.ts';
import { getRoom, levelBox, mainTilex, tilexRegion } from '../../model/lookup.ts';
import type { Room, Tilex } from '../../model/records.ts';
import { usesSlot } from '../../model/terrain/labels.ts';
import { slotSteps } from '../../model/terrain/neighbours.ts';
import { ROCK, type FloorPlan } from '../../plan/floor-plan.ts';
import { layersOf } from '../passes/layers.ts';
import { SKIN_REACH } from '../scene.ts';
import { coverPart, NO_COVER, rankOf } from './covers.ts';
import type { Part, Skin } from './skin.ts';

const SOLID = -2;

/** Sides come before corners, so a wall belongs to the room that it faces. South comes first. */
const NEAREST_FIRST = [4, 2, 6, 0, 3, 5, 1, 7];
const nearestSteps = new WeakMap<readonly Cell[], readonly Cell[]>();

/** The part for a Room's floor, wall or thin wall, by what the Room is built of. */
export function builtPart(skin: Skin, name: string, room: Room | null): Part | undefined {
  const material = room ? wallMaterialOf(room) : 'stone';
  const use = material === 'stone' ? room?.kind : material;
  return skin.find(`${name}:${use}`, name);
}

/** Whether the skin has tiles for a floor or a paint. A picture is always drawn as it is. */
export function isSkinned({ game, level }: FloorPlan, skin: Skin, tilex: Tilex): boolean {
  if (tilex.picture !== null) return false;
  if (tilex.material || tilex.ground) return coverPart(skin, level, rankOf(tilex)) !== undefined;
  const room = getRoom(game, tilex.room);
  return mainTilex(game, room) === tilex && builtPart(skin, 'floor', room) !== undefined;
}

/**
 * What the cells in and round a box are to a skin. A cell is solid unless it has a floor, a cover
 * or a colour: so a house on a lawn gets thin walls, and a dungeon gets thick ones.
 */
export class Ground {
  readonly plan: FloorPlan;
  readonly skin: Skin;
  /** The ranks of the covers that show. */
  readonly covers = new Set<number>();
  readonly box: Box;
  /** SOLID, NO_COVER, or the rank of the front cover. */
  readonly #cells: Int8Array;

  constructor(plan: FloorPlan, skin: Skin, area: Box) {
    this.plan = plan;
    this.skin = skin;
    this.box = intersectBoxes(growBox(area, SKIN_REACH), levelBox(plan.level));
    this.#cells = new Int8Array(this.box.height * this.box.width).fill(SOLID);
    const paints = plan.tilexesIn(this.box, ({ item }) => !item);
    const inOrder = layersOf(plan.game, paints).flatMap((it) =>
      it.toSorted((a, b) => rankOf(a) - rankOf(b)),
    );
    for (const tilex of inOrder)
      this.#lay(tilex, isSkinned(plan, skin, tilex) ? rankOf(tilex) : NO_COVER);
  }

  #lay(tilex: Tilex, value: number): void {
    const { game } = this.plan;
    const isFloor = mainTilex(game, getRoom(game, tilex.room)) === tilex;
    const isOpaque = tilex.color !== null && colorChannels(tilex.color)[3] === 255;
    if (!isFloor && !isOpaque && !tilex.material && !tilex.ground) return;
    if (value !== NO_COVER) this.covers.add(value);
    const fill = (row: number, start: number, end: number) =>
      this.#cells.fill(value, this.#index(row, start), this.#index(row, end));
    forEachRun(tilexRegion(game, tilex), fill, this.box);
  }

  #index(row: number, col: number): number {
    return (row - this.box.row) * this.box.width + col - this.box.col;
  }

  /** The rank of a cell's cover, or less than 0. Past the Level's border it runs on. */
  coverAt(row: number, col: number): number {
    const { row: top, col: left, height, width } = this.box;
    const within = (at: number, first: number, length: number) =>
      Math.max(first, Math.min(first + length - 1, at));
    return this.#cells[this.#index(within(row, top, height), within(col, left, width))] ?? SOLID;
  }

  isSolid(row: number, col: number): boolean {
    return !this.plan.contains(row, col) || this.coverAt(row, col) === SOLID;
  }

  /** The steps to the cells that touch a cell, the nearest first. */
  stepsRound(row: number, col: number): readonly Cell[] {
    const steps = slotSteps(this.plan.grid, row, col);
    if (!nearestSteps.has(steps)) {
      const shape = shapeOf(this.plan.grid);
      const slots = NEAREST_FIRST.filter((slot) => shape === 'square' || usesSlot(shape, slot));
      nearestSteps.set(
        steps,
        slots.map((slot) => steps[slot]!),
      );
    }
    return nearestSteps.get(steps)!;
  }

  /** The Room whose floor a cell is or, for a solid cell, touches. */
  roomNear(row: number, col: number): Room | null {
    const { plan } = this;
    const own = plan.roomAt({ row, col });
    if (own || !this.isSolid(row, col)) return own;
    const step = this.stepsRound(row, col).find(
      (it) => plan.ownerAt(row + it.row, col + it.col) !== ROCK,
    );
    return step ? plan.roomAt({ row: row + step.row, col: col + step.col }) : null;
  }

  /** The part that draws a cell as a thick wall, if one does. */
  wallAt(row: number, col: number): Part | undefined {
    const room = this.isSolid(row, col) && this.roomNear(row, col);
    return room ? builtPart(this.skin, 'wall', room) : undefined;
  }

  /** Whether a side of a cell has a wall that no thick wall shows. */
  isThinWall(row: number, col: number, side: number): boolean {
    if (this.plan.edgeAt(row, col, side) !== 'wall') return false;
    const isThick = (down: number, across: number) =>
      this.plan.contains(down, across) && this.wallAt(down, across) !== undefined;
    const step = this.plan.grid.steps(row, col)[side]!;
    return !isThick(row, col) && !isThick(row + step.row, col + step.col);
  }
}
