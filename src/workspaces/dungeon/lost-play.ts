import { undo } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { dismiss, notify } from '../../editor/notices.ts';
import type { Game } from '../../model/records.ts';
import { levelsInPlay } from '../../plan/play/state.ts';

/** If the last step put a new map where a game was being played, says so and offers the way back. */
export function warnOfLostPlay(editor: Editor, before: Game): void {
  const { document } = editor;
  const played = levelsInPlay(before);
  function isLost(): boolean {
    const kept = levelsInPlay(document.getState().committed);
    return played.some((id) => !kept.includes(id));
  }
  if (!isLost()) return;

  const { gameId, committed, history } = document.getState();
  /** More may have been generated since. */
  function goBack(): void {
    do undo(editor);
    while (isLost() && document.getState().history.past.length >= history.past.length);
  }
  const notice = editor.notices.getState().count;
  notify(editor, 'On this new map, fog and tokens start afresh.', {
    action: { title: 'Undo and go on playing', run: goBack },
  });
  const stop = document.subscribe((now) => {
    if (now.gameId === gameId && now.committed.play === committed.play && isLost()) return;
    dismiss(editor, notice);
    stop();
  });
}
