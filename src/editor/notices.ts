import { createStore, type StoreApi } from 'zustand';
import { messageOf, Refusal } from '../model/refusal.ts';
import type { Editor } from './editor.ts';

export interface Notice {
  readonly id: number;
  readonly text: string;
  /** News goes soon, an error later, and an error that offers an action only when dismissed. */
  readonly tone: 'news' | 'error';
  readonly action?: { readonly title: string; run(): void };
}

interface NoticeState {
  readonly notices: readonly Notice[];
  /** How many there have been, by which each gets its id. */
  readonly count: number;
  /** Why the last thing that the user tried did nothing. Shown in the status bar. */
  readonly reason: string | null;
}

export type NoticeStore = StoreApi<NoticeState>;

export function createNotices(): NoticeStore {
  return createStore<NoticeState>(() => ({ notices: [], count: 0, reason: null }));
}

const MAX_NOTICES = 3;

export function notify(
  editor: Editor,
  text: string,
  more: Partial<Pick<Notice, 'tone' | 'action'>> = {},
): void {
  const id = editor.notices.getState().count;
  const notice: Notice = { id, text, tone: 'news', ...more };
  editor.notices.setState(({ notices }) => ({
    count: id + 1,
    notices: [...notices.filter((other) => other.text !== text), notice].slice(-MAX_NOTICES),
  }));
}

export function dismiss(editor: Editor, id: number): void {
  editor.notices.setState(({ notices }) => ({ notices: notices.filter((each) => each.id !== id) }));
}

/** For a new try, which makes what was said of the last one untrue. Offers of an action stay. */
export function dismissAll(editor: Editor): void {
  editor.notices.setState(({ notices }) => ({
    notices: notices.filter(({ action }) => action),
    reason: null,
  }));
}

export function explain(editor: Editor, reason: string | null): void {
  if (editor.notices.getState().reason !== reason) editor.notices.setState({ reason });
}

/** Tells the user of a failure. One that is not a Refusal is a fault of ours, and is logged too. */
export function report(editor: Editor, error: unknown): void {
  if (error instanceof Refusal) return notify(editor, error.message, { tone: 'error' });
  console.error(error);
  notify(editor, `That did not work: ${messageOf(error)}`, { tone: 'error' });
}
