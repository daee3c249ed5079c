import { useEffect, useMemo, useState } from 'react';
import { showsSkin } from '../../../draw/looks/looks.ts';
import { showDialog } from '../../../editor/dialogs.ts';
import { report } from '../../../editor/notices.ts';
import { showSkin } from '../../../editor/skins.ts';
import { builtInSkin } from '../../../formats/skins/built-in.ts';
import { skinAsGame } from '../../../formats/skins/file.ts';
import { skinPictures } from '../../../model/edits/skins.ts';
import type { Level, Picture } from '../../../model/records.ts';
import { Button } from '../../controls/Button.tsx';
import { useDocument, useEditor } from '../../editor-context.ts';
import { LevelPreview } from '../../stage/LevelPreview.tsx';

/** The sample's 11 cells at 16 pixels each. */
const SAMPLE_SIDE = 176;

/** The game's skin as one more look. `group` is the name of the looks' radio buttons. */
export function SkinChoice({ level, group }: { readonly level: Level; readonly group: string }) {
  const editor = useEditor();
  const pictures = useDocument(({ committed }) => committed.pictures);
  const [builtIn, setBuiltIn] = useState<readonly Picture[]>([]);
  useEffect(() => void builtInSkin().then(setBuiltIn, (error) => report(editor, error)), [editor]);
  const { grid } = level;
  const sample = useMemo(
    () => skinAsGame(skinPictures(pictures).length > 0 ? pictures : builtIn, '', grid),
    [pictures, builtIn, grid],
  );
  const show = () => showSkin(editor).catch((error) => report(editor, error));
  return (
    <>
      <label>
        <input type="radio" name={group} checked={showsSkin(level)} onChange={() => void show()} />
        <LevelPreview game={sample} side={SAMPLE_SIDE} />
        Tiles
      </label>
      <div className="skin-offer">
        <p className="muted">Draws the map in a tile sheet: ours, or your own.</p>
        <Button onClick={() => void show().then(() => showDialog(editor, 'skin'))}>
          Choose tiles…
        </Button>
      </div>
    </>
  );
}
