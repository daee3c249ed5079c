import { storyRooms, tellStory } from '../../dungeon/plot/tell.ts';
import { withWalledRooms } from '../../dungeon/walled-rooms.ts';
import { commitGame } from '../../editor/changes.ts';
import type { Editor } from '../../editor/editor.ts';
import { showPanel } from '../../editor/shell.ts';
import { getLevel } from '../../model/lookup.ts';
import { counted } from '../../model/words.ts';
import { dungeonForm } from './form.ts';
import { KEY_PANEL } from './panel-ids.ts';
import { plotQuestion } from './plot-question.ts';
import { nextSeed } from './seeds.ts';

/** Gives the map in view a new plot, and asks first if that replaces entries of the user's own. */
export function stockMap(editor: Editor): void {
  const { committed } = editor.document.getState();
  const { levelId } = editor.viewport.getState();
  const { theme, furniture } = dungeonForm(editor).getState().settings;
  // A battle map's picture has its furniture already.
  const isPictured = getLevel(committed, levelId).underlay?.shared === 'alone';
  const telling = { theme, furniture: furniture && !isPictured, seed: nextSeed(editor) };
  const game = tellStory(withWalledRooms(committed, levelId), levelId, telling);
  const written = storyRooms(committed, levelId).filter(({ key, generated }) => key && !generated);
  const aboutPlot = plotQuestion(committed, game);
  const message = `This writes new entries for ${counted(written.length, 'room')} that you drew, imported or edited. Their notes stay, and so does whatever you put in them. Lock a room to keep its entry too.`;
  const aboutKey = {
    title: 'Replace the room key?',
    message: aboutPlot ? `${aboutPlot.message} ${message}` : message,
    action: 'Replace it',
  };
  commitGame(editor, 'Stock this map', game, {
    author: 'generator',
    question: written.length > 0 ? aboutKey : aboutPlot,
    onTaken: () => showPanel(editor, KEY_PANEL),
  });
}
