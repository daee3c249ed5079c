import { create } from 'zustand';
import { messageOf, Refusal } from '../model/refusal.ts';

export interface Notice {
  readonly id: number;
  readonly text: string;
  /** News goes soon, an error later, and an error that offers an action only when dismissed. */
  readonly tone: 'news' | 'error';
  readonly action?: { readonly title: string; run(): void };
}

interface NoticeState {
  readonly notices: readonly Notice[];
  /** Why the last thing that the user tried did nothing. Shown in the status bar. */
  readonly reason: string | null;
}

export const useNotices = create<NoticeState>(() => ({ notices: [], reason: null }));

const MAX_NOTICES = 3;
let nextId = 0;

export function notify(text: string, more: Partial<Pick<Notice, 'tone' | 'action'>> = {}): void {
  const notice: Notice = { id: nextId++, text, tone: 'news', ...more };
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((other) => other.text !== text), notice].slice(-MAX_NOTICES),
  }));
}

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((each) => each.id !== id) }));
}

export function explain(reason: string | null): void {
  if (useNotices.getState().reason !== reason) useNotices.setState({ reason });
}

/** Tells the user of a failure. One that is not a Refusal is a fault of ours, and is logged too. */
export function report(error: unknown): void {
  if (error instanceof Refusal) return notify(error.message, { tone: 'error' });
  console.error(error);
  notify(`That did not work: ${messageOf(error)}`, { tone: 'error' });
}
