import { useStore } from 'zustand';
import type { LevelPlay, Play } from '../../../model/play.ts';
import { levelPlayOf, NEW_PLAY } from '../../../plan/play/state.ts';
import { useDocument, useEditor, useViewport } from '../../../ui/editor-context.ts';
import { playSession } from '../session.ts';

/** As of the last finished step, so that panels cost nothing during a drag. */
export function usePlay(): { play: Play; here: LevelPlay; tokenId: number | null } {
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
  const tokenId = useStore(playSession(useEditor()), (state) => state.tokenId);
  const play = game.play ?? NEW_PLAY;
  return { play, here: levelPlayOf(game, play, levelId), tokenId };
}
