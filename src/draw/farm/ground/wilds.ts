// Ground that no one can walk on is drawn as wooded heights, with a cliff along their south side.
import { growBox } from '../../../grid/cell.ts';
import { boxRegion, regionCells } from '../../../grid/region.ts';
import { faded } from '../../../model/color.ts';
import type { Season } from '../../../model/farm-items.ts';
import { mottle, SHADE } from '../../materials/marks.ts';
import type { Patch } from '../../materials/material.ts';
import { diceAt, noise, pick, roll } from '../../materials/noise.ts';
import { alongBorder } from '../../materials/rims.ts';
import { Path } from '../../path.ts';
import type { Scene } from '../../scene.ts';
import { tileRect } from '../art.ts';
import { arch, box } from '../icon-shapes.ts';
import { rockArt } from '../pictures/debris.ts';
import { art, DARK_WOOD, darker, flat, lighter, SOOT, solid, WOOD } from '../pictures/parts.ts';
import { bushArt, grownTree, type Species } from '../pictures/trees.ts';
import { PALETTES, seasonOf } from '../seasons.ts';
import { paintSprite, spriteOf } from '../sprites.ts';
import { isAnyNear, patchWhere, type CellTest, type Land } from './land.ts';

/** In tiles. */
const CLIFF_HEIGHT = 1.05;
const TREE_SIZE = 1.2;
/** Over the woods, so that the farm's own trees stand out from them. */
const DUSK = { spring: '#12382c38', summer: '#0c30283c', fall: '#38200f38', winter: '#3c557a28' };

const CAVE_MOUTH = art(
  solid(arch(-3, -10, 30, 34), '#8f8a88'),
  flat(arch(1, -6, 22, 30), SOOT),
  solid(box(0, -1, 3, 25) + box(21, -1, 3, 25), DARK_WOOD),
  solid(box(-2, -3, 28, 4), WOOD),
);

const shifted = (path: Path, right: number, down: number) =>
  path.transformed([1, 0, 0, 1, right, down]);

function paintCliffs(patch: Patch, season: Season): void {
  const { surface, shape, rim, color } = patch;
  const { cliff } = PALETTES[season];
  surface.fill(shifted(shape, 0.14, 0.2), faded(SHADE, 0.2));
  surface.fill(shape, cliff);
  surface.clip(shape, () => {
    surface.stroke(rim, { color: faded(darker(cliff, 0.5), 0.45), width: 0.5 });
    const [clefts, ledges] = [new Path(), new Path()];
    alongBorder(patch, 0.34, (inward, dice) => {
      const { x, y } = inward(0);
      const [low, lean] = [y - roll(dice, 0, 0.45), roll(dice, -0.08, 0.08)];
      clefts.line(x, low, x + lean, low - roll(dice, 0.25, 0.6));
      const high = y - roll(dice, 0.3, 0.8);
      ledges.line(x + 0.08, high, x + roll(dice, 0.16, 0.32), high + lean / 2);
    });
    surface.stroke(ledges, { color: lighter(cliff, 0.22), width: 0.13 });
    surface.stroke(clefts, { color: darker(cliff, 0.35), width: 0.055 });
    surface.fill(shifted(shape, 0, 0.14 - CLIFF_HEIGHT), faded(SHADE, 0.3));
    const top = shifted(shape, 0, -CLIFF_HEIGHT);
    surface.fill(top, color);
    surface.clip(top, () => mottle(patch, lighter(color), darker(color), 0.25));
  });
  surface.stroke(rim, { color: faded(darker(color, 0.7), 0.7), width: 0.05 });
}

function speciesAt(map: string | null | undefined, row: number, col: number): readonly Species[] {
  if (map === 'ginger-island') return ['island-palm', 'mahogany-tree', 'mahogany-tree'];
  if (noise(col / 7, row / 7, 21) > 0.5) return ['pine-tree'];
  return map === 'beach'
    ? ['desert-palm', 'oak-tree']
    : ['oak-tree', 'oak-tree', 'maple-tree', 'pine-tree'];
}

/** A tree stands only where its whole crown is over the heights. Bushes and rocks fill the rest. */
function paintWoods(scene: Scene, land: Land, isHigh: CellTest, season: Season): void {
  const { grid, level } = scene.plan;
  const isOpen: CellTest = (row, col) => !isHigh(row, col);
  for (const cell of regionCells(boxRegion(growBox(land.box, 2)))) {
    const { row, col } = cell;
    if (isOpen(row, col) || isOpen(row + 1, col)) continue;
    const dice = diceAt(col, row, 22);
    const seed = Math.floor(dice() * 3);
    const tile = tileRect(grid, cell);
    const place = (size: number, stray: number) => ({
      x: tile.x + (1 - size) / 2 + roll(dice, -stray, stray),
      y: tile.y + (1 - size - roll(dice, 0.1, 0.4)) * tile.height,
      width: size,
      height: size * tile.height,
    });
    if (!isAnyNear(isOpen, row - 1, col, 1)) {
      if ((row + col) % 2 !== 0 || dice() < 0.12) continue;
      const species = pick(dice, speciesAt(level.farm?.map, row, col));
      const tree = spriteOf(`${species} ${season} ${seed}`, () => grownTree(species, season, seed));
      paintSprite(scene, tree, place(TREE_SIZE * roll(dice, 0.85, 1.05), 0.25));
    } else if (dice() < 0.55) {
      const bush = spriteOf(`bush ${season} ${seed}`, () => bushArt(season, seed));
      paintSprite(scene, bush, place(roll(dice, 0.8, 1.15), 0.08));
    } else if (dice() < 0.15) {
      const rock = spriteOf(`rock ${season} ${seed}`, () => rockArt('#a09c9c', season, seed));
      paintSprite(scene, rock, place(0.7, 0.1));
    }
  }
}

export function paintWilds(scene: Scene, land: Land): void {
  const season = seasonOf(scene.plan.level);
  const isHigh = land.is('blocked', 'cave');
  const patch = patchWhere(scene, growBox(land.box, 1), isHigh, 'jagged', PALETTES[season].wilds);
  if (!patch) return;
  paintCliffs(patch, season);
  paintWoods(scene, land, isHigh, season);
  scene.surface.fill(patch.shape, DUSK[season]);
  for (const cell of regionCells(boxRegion(land.box))) {
    const { row, col } = cell;
    if (land.at(row, col) !== 'cave' || land.at(row + 1, col) === 'cave') continue;
    paintSprite(
      scene,
      spriteOf('cave', () => CAVE_MOUTH),
      tileRect(scene.plan.grid, cell),
    );
  }
}
