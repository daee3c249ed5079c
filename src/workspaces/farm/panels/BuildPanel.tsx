import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { groundSample } from '../../../draw/farm/ground/samples.ts';
import { hasSeasons, seasonOf } from '../../../draw/farm/seasons.ts';
import { setTool } from '../../../editor/tools/gestures.ts';
import type { Tool } from '../../../editor/tools/tool.ts';
import { GROUPS, type Entry } from '../../../farm/catalogue/entry.ts';
import { findEntries } from '../../../farm/catalogue/search.ts';
import { isHomeFarm, isInterior } from '../../../farm/maps/names.ts';
import { modelKey } from '../../../farm/reach.ts';
import { catalogueId, GROUNDS, SEASONS, type Ground } from '../../../model/farm-items.ts';
import { Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { buildTool, groundTool, sprinklerTool } from '../placing-tools.ts';
import { changeFarm, farmSettings, type FarmSettings } from '../settings.ts';
import { ArtIcon, ItemIcon, SprinklerIcon } from './ArtIcon.tsx';
import { InHand } from './InHand.tsx';
import { allModels, modelTitle } from './models.ts';
import type { SurveyProps } from './use-survey.ts';
import './build.css';

const GROUND_TITLES: Record<Ground, string> = {
  soil: 'Soil',
  firm: 'Firm ground',
  sand: 'Tillable sand',
  'firm-sand': 'Firm sand',
  walkway: 'Walkway',
  water: 'Water',
  blocked: 'Blocked',
};

const SHELVES = [...GROUPS, 'Ground'] as const;
type Shelf = (typeof SHELVES)[number];

/** What is most used in a shed or a cellar comes first there. */
const FIRST_INDOORS: readonly Shelf[] = ['Machines', 'Chests and signs'];

function shelvesFor(map: string | null): Shelf[] {
  const shelves = SHELVES.filter((shelf) => shelf !== 'Buildings' || isHomeFarm(map));
  return isInterior(map) ? [...new Set([...FIRST_INDOORS, ...shelves])] : shelves;
}

export function BuildPanel({ survey }: SurveyProps) {
  const editor = useEditor();
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState('');
  const shelves = shelvesFor(survey.farm.map);
  const entries = findEntries(search);
  const typed = search.trim().toLowerCase();
  const grounds = GROUNDS.filter((each) =>
    `ground ${GROUND_TITLES[each]}`.toLowerCase().includes(typed),
  );
  const hasAny = (shelf: Shelf) =>
    shelf === 'Ground' ? grounds.length > 0 : entries.some(({ group }) => group === shelf);
  const only = typed ? undefined : shelves.find((shelf) => shelf === chosen);
  const shown = only ? [only] : shelves.filter(hasAny);
  return (
    <>
      <div className="farm-finder">
        <input
          type="search"
          aria-label="Search the catalogue"
          placeholder="Search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <select
          aria-label="Show"
          value={only ?? ''}
          onChange={({ target }) => {
            setChosen(target.value);
            setSearch('');
          }}
        >
          <option value="">Everything</option>
          {shelves.map((shelf) => (
            <option key={shelf}>{shelf}</option>
          ))}
        </select>
      </div>
      {!typed && hasSeasons(survey.level) && (
        <div className="farm-seasons">
          <Segmented
            label="Season"
            value={seasonOf(survey.level)}
            choices={titled(SEASONS)}
            onChange={(season) => changeFarm(editor, 'Change season', { season })}
          />
        </div>
      )}
      {shown.length === 0 && <p className="farm-seasons muted">Nothing here has that name.</p>}
      {shown.map((shelf) => (
        <Section key={shelf} title={shelf}>
          <div className="farm-palette">
            {shelf === 'Ground' && <Grounds grounds={grounds} />}
            {shelf === 'Sprinklers' ? (
              <Sprinklers survey={survey} />
            ) : (
              <Things entries={entries.filter(({ group }) => group === shelf)} />
            )}
          </div>
        </Section>
      ))}
      <InHand />
    </>
  );
}

interface ChoiceProps {
  readonly title: string;
  readonly tool: Tool;
  readonly settings: Partial<FarmSettings>;
  /** Whether the tool is already set to this. */
  readonly isSet: (settings: FarmSettings) => boolean;
  readonly children: ReactNode;
}

function Choice({ title, tool, settings, isSet, children }: ChoiceProps) {
  const editor = useEditor();
  const isInHand = useStore(editor.tools, (state) => state.tool === tool);
  const isChosen = useStore(farmSettings(editor), isSet);
  function choose(): void {
    if (!isChosen) farmSettings(editor).setState(settings);
    setTool(editor, tool);
  }
  return (
    <button type="button" aria-pressed={isInHand && isChosen} onClick={choose}>
      {children}
      {title}
    </button>
  );
}

function Sprinklers({ survey }: SurveyProps) {
  const inHand = useStore(farmSettings(useEditor()), (settings) => settings.model);
  return allModels(survey.farm, inHand).map((each) => (
    <Choice
      key={modelKey(each)}
      title={modelTitle(each)}
      tool={sprinklerTool}
      settings={{ model: each }}
      isSet={({ model }) => modelKey(each) === modelKey(model)}
    >
      <SprinklerIcon model={each} />
    </Choice>
  ));
}

function Things({ entries }: { readonly entries: readonly Entry[] }) {
  return entries.map(({ id, name, item }) => (
    <Choice
      key={id}
      title={name}
      tool={buildTool}
      settings={{ thing: item }}
      isSet={({ thing }) => thing.type === item.type && catalogueId(thing) === id}
    >
      <ItemIcon item={item} />
    </Choice>
  ));
}

function Grounds({ grounds }: { readonly grounds: readonly Ground[] }) {
  return grounds.map((each) => (
    <Choice
      key={each}
      title={GROUND_TITLES[each]}
      tool={groundTool}
      settings={{ ground: each }}
      isSet={({ ground }) => ground === each}
    >
      <ArtIcon art={groundSample(each)} />
    </Choice>
  ));
}
