import { useStore } from 'zustand';
import { useEditor, useEditorState } from '../../../ui/editor-context.ts';
import { paletteState, shownPicture } from './palette.ts';

export function useShownPicture() {
  const fileName = useStore(paletteState(useEditor()), (palette) => palette.fileName);
  return useEditorState((editor) => shownPicture(editor, fileName));
}
