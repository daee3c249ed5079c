import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Overlay } from '../../../editor/viewport/overlays.ts';
import { isFlower } from '../../../farm/hives.ts';
import type { Survey } from '../../../farm/survey.ts';
import { tilexRegion } from '../../../model/lookup.ts';
import { useEditor } from '../../../ui/editor-context.ts';
import { hivesOverlay } from '../feedback.ts';

/** Marks the bee houses that reach the flower which is picked out on the map, if one is. */
export function usePickedHives(survey: Survey): Overlay | null {
  const picked = useStore(useEditor().viewport, ({ focus, isPicked }) =>
    isPicked && focus.type === 'tilex' ? focus.id : null,
  );
  return useMemo(() => {
    const flower = survey.pieces.find(({ id, item }) => id === picked && isFlower(item));
    return flower ? hivesOverlay(survey, tilexRegion(survey.game, flower)) : null;
  }, [survey, picked]);
}
