import { Download, Printer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { layOutSheet, paintSheet, SHEET_WIDTH } from '../../../draw/farm/sheet.ts';
import { canvasSurface } from '../../../draw/surfaces/canvas.ts';
import { closeDialog } from '../../../editor/dialogs.ts';
import { report } from '../../../editor/notices.ts';
import { download } from '../../../editor/saving/download.ts';
import { sheetOf, type Sheet } from '../../../farm/report/sheet.ts';
import type { Survey } from '../../../farm/survey.ts';
import { safeFileName } from '../../../formats/paths.ts';
import { LIMITS } from '../../../model/limits.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Segmented, titled } from '../../../ui/controls/Choices.tsx';
import { Dialog } from '../../../ui/controls/Dialog.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import { bitmaps, createContext } from '../../../ui/stage/browser-bitmaps.ts';
import { shownStep } from '../steps.ts';
import { Checklist } from './Checklist.tsx';
import { onSquares } from './OnSquares.tsx';
import type { SurveyProps } from './use-survey.ts';

/** About 300 dots an inch across a page. */
const PIXELS_ACROSS = 2400;

interface Drawn {
  readonly sheet: Sheet;
  readonly picture: Uint8Array;
  readonly url: string;
}

async function drawSheet(survey: Survey): Promise<Drawn> {
  const sheet = sheetOf(survey);
  const layout = layOutSheet(sheet);
  const scale = Math.min(PIXELS_ACROSS / SHEET_WIDTH, LIMITS.pictureSide / layout.height);
  const context = createContext(Math.floor(SHEET_WIDTH * scale), Math.floor(layout.height * scale));
  context.scale(scale, scale);
  paintSheet(canvasSurface(context, bitmaps), survey, layout, scale);
  const picture = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  if (!picture) throw new Error('The browser could not make the picture.');
  const url = URL.createObjectURL(picture);
  return { sheet, url, picture: new Uint8Array(await picture.arrayBuffer()) };
}

function inWords({ title, summary, landmark, sections }: Sheet): string {
  const lists = sections.map(({ heading, lines }) => `${heading}. ${lines.join('; ')}.`);
  return [`${title}: ${summary}. Counted from ${landmark.name}.`, ...lists].join(' ');
}

export default onSquares(SheetDialog);

const FORMS = titled(['checklist', 'picture']);

/** On a phone the picture's writing is too small to read, and there is no printer to send it to. */
function SheetDialog({ survey }: SurveyProps) {
  const editor = useEditor();
  const isWorking =
    shownStep(editor).getState().step !== null || Boolean(survey.farm.ticked?.length);
  const [form, setForm] = useState<'checklist' | 'picture'>(
    isWorking || matchMedia('(width < 760px)').matches ? 'checklist' : 'picture',
  );
  const [drawn, setDrawn] = useState<Drawn | null>(null);
  useEffect(() => {
    if (form !== 'picture') return;
    drawSheet(survey).then(setDrawn, (error: unknown) => {
      closeDialog(editor);
      report(editor, error);
    });
  }, [editor, survey, form]);
  useEffect(() => () => URL.revokeObjectURL(drawn?.url ?? ''), [drawn]);

  const save = ({ picture, sheet }: Drawn) =>
    download(`${safeFileName(sheet.title, 'farm')} sheet.png`, picture);
  const shown = form === 'picture' && drawn;
  const actions = shown && (
    <>
      <Button icon={Download} onClick={() => save(shown)}>
        Save picture
      </Button>
      <Button kind="primary" icon={Printer} onClick={() => window.print()}>
        Print
      </Button>
    </>
  );
  return (
    <Dialog
      title="Take it into the game"
      size={form === 'picture' ? 'large' : 'medium'}
      actions={actions}
    >
      <div className="row">
        <Segmented label="Form" value={form} choices={FORMS} onChange={setForm} />
      </div>
      {form === 'checklist' && <Checklist survey={survey} />}
      {shown && (
        <a href={shown.url} target="_blank" title="Open at full size">
          <img className="farm-sheet" src={shown.url} alt={inWords(shown.sheet)} />
        </a>
      )}
      {shown && createPortal(<img className="farm-print" src={shown.url} alt="" />, document.body)}
    </Dialog>
  );
}
