import { createContext, use, useCallback, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import type { DocumentState } from '../editor/document/document.ts';
import type { Editor } from '../editor/editor.ts';
import { subscribe } from '../editor/per-editor.ts';
import type { ShellState } from '../editor/shell.ts';
import type { ViewportState } from '../editor/viewport/viewport.ts';

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('This component has to be inside an EditorContext.');
  return editor;
}

export function useDocument<T>(select: (state: DocumentState) => T): T {
  return useStore(useEditor().document, select);
}

export function useViewport<T>(select: (state: ViewportState) => T): T {
  return useStore(useEditor().viewport, select);
}

export function useShell<T>(select: (state: ShellState) => T): T {
  return useStore(useEditor().shell, select);
}

/** For what depends on more than one of those, such as `useEditorState(currentLevel)`. */
export function useEditorState<T>(select: (editor: Editor) => T): T {
  const editor = useEditor();
  const listen = useCallback((listener: () => void) => subscribe(editor, listener), [editor]);
  return useSyncExternalStore(listen, () => select(editor));
}
