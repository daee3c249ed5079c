import { useMemo } from 'react';
import { surveyOf, type Survey } from '../../../farm/survey.ts';
import { getLevel } from '../../../model/lookup.ts';
import { useDocument, useViewport } from '../../../ui/editor-context.ts';

/** The Level in view as of the last finished edit. Null on hexes. */
export function useSurvey(): Survey | null {
  const game = useDocument((state) => state.committed);
  const levelId = useViewport((state) => state.levelId);
  return useMemo(
    () => (getLevel(game, levelId).grid.kind === 'hex' ? null : surveyOf(game, levelId)),
    [game, levelId],
  );
}

export interface SurveyProps {
  readonly survey: Survey;
}
