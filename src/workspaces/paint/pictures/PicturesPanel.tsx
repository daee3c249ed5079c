import { Castle, ImagePlus, Pin } from 'lucide-react';
import { useStore } from 'zustand';
import type { Editor } from '../../../editor/editor.ts';
import { report } from '../../../editor/notices.ts';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { sideColumns, useRoomForTwo } from '../../../ui/side-columns.ts';
import { PICTURES_PANEL_ID } from '../panel-ids.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { PictureDetails } from './PictureDetails.tsx';
import { choosePictures } from './choose-pictures.ts';
import { pickTiles } from './palette.ts';
import { useShownPicture } from './use-shown-picture.ts';
import './pictures.css';

const add = (editor: Editor) =>
  choosePictures(editor, ({ addPictureFiles }, files) => addPictureFiles(editor, files));

const addBuiltIn = (editor: Editor) =>
  void import('./files.ts')
    .then(({ addBuiltInSheet }) => addBuiltInSheet(editor))
    .catch((error) => report(editor, error));

export function PicturesPanel() {
  const editor = useEditor();
  const pictures = useDocument((state) => state.committed.pictures);
  const shown = useShownPicture();
  const hasRoom = useRoomForTwo();
  const isPinned = useStore(sideColumns(editor), ({ pinned }) => pinned === PICTURES_PANEL_ID);
  if (!shown) {
    return (
      <div className="stack pictures-panel no-pictures">
        <p className="muted">
          Drop or paste a picture, a tile sheet or a map to trace anywhere on the page. It is kept
          inside the game.
        </p>
        <Button icon={ImagePlus} onClick={() => add(editor)}>
          Add pictures…
        </Button>
        <Button kind="quiet" icon={Castle} onClick={() => addBuiltIn(editor)}>
          Use the built-in tiles
        </Button>
      </div>
    );
  }
  return (
    <div className="stack pictures-panel">
      <div className="row picture-head">
        <fieldset className="choice-grid picture-list" aria-label="The game’s pictures">
          {pictures.map((picture) => (
            <button
              key={picture.fileName}
              type="button"
              className={picture.sheet ? 'is-sheet' : undefined}
              title={picture.fileName}
              aria-label={picture.fileName}
              aria-pressed={picture === shown}
              onClick={() => pickTiles(editor, picture)}
            >
              <PictureCanvas picture={picture} mostSide={256} />
            </button>
          ))}
          <button
            type="button"
            title="Add pictures…"
            aria-label="Add pictures…"
            onClick={() => add(editor)}
          >
            <ImagePlus aria-hidden />
          </button>
        </fieldset>
        {hasRoom && !isPinned && (
          <IconButton
            icon={Pin}
            label="Keep in view beside the other panels"
            className="small"
            onClick={() => sideColumns(editor).setState({ pinned: PICTURES_PANEL_ID })}
          />
        )}
      </div>
      <PictureDetails key={shown.fileName} picture={shown} />
    </div>
  );
}
