import { createStore, type StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Editor } from './editor.ts';

/**
 * Something that each editor has one of, made when it is first asked for. This is how a part that
 * loads on demand keeps state without the core knowing of it.
 */
export function perEditor<T extends object>(make: (editor: Editor) => T): (editor: Editor) => T {
  const made = new WeakMap<Editor, T>();
  return (editor) => {
    if (!made.has(editor)) made.set(editor, make(editor));
    return made.get(editor)!;
  };
}

/** A store for each editor. `follow` subscribes it to whatever it has to keep up with. */
export function editorStore<State>(
  initial: (editor: Editor) => State,
  follow?: (editor: Editor, store: StoreApi<State>) => void,
): (editor: Editor) => StoreApi<State> {
  return perEditor((editor) => {
    const store = createStore<State>(() => initial(editor));
    follow?.(editor, store);
    return store;
  });
}

/** Listens to the document, the viewport and the shell alike. Returns what stops that. */
export function subscribe({ document, viewport, shell }: Editor, listener: () => void): () => void {
  const stops = [document, viewport, shell].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** Calls back whenever what `read` gives has changed, or an element of it. */
export function watch(editor: Editor, read: () => unknown, onChange: () => void): () => void {
  let last = read();
  return subscribe(editor, () => {
    const [before, now] = [last, read()];
    last = now;
    if (!shallow(before, now)) onChange();
  });
}
