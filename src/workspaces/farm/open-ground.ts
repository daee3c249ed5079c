import { change, previewInstead, previewMore } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentPlan, setFocus } from '../../editor/in-view.ts';
import { createJobRunner } from '../../editor/jobs.ts';
import { editorStore, perEditor } from '../../editor/per-editor.ts';
import { showPanel } from '../../editor/shell.ts';
import type { Tool } from '../../editor/tools/tool.ts';
import { fitLevel } from '../../editor/viewport/camera.ts';
import { addPieces, updateFarm } from '../../farm/edits.ts';
import type { LaidOut } from '../../farm/open-ground/laid-out.ts';
import { layOut } from '../../farm/open-ground/lay-out.ts';
import { openLayout, type OpenLayout, type Strategy } from '../../farm/open-ground/layout.ts';
import { addLayoutLevel, fitsLevel, setLayout } from '../../farm/open-ground/level.ts';
import { sprinklerReach } from '../../farm/reach.ts';
import { takesSprinkler } from '../../farm/survey.ts';
import type { Cell } from '../../grid/cell.ts';
import { lineCells } from '../../grid/shapes.ts';
import { updateRoom } from '../../model/edits/rooms.ts';
import { getLevel, roomsOf } from '../../model/lookup.ts';
import type { Game, Level } from '../../model/records.ts';
import { Refusal } from '../../model/refusal.ts';
import { counted } from '../../model/words.ts';
import { placementFeedback, sprinklerItem } from './feedback.ts';
import { changeFarm, currentSurvey, farmSettings } from './settings.ts';
import { closeInOn } from './view.ts';

interface Report {
  readonly layout: OpenLayout;
  /** To compare with. Null for the spiral itself. */
  readonly spiralPerimeter: number | null;
}

/** The report last worked out. A Level stores only what it was made from. */
export const lastReport = editorStore<{ made: (Report & { laidOut: LaidOut }) | null }>(() => ({
  made: null,
}));

const MARGIN = 2;
/** A longer layout would look like bare soil if it were fitted, so only a corner is shown. */
const LONGEST_FITTED = 150;
const CORNER = 36;

/** A Level that is empty, or holds only an earlier layout that nobody has edited. */
function isReplaceable(game: Game, level: Level): boolean {
  const isLayout = level.farm !== null && level.farm.map === null;
  return (
    level.marks.length === 0 &&
    roomsOf(game, level).every((room) => room.tilexes.length === 0 || (isLayout && room.generated))
  );
}

const layingOut = perEditor(createJobRunner);
const reporting = perEditor(createJobRunner);

function strokeReport({ model, count, stroke }: LaidOut): Report {
  const spiralPerimeter = openLayout(model, count, 'spiral').perimeter;
  return { layout: openLayout(model, count, stroke), spiralPerimeter };
}

/** Works out the report of a stored layout, as after a reload or an undo. */
export async function recallReport(editor: Editor, laidOut: LaidOut): Promise<void> {
  if (lastReport(editor).getState().made?.laidOut === laidOut) return;
  const { model, count, strategy } = laidOut;
  const report =
    strategy === 'stroke'
      ? strokeReport(laidOut)
      : await reporting(editor).run('openLayout', { model, count, strategy });
  if (report) lastReport(editor).setState({ made: { ...report, laidOut } });
}

export async function placeOnOpenGround(editor: Editor, strategy: Strategy): Promise<void> {
  const { model, count } = farmSettings(editor).getState();
  const report = await layingOut(editor).run('openLayout', { model, count, strategy });
  if (!report) return;
  const laidOut = { model, count, strategy, stroke: [] };
  lastReport(editor).setState({ made: { ...report, laidOut } });
  if (fitsLevel(report.layout)) drawLayout(editor, report.layout, laidOut);
  else changeFarm(editor, 'Lay out sprinklers', { laidOut });
  showPanel(editor, 'plan');
}

function drawLayout(editor: Editor, layout: OpenLayout, laidOut: LaidOut): void {
  const { committed } = editor.document.getState();
  const { levelId: inView } = editor.viewport.getState();
  const reused = isReplaceable(committed, getLevel(committed, inView));
  const id = change(
    editor,
    'Place sprinklers',
    (draft) => {
      if (reused) setLayout(draft, inView, layout, MARGIN);
      const levelId = reused ? inView : addLayoutLevel(draft, layout, MARGIN);
      updateFarm(draft, levelId, { laidOut });
      for (const room of getLevel(draft, levelId).rooms)
        updateRoom(draft, room, { generated: true });
      return levelId;
    },
    { author: 'generator' },
  );
  if (id === undefined) return;
  setFocus(editor, { type: 'level', id });
  if (Math.max(layout.height, layout.width) <= LONGEST_FITTED) fitLevel(editor);
  else
    closeInOn(editor, { row: 0, col: 0, height: Math.min(CORNER, layout.height), width: CORNER });
}

export const strokeTool: Tool = {
  id: 'sprinkler-stroke',
  title: 'Sprinklers along a stroke',
  key: 'L',
  hint: 'Drag a line or a curve. Sprinklers go along it, as close as they can without overlap.',
  hover: (editor, { cell }) => placementFeedback(editor, sprinklerItem(editor), cell),
  begin(editor, { cell: start }) {
    const survey = currentSurvey(editor);
    const { model, count } = farmSettings(editor).getState();
    const canStand = ({ row, col }: Cell) => takesSprinkler(survey.at(row, col));
    const stroke: Cell[] = [];
    let last = start;
    let placed: Cell[] = [];
    return {
      move({ cell }) {
        stroke.push(...lineCells(currentPlan(editor).grid, last, cell).filter(canStand));
        last = cell;
        placed = layOut(stroke, sprinklerReach(model), count);
        const pieces = placed.map((at) => ({ ...at, item: sprinklerItem(editor) }));
        previewInstead(editor, (draft) => addPieces(draft, survey.level.id, pieces));
        return { measure: `${placed.length} of ${counted(count, 'sprinkler')}` };
      },
      finish() {
        if (placed.length === 0) throw new Refusal('No sprinkler can stand along that stroke.');
        const cells = placed.map(({ row, col }) => ({ row, col }));
        const laidOut = { model, count: cells.length, strategy: 'stroke', stroke: cells } as const;
        previewMore(editor, (draft) => updateFarm(draft, survey.level.id, { laidOut }));
        showPanel(editor, 'plan');
      },
    };
  },
};
