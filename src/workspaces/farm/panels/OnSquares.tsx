import type { ComponentType } from 'react';
import { useSurvey, type SurveyProps } from './use-survey.ts';

/** Gives a panel the survey of the Level in view, which only a square grid has. */
export function onSquares(Panel: ComponentType<SurveyProps>): ComponentType {
  return function SurveyedPanel() {
    const survey = useSurvey();
    return survey ? (
      <Panel survey={survey} />
    ) : (
      <p className="callout">This level is not a farm.</p>
    );
  };
}
