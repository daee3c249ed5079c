import {
  applyChanges,
  diff,
  invertChanges,
  weigh,
  type Change,
  type ChangeSet,
} from '../../model/changes.ts';
import type { Game } from '../../model/records.ts';

export interface Step {
  readonly label: string;
  /** The Level that was in view, so that undo can show what it undoes. */
  readonly levelId: number;
  /** A run of steps with the same key is undone as one. */
  readonly merge: string | null;
  readonly forward: readonly Change[];
  readonly back: readonly Change[];
  readonly bytes: number;
}

export type StepAbout = Pick<Step, 'label' | 'levelId' | 'merge'>;

export interface History {
  /** The newest is last in both. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

/** The oldest steps are forgotten beyond this, but the newest is always kept. */
const MAX_BYTES = 80 * 1024 * 1024;

export function recordStep(
  history: History,
  edit: ChangeSet<Game>,
  about: StepAbout,
  maxBytes = MAX_BYTES,
): History {
  const last = history.past.at(-1);
  const merges = about.merge !== null && last?.merge === about.merge && history.future.length === 0;
  const whole = merges ? joined(last, edit) : edit;
  const [forward, back] = [whole.changes, invertChanges(whole)];
  const weight = whole.prepared?.weight ?? weigh(forward) + weigh(back);
  const step = { ...about, forward, back, bytes: weight };
  const past = [...(merges ? history.past.slice(0, -1) : history.past), step];

  let bytes = 0;
  const firstTooOld = past.findLastIndex((each) => (bytes += each.bytes) > maxBytes);
  return { past: past.slice(Math.min(firstTooOld + 1, past.length - 1)), future: [] };
}

/** A step and the edit after it, as one edit. */
function joined(step: Step, edit: ChangeSet<Game>): ChangeSet<Game> {
  const before = applyChanges(edit.before, step.back);
  return { before, after: edit.after, changes: diff(before, edit.after) };
}

export interface Travelled {
  readonly history: History;
  readonly changeSet: ChangeSet<Game>;
  readonly step: Step;
}

function applied(before: Game, changes: readonly Change[]): ChangeSet<Game> {
  return { before, after: applyChanges(before, changes), changes };
}

export function stepBack({ past, future }: History, game: Game): Travelled | null {
  const step = past.at(-1);
  if (!step) return null;
  const history = { past: past.slice(0, -1), future: [...future, step] };
  return { history, changeSet: applied(game, step.back), step };
}

export function stepForward({ past, future }: History, game: Game): Travelled | null {
  const step = future.at(-1);
  if (!step) return null;
  const history = { past: [...past, step], future: future.slice(0, -1) };
  return { history, changeSet: applied(game, step.forward), step };
}
