import type { Editor } from '../../../editor/editor.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { paintSettings } from '../settings.ts';
import type { TerrainInHand } from '../tools/laying.ts';

export function terrainInHand(editor: Editor): TerrainInHand | null {
  const { paintMode, terrain, stamp } = paintSettings(editor).getState();
  return paintMode === 'paint' && !stamp ? terrain : null;
}

/** Lets a terrain in hand do a tool's work in its own way. */
export function yieldingToTerrain(tool: Tool): Tool {
  const acting = (editor: Editor) => terrainInHand(editor)?.tools(editor)[tool.id]?.(tool) ?? tool;
  return {
    ...tool,
    hint(editor) {
      const { hint } = acting(editor);
      return typeof hint === 'string' ? hint : hint(editor);
    },
    hover: (editor, pointer) => acting(editor).hover?.(editor, pointer),
    begin: (editor, pointer) => acting(editor).begin(editor, pointer),
  };
}
