import type { Editor } from '../../../editor/editor.ts';
import { currentLevel } from '../../../editor/in-view.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import { gridOf, type Grid } from '../../../grid/grid.ts';
import { findPicture } from '../../../model/lookup.ts';
import type { Picture } from '../../../model/records.ts';
import { terrainBrush } from '../../../model/terrain/brush.ts';
import { terrainTiles } from '../../../model/terrain/choose.ts';
import { artOfTile, joinedTileset, membersOf } from '../../../model/terrain/members.ts';
import type { TerrainSet } from '../../../model/tileset.ts';
import { paletteState, sizeOfTiles } from '../pictures/palette.ts';
import { choosePaint, paintSettings } from '../settings.ts';
import { brushTool } from '../tools/brush.ts';
import type { TerrainInHand } from '../tools/laying.ts';
import { terrainOf } from './fill.ts';
import { goToGround } from './layer.ts';
import { terrainOverlay, terrainStroke, type Application } from './stroke.ts';
import { terrainTools } from './tools.ts';

export type TerrainChoice = Pick<TerrainInHand, 'fileName' | 'set' | 'terrain'>;

const TOOLS_THAT_PAINT = ['brush', 'eraser', 'fill', 'line', 'rectangle', 'ellipse', 'polygon'];

/** The tile that stands for a terrain: the chosen one, or else one with the most of it. */
export function iconOf(set: TerrainSet, terrain: number): number | null {
  const share = (labels: readonly number[]) => labels.filter((it) => it === terrain).length;
  const [fullest] = set.tiles.toSorted((a, b) => share(b.labels) - share(a.labels));
  return set.terrains[terrain - 1]?.icon ?? (fullest && share(fullest.labels) ? fullest.id : null);
}

/** A set's labels mean other things on hexes, so the result takes the Level in view. */
function applicationOf(pictures: readonly Picture[], choice: TerrainChoice) {
  const picture = findPicture({ pictures }, choice.fileName);
  if (!picture) return null;
  const members = membersOf(pictures, picture);
  const tileset = joinedTileset(members);
  const set = tileset.terrainSets[choice.set];
  if (!set || choice.terrain > set.terrains.length) return null;
  let last: { grid: Grid; how: Application; tools: ReturnType<typeof terrainTools> } | undefined;
  return (editor: Editor) => {
    const grid = gridOf(currentLevel(editor).grid);
    if (last?.grid !== grid) {
      const how = {
        members,
        brush: terrainBrush(terrainTiles(tileset, set, grid), choice.terrain),
      };
      last = { grid, how, tools: terrainTools(how) };
    }
    return last;
  };
}

function inHand(pictures: readonly Picture[], choice: TerrainChoice): TerrainInHand | null {
  const applied = applicationOf(pictures, choice);
  if (!applied) return null;
  return {
    ...choice,
    tools: (editor) => applied(editor).tools,
    beginStroke: (editor, start) => terrainStroke(editor, applied(editor).how, start),
    overlay: (editor, cells) => terrainOverlay(editor, applied(editor).how, cells),
    renewed: (next) => inHand(next, choice),
    pick(editor, tilex) {
      const picked = terrainOf(pictures, tilex);
      if (picked) holdTerrain(editor, picked);
      return picked !== null;
    },
  };
}

function holdTerrain(editor: Editor, choice: TerrainChoice): void {
  const { pictures } = editor.document.getState().committed;
  const picture = findPicture({ pictures }, choice.fileName)!;
  const members = membersOf(pictures, picture);
  const icon = iconOf(joinedTileset(members).terrainSets[choice.set]!, choice.terrain);
  const tile = artOfTile(members, icon ?? 0)?.tile ?? null;
  paletteState(editor).setState({
    fileName: picture.fileName,
    tiles: { row: 0, col: 0, ...tile, height: 1, width: 1 },
  });
  choosePaint(editor, { ...sizeOfTiles(editor, picture), picture: picture.fileName, tile });
  paintSettings(editor).setState({ terrain: inHand(pictures, choice) });
}

/** Takes a terrain in hand, with the brush unless the tool in hand paints it too. */
export function chooseTerrain(editor: Editor, choice: TerrainChoice): void {
  holdTerrain(editor, choice);
  const { pictures } = editor.document.getState().committed;
  goToGround(editor, applicationOf(pictures, choice)!(editor).how);
  if (!TOOLS_THAT_PAINT.includes(editor.tools.getState().tool.id)) setTool(editor, brushTool);
}
