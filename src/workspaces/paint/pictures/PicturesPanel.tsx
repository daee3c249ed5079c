import { ImagePlus } from 'lucide-react';
import { useStore } from 'zustand';
import type { Editor } from '../../../editor/editor.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useDocument, useEditor } from '../../../ui/editor-context.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { PictureDetails } from './PictureDetails.tsx';
import { choosePictures } from './choose-pictures.ts';
import { paletteState, pickTiles, shownPicture } from './palette.ts';
import './pictures.css';

const add = (editor: Editor) =>
  choosePictures(editor, ({ addPictureFiles }, files) => addPictureFiles(editor, files));

export function PicturesPanel() {
  const editor = useEditor();
  const pictures = useDocument((state) => state.committed.pictures);
  const shown = shownPicture(
    pictures,
    useStore(paletteState(editor), (palette) => palette.fileName),
  );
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
      </div>
    );
  }
  return (
    <div className="stack pictures-panel">
      <fieldset className="choice-grid picture-list" aria-label="The game’s pictures">
        {pictures.map((picture) => (
          <button
            key={picture.fileName}
            type="button"
            title={picture.fileName}
            aria-label={picture.fileName}
            aria-pressed={picture === shown}
            onClick={() => pickTiles(editor, picture)}
          >
            <PictureCanvas picture={picture} mostSide={96} />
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
      <PictureDetails key={shown.fileName} picture={shown} />
    </div>
  );
}
