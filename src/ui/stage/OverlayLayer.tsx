import { useStore } from 'zustand';
import { framedItem } from '../../editor/tools/handles.ts';
import { ACCENT, regionOverlay } from '../../editor/viewport/overlays.ts';
import type { ViewportState } from '../../editor/viewport/viewport.ts';
import { edgeMiddle } from '../../grid/edge.ts';
import { gridOf } from '../../grid/grid.ts';
import { floorRegion, tilexRegion } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { useDocument, useEditor } from '../editor-context.ts';
import { LayerOnMap, SceneShape } from './OnMap.tsx';
import { OverlayNodes } from './OverlayNodes.tsx';
import { Circle } from './konva.ts';
import { paintSelection } from './outlines.ts';

/** What stays while the pointer moves: the workspace's overlays, what is chosen, and the selection. */
export function OverlayLayer() {
  const { viewport, tools } = useEditor();
  const game = useDocument((state) => state.committed);
  const state = useStore(viewport);
  const overlays = useStore(viewport.overlays);
  const isDragging = useStore(tools, ({ running }) => running !== null);
  const { selection } = state;
  const nodes = [
    ...Object.entries(overlays).map(
      ([id, overlay]) => overlay && <OverlayNodes key={id} overlay={overlay} />,
    ),
    !isDragging && focusNode(game, state),
    selection && <SceneShape key="selection" paint={(scene) => paintSelection(scene, selection)} />,
  ].filter(Boolean);
  return <LayerOnMap>{nodes.length > 0 && nodes}</LayerOnMap>;
}

/** A ring round the chosen mark, or the outline of the chosen paint, or else of the active Room. */
function focusNode(game: Game, { focus, roomId, levelId }: ViewportState) {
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
  return region && <OverlayNodes key="focus" overlay={regionOverlay(region, ACCENT, null)} />;
}
