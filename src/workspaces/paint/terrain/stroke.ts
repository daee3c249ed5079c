import { checkEditable } from '../../../editor/active-room.ts';
import type { Editor } from '../../../editor/editor.ts';
import { currentLevel, paintable } from '../../../editor/in-view.ts';
import { explain } from '../../../editor/notices.ts';
import {
  ACCENT,
  DANGER,
  regionOverlay,
  stacked,
  type Overlay,
} from '../../../editor/viewport/overlays.ts';
import type { Cell } from '../../../grid/cell.ts';
import { moveRegion, type Motion } from '../../../grid/motion.ts';
import { isEmptyRegion, regionFromCells, uniteAll, type Region } from '../../../grid/region.ts';
import { BLANK_TILEX } from '../../../model/blanks.ts';
import { looseFragment } from '../../../model/edits/fragments/fragment.ts';
import type { Paint } from '../../../model/edits/paint.ts';
import { changeTiles, paintsOfChanges } from '../../../model/edits/terrain.ts';
import { levelBox, type Tables } from '../../../model/lookup.ts';
import type { Picture } from '../../../model/records.ts';
import { Refusal } from '../../../model/refusal.ts';
import type { Gap } from '../../../model/terrain/settle.ts';
import { planStroke, type TerrainStroke } from '../../../model/terrain/stroke.ts';
import { sizeOfTiles } from '../pictures/palette.ts';
import { countStroke } from '../settings.ts';
import type { Stroke } from '../tools/laying.ts';
import { fragmentOverlay } from '../tools/preview.ts';
import { activate } from '../tools/split-by-room.ts';
import { nothingLaid } from '../tools/stroke.ts';
import { symmetry } from '../tools/symmetry.ts';
import { explainGaps, gapsOverlay, markGaps, terrainName } from './gaps.ts';
import { addLayer, layerAt } from './layer.ts';

/** A terrain, and the way in which a tool applies it. */
export type Application = Pick<
  TerrainStroke,
  'brush' | 'members' | 'corners' | 'replacing' | 'erasing'
>;

/** A mirror takes a cell's top left corner to another corner of the cell's image. */
function moveCorners(corners: Region, motion: Motion): Region {
  const moved = moveRegion(corners, motion);
  const [here, next] = [motion.cell({ row: 0, col: 0 }), motion.cell({ row: 1, col: 1 })];
  return {
    ...moved,
    row: moved.row + Number(next.row < here.row),
    col: moved.col + Number(next.col < here.col),
  };
}

/** A corner reaches into the four cells round it. */
function cellsReached({ corners }: Application, cells: Region): Region {
  if (!corners) return cells;
  const [row, col] = [cells.row - 1, cells.col - 1];
  return uniteAll([cells, { ...cells, row }, { ...cells, col }, { ...cells, row, col }]);
}

function strokeOf(editor: Editor, how: Application, cells: Region): TerrainStroke {
  const level = currentLevel(editor);
  const { set } = how.brush.tiles;
  if (how.brush.slots.length === 0) {
    const name = terrainName(set, how.brush.terrain);
    throw new Refusal(`No tile is labelled with ${name} yet. Label some under Edit tileset.`);
  }
  const move = how.corners ? moveCorners : moveRegion;
  const regions = symmetry(editor).map((motion) => move(cells, motion));
  const { selection } = editor.viewport.getState();
  return { ...how, regions, selection, level: levelBox(level) };
}

function sizes(editor: Editor): (picture: Picture) => Partial<Paint> {
  const known = new Map<Picture, Partial<Paint>>();
  return (picture) => {
    if (!known.has(picture)) known.set(picture, sizeOfTiles(editor, picture));
    return known.get(picture)!;
  };
}

/** Shows the tiles that some cells would get, and those for which the set has none. */
export function terrainOverlay(editor: Editor, how: Application, cells: Region): Overlay {
  if (isEmptyRegion(cells)) return regionOverlay(cells);
  const { game } = editor.document.getState();
  const stroke = strokeOf(editor, how, cells);
  const { changes, gaps } = planStroke(game, layerAt(editor, how, cells), stroke);
  const pieces = paintsOfChanges(changes, how.members, sizes(editor)).map(({ paint, region }) => ({
    region,
    tilex: { ...BLANK_TILEX, ...paint },
  }));
  const emptied = regionFromCells(changes.filter(({ tile }) => !tile).map(({ cell }) => cell));
  const fragment = looseFragment(currentLevel(editor).grid, pieces, game.pictures);
  const outline = regionOverlay(cellsReached(how, cells), how.erasing ? DANGER : ACCENT, null);
  return stacked([
    pieces.length > 0 ? fragmentOverlay(editor, fragment) : outline,
    regionOverlay(emptied, DANGER),
    gapsOverlay(gaps),
  ]);
}

/**
 * All of a stroke goes into the Room where it began, since its tiles have to match there. One that
 * `goesOn` adds to what it has laid, while a shape starts afresh at every move.
 */
export function terrainStroke(
  editor: Editor,
  how: Application,
  start: Cell,
  goesOn = false,
): Stroke {
  const sizeOf = sizes(editor);
  const { committed } = editor.document.getState();
  let roomId = layerAt(editor, how, start)?.id;
  const roomIn = (game: Tables) =>
    roomId === undefined ? null : (game.rooms.records[roomId] ?? null);
  let gaps: Gap[] = [];
  let isInside = false;
  return {
    lay(draft, painted) {
      const cells = uniteAll(painted.map(({ region }) => region));
      if (isEmptyRegion(cells)) return;
      const room = roomIn(draft);
      if (room) checkEditable(room);
      const earlier = goesOn ? gaps : [];
      const plan = planStroke(draft, room, { ...strokeOf(editor, how, cells), gaps: earlier });
      if (plan.changes.length > 0) {
        roomId = (room ?? addLayer(editor, draft, how)).id;
        changeTiles(
          draft,
          roomId,
          plan.changes,
          paintsOfChanges(plan.changes, how.members, sizeOf),
        );
      }
      gaps = plan.gaps;
      isInside ||= !isEmptyRegion(paintable(editor, cellsReached(how, cells)));
    },
    feedback: () => (gaps.length > 0 ? { overlay: gapsOverlay(gaps) } : {}),
    finish() {
      countStroke(editor);
      if (!isInside) throw nothingLaid(editor, start);
      activate(editor, roomIn(editor.document.getState().game));
      markGaps(editor, gaps);
      if (gaps.length > 0) return explain(editor, explainGaps(how.brush, gaps));
      const isIdle = editor.document.getState().game === committed;
      if (isIdle) explain(editor, whyIdle(how));
    },
  };
}

function whyIdle({ brush, erasing }: Application): string {
  if (erasing) return 'There is no terrain here to erase.';
  const name = terrainName(brush.tiles.set, brush.terrain);
  if (brush.manner === 'fill') return `That is ${name} already.`;
  return `Nothing changed. Drag from one cell to another to lay more ${name}.`;
}
