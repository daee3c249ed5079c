import { Fragment, useMemo } from 'react';
import { runCommand } from '../../../editor/commands/command.ts';
import { tally, type Tally } from '../../../farm/coverage.ts';
import { isInterior } from '../../../farm/maps/names.ts';
import { billOf, plannedInside } from '../../../farm/report/bill.ts';
import { changesOf } from '../../../farm/report/changes.ts';
import { currentGame } from '../../../farm/report/current.ts';
import { cropsDisplaced } from '../../../farm/report/remarks.ts';
import type { Amount } from '../../../farm/report/shopping.ts';
import { describeWork } from '../../../farm/report/work.ts';
import { Survey } from '../../../farm/survey.ts';
import { capitalised, formatNumber } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { FARM_COMMANDS } from '../commands.ts';
import { Flags, UnknownThings } from './Flags.tsx';
import { WorkList } from './WorkList.tsx';
import type { SurveyProps } from './use-survey.ts';

const ROWS: readonly (readonly [keyof Tally, string])[] = [
  ['watered', 'Tiles watered'],
  ['doublyWatered', 'Watered twice'],
  ['dry', 'Tiles dry'],
  ['cropsByHand', 'Crops watered by hand'],
  ['cropsOpenToCrows', 'Crops open to crows'],
  ['wateredOpenToCrows', 'Watered, not guarded'],
  ['sprinklers', 'Sprinklers'],
  ['scarecrows', 'Scarecrows'],
];

function reportOn(survey: Survey) {
  const changes = changesOf(survey);
  return {
    current: tally(new Survey(currentGame(survey), survey.level.id)),
    planned: tally(survey),
    hasWork: describeWork(changes).length > 0,
    displaced: cropsDisplaced(survey).join(' '),
    ...billOf(survey),
  };
}

export function ReportPanel({ survey }: SurveyProps) {
  const editor = useEditor();
  const { current, planned, hasWork, displaced, seeds, things, materials } = useMemo(
    () => reportOn(survey),
    [survey],
  );
  const rooms = plannedInside(survey);
  return (
    <>
      <Flags survey={survey} />
      {!isInterior(survey.farm.map) && (
        <Section title="Tiles">
          <table className="farm-table">
            <thead>
              <tr>
                <th scope="col">Count</th>
                <th scope="col">Current</th>
                <th scope="col">Planned</th>
              </tr>
            </thead>
            <tbody>
              {ROWS.map(([key, title]) => (
                <tr key={key}>
                  <th scope="row">{title}</th>
                  <td>{formatNumber(current[key])}</td>
                  <td>{formatNumber(planned[key])}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {displaced && <p className="muted">{displaced}</p>}
        </Section>
      )}
      <Amounts title="Not owned yet" amounts={things} />
      <Amounts title="Materials" amounts={materials} />
      <Amounts title="Seeds to buy" amounts={seeds} />
      <Section title="To do in the game">
        {(hasWork || rooms.length === 0) && <WorkList changes={changesOf(survey)} />}
        {rooms.map((room) => (
          <Fragment key={room.level.id}>
            <strong>Inside: {room.level.name}</strong>
            <WorkList changes={changesOf(room)} />
          </Fragment>
        ))}
        {(hasWork || rooms.length > 0) && (
          <Button onClick={() => runCommand(editor, FARM_COMMANDS.built)}>Mark as built</Button>
        )}
      </Section>
      <UnknownThings survey={survey} />
    </>
  );
}

function Amounts({
  title,
  amounts,
}: {
  readonly title: string;
  readonly amounts: readonly Amount[];
}) {
  if (amounts.length === 0) return null;
  return (
    <Section title={title}>
      <table className="farm-table" aria-label={title}>
        <tbody>
          {amounts.map(({ name, count }) => (
            <tr key={name}>
              <th scope="row">{capitalised(name)}</th>
              <td>{formatNumber(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}
