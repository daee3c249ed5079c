import { roomIn } from '../../../farm/interiors/levels.ts';
import { INTERIOR_TITLES } from '../../../farm/maps/names.ts';
import { caveMouthOf } from '../../../farm/maps/places.ts';
import { levelsOf } from '../../../model/lookup.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { canEnter, goInside } from '../interiors.ts';
import type { SurveyProps } from './use-survey.ts';

/** Every interior of a farm, for those who have not found the double click or cannot make one. */
export function Doors({ survey: { game, level, farm, pieces } }: SurveyProps) {
  const editor = useEditor();
  const names = new Map(levelsOf(game).map((each) => [each.farm?.inside, each.name]));
  const doors = pieces.filter(canEnter).map((building) => {
    const room = roomIn(building);
    const title =
      names.get(building.interior ?? -1) || (room ? INTERIOR_TITLES[room] : 'Greenhouse');
    return { title, owner: { type: 'tilex', id: building.id } } as const;
  });
  const cave = {
    title: INTERIOR_TITLES['farm-cave'],
    owner: { type: 'level', id: level.id },
  } as const;
  const all = caveMouthOf(farm) || farm.cave !== undefined ? [...doors, cave] : doors;
  if (all.length === 0) return null;
  return (
    <Section title="Plan inside">
      <div className="farm-doors">
        {all.map(({ title, owner }) => (
          <Button
            key={`${owner.type} ${owner.id}`}
            aria-label={`Inside: ${title}`}
            onClick={() => goInside(editor, owner)}
          >
            {title}
          </Button>
        ))}
      </div>
    </Section>
  );
}
