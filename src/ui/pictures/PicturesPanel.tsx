import { ImagePlus } from 'lucide-react';
import { pickTiles, shownPicture, usePalette } from '../../editor/pictures/palette.ts';
import { useEditor } from '../../editor/store.ts';
import { Button } from '../controls/Button.tsx';
import { choosePictures } from './choose-pictures.ts';
import { PictureCanvas } from './PictureCanvas.tsx';
import { PictureDetails } from './PictureDetails.tsx';
import './pictures.css';

const add = () => choosePictures(({ addPictureFiles }, files) => addPictureFiles(files));

export function PicturesPanel() {
  const pictures = useEditor((state) => state.committed.pictures);
  const shown = shownPicture(
    pictures,
    usePalette((palette) => palette.fileName),
  );
  if (!shown) {
    return (
      <div className="stack pictures-panel no-pictures">
        <p className="muted">
          Drop or paste a picture or a tile sheet anywhere on the page. It is kept inside the game.
        </p>
        <Button icon={ImagePlus} onClick={add}>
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
            onClick={() => pickTiles(picture)}
          >
            <PictureCanvas picture={picture} mostSide={96} />
          </button>
        ))}
        <button type="button" title="Add pictures…" aria-label="Add pictures…" onClick={add}>
          <ImagePlus aria-hidden />
        </button>
      </fieldset>
      <PictureDetails key={shown.fileName} picture={shown} />
    </div>
  );
}
