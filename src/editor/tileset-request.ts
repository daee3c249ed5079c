import type { Cell } from '../grid/cell.ts';
import { showDialog } from './dialogs.ts';
import type { Editor } from './editor.ts';
import { editorStore } from './per-editor.ts';

/** What the tileset editor opens on. */
export interface TilesetRequest {
  readonly fileName: string;
  readonly tile: Cell | null;
  readonly tab: 'tiles' | 'terrains' | 'new-terrain';
}

export const tilesetRequest = editorStore<TilesetRequest>(() => ({
  fileName: '',
  tile: null,
  tab: 'tiles',
}));

export function editTileset(editor: Editor, request: TilesetRequest): void {
  tilesetRequest(editor).setState(request);
  showDialog(editor, 'tileset');
}
