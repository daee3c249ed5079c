import type { Editor } from '../../../editor/editor.ts';
import { setFocus } from '../../../editor/in-view.ts';
import { reveal } from '../../../editor/viewport/camera.ts';
import type { Focus } from '../../../editor/viewport/viewport.ts';
import type { Cell } from '../../../grid/cell.ts';
import { cellRegion } from '../../../grid/region.ts';
import { markLink } from '../../../model/edits/links.ts';
import { linkOf } from '../../../model/items.ts';
import { levelLabel, tilexLabel } from '../../../model/labels.ts';
import { getLevel, levelsOf } from '../../../model/lookup.ts';
import type { EdgeMark } from '../../../model/marks.ts';
import type { Game, Level, Tilex } from '../../../model/records.ts';
import { allRecords } from '../../../model/table.ts';
import { Fact } from '../../controls/Field.tsx';
import { useEditor } from '../../editor-context.ts';

interface Props {
  readonly label: string;
  readonly game: Game;
  readonly link: number | null;
  readonly from: Tilex | EdgeMark;
}

interface Partner {
  readonly name: string;
  readonly level: Level;
  readonly cell: Cell;
  readonly focus: Focus;
}

function partnerOf({ game, link, from }: Props): Partner | null {
  if (link === null) return null;
  const tilex = allRecords(game.tilexes).find(
    (each) => each !== from && linkOf(each.item) === link,
  );
  if (tilex) {
    const focus = { type: 'tilex', id: tilex.id } as const;
    return {
      name: tilexLabel(game, tilex),
      level: getLevel(game, tilex.level),
      cell: tilex,
      focus,
    };
  }
  for (const level of levelsOf(game)) {
    const edge = level.marks.find((mark) => mark !== from && markLink(mark) === link);
    if (edge) return { name: 'Door', level, cell: edge, focus: { type: 'mark', edge } };
  }
  return null;
}

function goTo(editor: Editor, { level, cell, focus }: Partner): void {
  setFocus(editor, { type: 'level', id: level.id });
  setFocus(editor, focus);
  reveal(editor, cellRegion(cell));
}

/** The other end of a link, as a button that goes there. */
export function LinkFact(props: Props) {
  const editor = useEditor();
  const partner = partnerOf(props);
  return (
    <Fact label={props.label}>
      {partner ? (
        <button type="button" className="link" onClick={() => goTo(editor, partner)}>
          {partner.name}, {levelLabel(partner.level)}
        </button>
      ) : (
        'Nothing linked'
      )}
    </Fact>
  );
}
