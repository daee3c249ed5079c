import type { Tool } from './tool.ts';

/** The canvas pans by itself while this tool is chosen, as it does for Space. */
export const handTool: Tool = {
  id: 'hand',
  title: 'Pan',
  key: 'H',
  hint: 'Drag to move the map. Space or the middle button does this with any tool.',
  hover: () => ({ cursor: 'grab' }),
  begin() {},
};
