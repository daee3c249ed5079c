import { change } from '../../../editor/changes.ts';
import type { Editor } from '../../../editor/editor.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import { cellRegion } from '../../../grid/region.ts';
import { canLink, linkAt, linkEnds, relink, type LinkEnd } from '../../../model/edits/relink.ts';
import { levelLabel, roomLabel, tilexLabel } from '../../../model/labels.ts';
import { getLevel, getRoom } from '../../../model/lookup.ts';
import { describeDoor } from '../../../model/marks.ts';
import type { Game } from '../../../model/records.ts';
import { capitalised } from '../../../model/words.ts';
import { SelectField } from '../../controls/Choices.tsx';
import { useEditor } from '../../editor-context.ts';

interface Props {
  readonly label: string;
  readonly game: Game;
  readonly from: LinkEnd;
}

function describeEnd(game: Game, { level, tilex, mark }: LinkEnd): string {
  const name = tilex ? tilexLabel(game, tilex) : mark.kind === 'door' && describeDoor(mark.door);
  const { room, row, col } = tilex ?? mark;
  const place = [
    room !== null && roomLabel(getRoom(game, room)),
    levelLabel(getLevel(game, level)),
  ];
  return `${capitalised([name, ...place].filter(Boolean).join(', '))} (row ${row}, column ${col})`;
}

function goTo(editor: Editor, { level, tilex, mark }: LinkEnd): void {
  setFocus(editor, { type: 'level', id: level });
  setFocus(editor, tilex ? { type: 'tilex', id: tilex.id } : { type: 'mark', edge: mark });
  reveal(editor, cellRegion(tilex ?? mark));
}

/** Chooses the other end of stairs, a key or a door among those that are free, and goes there. */
export function LinkField({ label, game, from }: Props) {
  const editor = useEditor();
  const link = linkAt(from);
  const isItself = (end: LinkEnd) => (end.tilex ?? end.mark) === (from.tilex ?? from.mark);
  const ends = linkEnds(game);
  const partner =
    link === null ? undefined : ends.find((end) => linkAt(end) === link && !isItself(end));
  const isFree = (end: LinkEnd) =>
    linkAt(end) === null &&
    canLink(from, end) &&
    (end.mark?.kind !== 'door' || end.mark.door.locked);
  const offered = ends.filter((end) => end === partner || isFree(end));
  return (
    <>
      <SelectField
        label={label}
        value={partner ? offered.indexOf(partner) : -1}
        choices={[
          { value: -1, title: 'Nothing linked' },
          ...offered.map((end, value) => ({ value, title: describeEnd(game, end) })),
        ]}
        onChange={(at) =>
          change(editor, 'Link', (draft) => relink(draft, from, offered[at] ?? null))
        }
      />
      {partner && (
        <button type="button" className="link" onClick={() => goTo(editor, partner)}>
          Go to the other end, on {levelLabel(getLevel(game, partner.level))}
        </button>
      )}
    </>
  );
}
