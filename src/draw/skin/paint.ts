import { growBox } from '../../grid/cell.ts';
import { edgeEnds } from '../../grid/edge.ts';
import { cellsUnder } from '../../grid/grid.ts';
import { isSideways } from '../../model/item-frame.ts';
import { getRoom } from '../../model/lookup.ts';
import { tileRect } from '../../model/pictures.ts';
import type { Tilex } from '../../model/records.ts';
import { placement } from '../matrix.ts';
import { paintMark } from '../passes/doors.ts';
import { BACKGROUND, GridLines, paintGuides } from '../passes/grid-lines.ts';
import { inRoom, LAYERS } from '../passes/layers.ts';
import type { Contents } from '../passes/pass.ts';
import { Path } from '../path.ts';
import { DETAIL, type Scene } from '../scene.ts';
import { levelRect } from '../sheet.ts';
import { edgesIn, leftOver } from './contents.ts';
import { itemSprites, markSprites, thinWallSprites, type Sprite } from './figures.ts';
import { Ground } from './ground.ts';
import { lowerLayers, thinWallLayers, upperLayers } from './layers.ts';
import { runLayers, runPart } from './runs.ts';
import { skinOf, type Skin } from './skin.ts';
import type { TileLayer } from './spread.ts';

/** Its sides are moved to whole pixels, or the ground would show between two tiles. */
export function paintSprite({ surface, scale }: Pick<Scene, 'surface' | 'scale'>, sprite: Sprite) {
  const { picture, tile, centre, turn } = sprite;
  const snapped = (middle: number, length: number) => {
    const from = Math.round((middle - length / 2) * scale + 1e-6) / scale;
    const to = Math.round((middle + length / 2) * scale + 1e-6) / scale;
    return { middle: (from + to) / 2, length: to - from };
  };
  const isAside = isSideways(turn);
  const across = snapped(centre.x, isAside ? sprite.height : sprite.width);
  const down = snapped(centre.y, isAside ? sprite.width : sprite.height);
  if (across.length === 0 || down.length === 0) return;
  const [width, height] = isAside ? [down.length, across.length] : [across.length, down.length];
  const matrix = placement({ x: across.middle, y: down.middle }, width, height, sprite);
  surface.picture(picture, tileRect(picture, tile), matrix, null);
}

function paintTiles(scene: Scene, { tiling }: Skin, layers: readonly TileLayer[]): void {
  const { grid } = tiling;
  const cells = cellsUnder(scene.plan.grid, scene.seen);
  for (const layer of layers) {
    const shift = layer.shift ?? { x: 0, y: 0 };
    layer.forEach(cells, (place, { picture, tile, flipX, flipY, turn }) => {
      const { x, y } = grid.centre(place);
      const centre = { x: x + shift.x, y: y + shift.y };
      const width = isSideways(turn) ? grid.cellHeight : grid.cellWidth;
      const height = isSideways(turn) ? grid.cellWidth : grid.cellHeight;
      paintSprite(scene, { picture, tile, flipX, flipY, turn, centre, width, height });
    });
  }
}

function paintEdges(scene: Scene, ground: Ground): void {
  const { surface, plan, look, seen } = scene;
  const { grid } = ground.skin.tiling;
  const { marks, walls } = edgesIn(ground, growBox(cellsUnder(plan.grid, seen), 1));
  const lines = new Path();
  for (const edge of walls) {
    const sprites = thinWallSprites(ground, edge);
    if (sprites) sprites.forEach((sprite) => paintSprite(scene, sprite));
    else lines.polyline(edgeEnds(grid, edge));
  }
  surface.stroke(lines, { color: look.band, width: look.wallWidth, cap: 'square' });
  for (const mark of marks) {
    const sprites = markSprites(ground.skin, mark);
    if (sprites) sprites.forEach((sprite) => paintSprite(scene, sprite));
    else paintMark(surface, look, mark, edgeEnds(grid, mark));
  }
}

function paintGrid(scene: Scene, { tilexes, grid, guides }: Contents): void {
  if (!grid || scene.scale < DETAIL.grid) return;
  if (guides) paintGuides(scene);
  const lines = new GridLines(scene, [tilexes]);
  lines.paint(BACKGROUND);
  lines.paint(0);
}

/** Draws a Level in its game's skin. What the skin has no tiles for is drawn as in any look. */
export function paintSkin(scene: Scene, contents: Contents): void {
  const { surface, plan, seen } = scene;
  const skin = skinOf(plan.game.pictures, plan.grid);
  const ground = new Ground(plan, skin, cellsUnder(plan.grid, seen));
  const { under, over, items } = leftOver(ground, contents.tilexes);
  const paintPlainly = (tilexes: readonly Tilex[]) =>
    LAYERS.paint(scene, { ...contents, tilexes, outline: null, grid: false });
  const paintWithin = (layers: readonly TileLayer[]) =>
    surface.clip(new Path().rect(levelRect(plan.level)), () => paintTiles(scene, skin, layers));

  paintWithin(lowerLayers(ground).filter(({ name }) => contents.surround || name !== 'Rock'));
  paintPlainly(under);
  paintWithin(upperLayers(ground));
  paintPlainly(over);
  paintWithin(runLayers(ground));
  paintGrid(scene, contents);
  if (scene.scale >= DETAIL.walls) {
    paintTiles(scene, skin, thinWallLayers(ground));
    paintEdges(scene, ground);
  }
  // A drawing may be larger than its item's box.
  surface.clip(new Path().rect(levelRect(plan.level)), () => {
    // A farm's items are drawn together, as they stand before one another.
    const plain: Tilex[] = [];
    for (const tilex of items.filter((it) => !runPart(plan.game, skin, it))) {
      const sprites = itemSprites(plan.grid, skin, tilex);
      if (!sprites) {
        plain.push(tilex);
        continue;
      }
      paintPlainly(plain.splice(0));
      inRoom(scene, getRoom(plan.game, tilex.room), (shifted) =>
        sprites.forEach((sprite) => paintSprite(shifted, sprite)),
      );
    }
    paintPlainly(plain);
  });
}
