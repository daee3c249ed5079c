import { useStore } from 'zustand';
import type { Editor } from '../../editor/editor.ts';
import { currentPlan } from '../../editor/in-view.ts';
import { framedItem } from '../../editor/tools/handles.ts';
import { ACCENT, linesOverlay, regionOverlay } from '../../editor/viewport/overlays.ts';
import type { ViewportState } from '../../editor/viewport/viewport.ts';
import type { Box } from '../../grid/cell.ts';
import { edgeMiddle } from '../../grid/edge.ts';
import { gridOf } from '../../grid/grid.ts';
import { floorRegion, tilexRegion } from '../../model/lookup.ts';
import type { Game, Room } from '../../model/records.ts';
import { outlineOf } from '../../plan/outline/outline.ts';
import { useDocument, useEditor } from '../editor-context.ts';
import { LayerOnMap, SceneShape, type LayerProps } from './OnMap.tsx';
import { OverlayNodes } from './OverlayNodes.tsx';
import { Circle } from './konva.ts';
import { useMarkers } from './markers/use-markers.tsx';
import { paintSelection } from './outlines.ts';

/** What stays while the pointer moves: markers, the workspace's overlays, focus and selection. */
export function OverlayLayer(props: LayerProps) {
  const editor = useEditor();
  const { viewport, tools } = editor;
  const game = useDocument((state) => state.committed);
  const state = useStore(viewport);
  const overlays = useStore(viewport.overlays);
  const isDragging = useStore(tools, ({ running }) => running !== null);
  const { selection } = state;
  const nodes = [
    useMarkers(),
    ...Object.entries(overlays).map(
      ([id, overlay]) => overlay && <OverlayNodes key={id} overlay={overlay} />,
    ),
    !isDragging && focusNode(editor, game, state),
    selection && <SceneShape key="selection" paint={(scene) => paintSelection(scene, selection)} />,
  ].filter(Boolean);
  return <LayerOnMap {...props}>{nodes.length > 0 && nodes}</LayerOnMap>;
}

/** A floor whose box has more cells than this is outlined cell by cell, which is quicker. */
const MAX_TRACED_CELLS = 80 * 80;

/** The rim of a floor whose walls leave the grid. */
function drawnRim(editor: Editor, room: Room, box: Box) {
  const plan = currentPlan(editor);
  if (room.wallStyle === 'square' || box.height * box.width > MAX_TRACED_CELLS) return null;
  return room.level === plan.level.id ? outlineOf(plan, box).floors.get(room.id) : null;
}

/** A ring round the chosen mark, or the outline of the chosen paint, or else of the active Room. */
function focusNode(editor: Editor, game: Game, { focus, roomId, levelId }: ViewportState) {
  if (framedItem(game, focus)) return null;
  const level = game.levels.records[levelId];
  if (focus.type === 'mark' && level) {
    const pen = { stroke: ACCENT, strokeWidth: 2, strokeScaleEnabled: false };
    return (
      <Circle key="mark" {...edgeMiddle(gridOf(level.grid), focus.edge)} radius={0.5} {...pen} />
    );
  }
  const tilex = focus.type === 'tilex' ? game.tilexes.records[focus.id] : null;
  const room = roomId === null ? null : game.rooms.records[roomId];
  const floor = room && room.kind !== 'area' ? floorRegion(game, room) : null;
  const region = tilex ? tilexRegion(game, tilex) : floor;
  const walls = !tilex && room && floor && drawnRim(editor, room, floor);
  if (walls) return <OverlayNodes key="focus" overlay={linesOverlay(walls)} />;
  return region && <OverlayNodes key="focus" overlay={regionOverlay(region, ACCENT, null)} />;
}
