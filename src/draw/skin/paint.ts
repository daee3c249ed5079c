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
import { itemSprites, markSprites, stripSprite, type Sprite } from './figures.ts';
import { Ground } from './ground.ts';
import { lowerLayers, thinWallLayers, upperLayers, type TileLayer } from './layers.ts';
import { skinOf } from './skin.ts';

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

function paintTiles(scene: Scene, layers: readonly TileLayer[]): void {
  const { grid } = scene.plan;
  for (const layer of layers) {
    const middle = layer.isShifted ? 0 : 0.5;
    layer.forEach(
      cellsUnder(grid, scene.seen),
      ({ row, col }, { picture, tile, flipX, flipY, turn }) => {
        const centre = { x: col + middle, y: (row + middle) * grid.cellHeight };
        const [width, height] = isSideways(turn) ? [grid.cellHeight, 1] : [1, grid.cellHeight];
        paintSprite(scene, { picture, tile, flipX, flipY, turn, centre, width, height });
      },
    );
  }
}

function paintEdges(scene: Scene, ground: Ground): void {
  const { surface, plan, look, seen } = scene;
  const { grid } = plan;
  const { marks, walls } = edgesIn(ground, growBox(cellsUnder(grid, seen), 1));
  const strip = ground.skin.find('thin-wall', 'wall');
  const lines = new Path();
  for (const edge of walls) {
    if (strip) paintSprite(scene, stripSprite(grid, strip, edge));
    else lines.polyline(edgeEnds(grid, edge));
  }
  surface.stroke(lines, { color: look.band, width: look.wallWidth, cap: 'square' });
  for (const mark of marks) {
    const sprites = markSprites(grid, ground.skin, mark);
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
  const skin = skinOf(plan.game.pictures);
  const ground = new Ground(plan, skin, cellsUnder(plan.grid, seen));
  const { under, over, items } = leftOver(ground, contents.tilexes);
  const paintPlainly = (tilexes: readonly Tilex[]) =>
    LAYERS.paint(scene, { ...contents, tilexes, outline: null, grid: false });
  const paintWithin = (layers: readonly TileLayer[]) =>
    surface.clip(new Path().rect(levelRect(plan.level)), () => paintTiles(scene, layers));

  paintWithin(lowerLayers(ground).filter(({ name }) => contents.surround || name !== 'Rock'));
  paintPlainly(under);
  paintWithin(upperLayers(ground));
  paintPlainly(over);
  paintGrid(scene, contents);
  if (scene.scale >= DETAIL.walls) {
    paintTiles(scene, thinWallLayers(ground));
    paintEdges(scene, ground);
  }
  // A drawing may be larger than its item's box.
  surface.clip(new Path().rect(levelRect(plan.level)), () => {
    for (const tilex of items) {
      const sprites = itemSprites(plan.grid, skin, tilex);
      if (!sprites) paintPlainly([tilex]);
      else
        inRoom(scene, getRoom(plan.game, tilex.room), (shifted) =>
          sprites.forEach((sprite) => paintSprite(shifted, sprite)),
        );
    }
  });
}
