import { boxRegion, regionCells } from '../../../grid/region.ts';
import { faded, mixed } from '../../../model/color.ts';
import type { MaterialName } from '../../../model/materials.ts';
import type { Color } from '../../../model/values.ts';
import { mottle, specks } from '../../materials/marks.ts';
import { MATERIAL_ART, paintPatch } from '../../materials/materials.ts';
import { bands } from '../../materials/rims.ts';
import type { Scene } from '../../scene.ts';
import { tileRect, type Art } from '../art.ts';
import { box, steps } from '../icon-shapes.ts';
import {
  art,
  DARK_WOOD,
  darker,
  flat,
  lighter,
  shadow,
  solid,
  transposed,
} from '../pictures/parts.ts';
import { PALETTES, seasonOf } from '../seasons.ts';
import { paintSprite, spriteOf } from '../sprites.ts';
import { isAnyNear, patchWhere, type CellTest, type Land } from './land.ts';

const PAVING = '#c9c0b0';
const DECK = '#c8935a';

function lay(scene: Scene, land: Land, has: CellTest, material: MaterialName, color: Color): void {
  const patch = patchWhere(scene, land.box, has, MATERIAL_ART[material].edge, color);
  if (patch) paintPatch(material, patch);
}

/** Soil is quieter than the dirt of other maps, as the whole plan has to be read against it. */
function paintSoil(scene: Scene, land: Land, color: Color): void {
  const patch = patchWhere(scene, land.box, (row, col) => !!land.groundAt(row, col), 'wavy', color);
  if (!patch) return;
  const [light, dark] = [lighter(color, 0.5), mixed(color, '#7a4a2c', 0.5)];
  scene.surface.fill(patch.shape, color);
  scene.surface.clip(patch.shape, () => {
    mottle(patch, light, dark, 0.11);
    specks(patch, [faded(dark, 0.45), faded(light, 0.7)], {
      spacing: 0.62,
      share: 0.4,
      size: 0.035,
    });
  });
}

/** Each ground lies on those before it, so that no gap opens between their soft edges. */
export function paintFields(scene: Scene, land: Land): void {
  const season = seasonOf(scene.plan.level);
  const { soil, sand, lawn } = PALETTES[season];
  paintSoil(scene, land, soil);
  const isSandy = land.is('sand', 'firm-sand', 'strand');
  const isWater = land.is('water');
  const isBeach: CellTest = (row, col) =>
    isSandy(row, col) || (isWater(row, col) && isAnyNear(isSandy, row, col, 1));
  lay(scene, land, isBeach, 'sand', sand);
  lay(scene, land, land.is('firm-sand', 'strand'), 'sand', lighter(sand, 0.5));
  lay(scene, land, land.is('strand'), 'sand', mixed(sand, '#a8906c', 0.3));
  const isLawn = land.is('firm', 'blocked', 'cave', 'paving');
  lay(scene, land, isLawn, season === 'winter' ? 'snow' : 'grass', lawn);
  lay(scene, land, land.is('paving'), 'cobbles', PAVING);
}

export function paintWaters(scene: Scene, land: Land): void {
  const { water, cliff } = PALETTES[seasonOf(scene.plan.level)];
  const isWet = land.is('water', 'bridge');
  const shore = patchWhere(scene, land.box, isWet, 'wavy', water);
  if (!shore) return;
  const isDry: CellTest = (row, col) => !isWet(row, col);
  const isDeep: CellTest = (row, col) => isWet(row, col) && !isAnyNear(isDry, row, col, 1);
  bands(shore, faded(cliff, 0.55), [0.14]);
  paintPatch('shallow-water', shore, () =>
    lay(scene, land, isDeep, 'deep-water', mixed(water, '#2468a8', 0.3)),
  );
  paintBridges(scene, land);
}

/** One tile of a bridge that runs up and down, with rails where it has water at its side. */
function deckArt(hasLeftRail: boolean, hasRightRail: boolean): Art {
  const rail = (x: number) =>
    art(flat(box(x, -1, 3, 26), DARK_WOOD), solid(box(x - 0.5, 9, 4, 5, 1), DECK));
  return art(
    hasRightRail && shadow(box(24, 0, 4, 24)),
    flat(box(-0.5, -2, 25, 28), darker(DECK, 0.4)),
    steps(0, 4, 1).map((at) =>
      flat(box(-0.5, at * 6 + 0.4, 25, 5.2), at % 2 ? DECK : lighter(DECK, 0.12)),
    ),
    hasLeftRail && rail(-1),
    hasRightRail && rail(22),
  );
}

function paintBridges(scene: Scene, land: Land): void {
  const isWater = land.is('water');
  for (const cell of regionCells(boxRegion(land.box))) {
    const { row, col } = cell;
    if (land.at(row, col) !== 'bridge') continue;
    const isAcross =
      (isWater(row - 1, col) || isWater(row + 1, col)) &&
      !isWater(row, col - 1) &&
      !isWater(row, col + 1);
    const [first, second] = isAcross
      ? [isWater(row - 1, col), isWater(row + 1, col)]
      : [isWater(row, col - 1), isWater(row, col + 1)];
    const sprite = spriteOf(`bridge ${first} ${second} ${isAcross}`, () => {
      const deck = deckArt(first, second);
      return isAcross ? transposed(deck) : deck;
    });
    paintSprite(scene, sprite, tileRect(scene.plan.grid, cell));
  }
}
