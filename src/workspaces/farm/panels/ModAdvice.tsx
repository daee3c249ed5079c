import { FolderOpen } from 'lucide-react';
import { change } from '../../../editor/changes.ts';
import { openToRead } from '../../../editor/files/commands.ts';
import { isOutOfReach, openOutOfReach, tilesOutOfReach } from '../../../farm/maps/mods.ts';
import { counted } from '../../../model/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Section } from '../../../ui/controls/Section.tsx';
import { useEditor } from '../../../ui/editor-context.ts';
import type { SurveyProps } from './use-survey.ts';

export function ModAdvice({ survey: { game, level } }: SurveyProps) {
  const editor = useEditor();
  const unreached = tilesOutOfReach(game, level);
  const openUp = () =>
    change(editor, 'Open the ground', (draft) => openOutOfReach(draft, level.id), {
      agreed: isOutOfReach,
    });
  return (
    <Section title="Modded map">
      {unreached > 0 && (
        <>
          <p className="muted">
            No way leads from the farmhouse to {counted(unreached, 'tile')}, shown as blocked. Some
            mods open such ground later, or reach it by a warp.
          </p>
          <Button onClick={openUp}>Plan on that ground too</Button>
        </>
      )}
      <Button icon={FolderOpen} onClick={() => openToRead(editor, 'game')}>
        Lay a save on this map…
      </Button>
    </Section>
  );
}
