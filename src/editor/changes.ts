import type { ChangeSet } from '../model/changes.ts';
import { edit, type Author, type Draft } from '../model/draft.ts';
import { followBuildings } from '../model/edits/interiors.ts';
import { roomLabel } from '../model/labels.ts';
import { getRoom, mainTilex } from '../model/lookup.ts';
import { nameProtectedRooms, protectedRoomsChanged } from '../model/protection.ts';
import type { Game, Room } from '../model/records.ts';
import { changedIds } from '../model/table.ts';
import { ask, type Question } from './dialogs.ts';
import type { Step } from './document/history.ts';
import type { Editor } from './editor.ts';
import { report } from './notices.ts';
import type { Viewport } from './viewport/viewport.ts';

interface StepOptions {
  /** Steps in a row with the same key become one, as a slider's or a text field's do. */
  readonly merge?: string;
  readonly author?: Author;
  /** The locked or hidden Rooms that the user knows this changes. They are asked about any other. */
  readonly agreed?: (room: Room) => boolean;
  /** Asked first in any case. */
  readonly question?: Question;
  /** Runs once the step is taken, which may be only after a question. */
  readonly onTaken?: () => void;
  /** What leads to the game, where a worker has found that already. */
  readonly changeSet?: ChangeSet<Game>;
}

/**
 * Makes a game the open one's next version, as one undo step. Every edit comes through here, so
 * none changes a locked or hidden Room unasked. Returns whether it was taken at once.
 */
export function commitGame(
  editor: Editor,
  label: string,
  edited: Game,
  options: StepOptions = {},
): boolean {
  const { committed } = editor.document.getState();
  const followed = followBuildings(committed, edited);
  const game = editor.shell.getState().habits.settle?.(followed, committed) ?? followed;
  const question = questionAbout(committed, game, label, options, editor.viewport);
  if (game !== committed && !question) return takeStep(editor, label, game, options);
  discardPreview(editor);
  if (question) {
    void ask(editor, question).then(
      (agreed) =>
        agreed &&
        editor.document.getState().committed === committed &&
        takeStep(editor, label, game, options),
    );
  }
  return false;
}

function questionAbout(
  before: Game,
  after: Game,
  label: string,
  { author, agreed, question }: StepOptions,
  viewport: Viewport,
): Question | undefined {
  if (after === before) return undefined;
  const byGenerator = author === 'generator';
  const isNews = (room: Room) => !agreed?.(room);
  const rooms = protectedRoomsChanged(before, after, byGenerator).filter(isNews);
  const unseen = byGenerator ? [] : roomsLosingSecrets(before, after, viewport).filter(isNews);
  if (rooms.length + unseen.length === 0) return question;
  const warning = rooms.length > 0 ? [`This changes ${nameProtectedRooms(rooms)}.`] : [];
  if (unseen.length > 0) {
    const others = unseen.length > 1 ? ` and ${unseen.length - 1} more` : '';
    warning.push(
      `This deletes work in “${roomLabel(unseen[0]!)}”${others} that the players’ view does not show.`,
    );
  }
  const message = warning.join(' ');
  if (question) return { ...question, message: `${question.message} ${message}` };
  return { title: 'Change locked or hidden work?', message, action: label };
}

/** The Rooms that lose a floor or an item which the view leaves out, so that nobody would see it go. */
function roomsLosingSecrets(before: Game, after: Game, viewport: Viewport): Room[] {
  if (viewport.getState().audience === 'master') return [];
  const deleted = changedIds(before.tilexes, after.tilexes).flatMap((id) => {
    const tilex = before.tilexes.records[id];
    if (!tilex || after.tilexes.records[id]) return [];
    const room = getRoom(before, tilex.room);
    return !room.hidden && (tilex.item || mainTilex(before, room) === tilex) ? tilex : [];
  });
  const unseen = deleted.filter(({ id }) => !viewport.viewOf(before).tilexes.records[id]);
  return [...new Set(unseen.map(({ room }) => getRoom(before, room)))];
}

function takeStep(
  editor: Editor,
  label: string,
  game: Game,
  { merge, onTaken, changeSet }: StepOptions,
): boolean {
  const { document, viewport, shell } = editor;
  try {
    document.commit(
      game,
      { label, levelId: viewport.getState().levelId, merge: merge ?? null },
      changeSet,
    );
  } catch (error) {
    discardPreview(editor);
    report(editor, error);
    return false;
  }
  if (shell.getState().welcome) shell.setState({ welcome: false });
  onTaken?.();
  return true;
}

/** For an edit of a Room that the user has picked by name, which they may do while it is hidden. */
export function pickedByName(roomId: number | null): StepOptions {
  return { agreed: (room) => room.id === roomId && !room.locked };
}

/**
 * Runs an edit as one undo step and returns what the edit returned. If it is refused, the user
 * is told why, nothing changes, and the result is undefined.
 */
export function change<Result>(
  editor: Editor,
  label: string,
  apply: (draft: Draft) => Result,
  options: StepOptions = {},
): Result | undefined {
  const { committed } = editor.document.getState();
  try {
    let result: Result | undefined;
    const game = edit(committed, (draft) => (result = apply(draft)), options.author);
    return commitGame(editor, label, game, options) || game === committed ? result : undefined;
  } catch (error) {
    report(editor, error);
    return undefined;
  }
}

/** Shows an edit on top of what is showing, without making it a step yet. */
export function previewMore({ document }: Editor, apply: (draft: Draft) => void): void {
  document.preview(edit(document.getState().game, apply));
}

/** Shows an edit in place of any earlier preview. */
export function previewInstead({ document }: Editor, apply: (draft: Draft) => void): void {
  document.preview(edit(document.getState().committed, apply));
}

/** Makes all that was previewed one undo step. Returns whether there was anything. */
export function commitPreview(editor: Editor, label: string): boolean {
  return commitGame(editor, label, editor.document.getState().game);
}

export function discardPreview({ document }: Editor): void {
  document.preview(document.getState().committed);
}

function showStep({ viewport }: Editor, step: Step | null): void {
  if (step) viewport.update({ levelId: step.levelId });
}

export function undo(editor: Editor): void {
  showStep(editor, editor.document.undo());
}

export function redo(editor: Editor): void {
  showStep(editor, editor.document.redo());
}
