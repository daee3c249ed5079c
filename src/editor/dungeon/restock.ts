import { restockRoom } from '../../dungeon/stock/restock.ts';
import { commitGame } from '../changes.ts';
import { report } from '../notices.ts';
import { useEditor } from '../store.ts';
import { focusedRoom } from './focus.ts';
import { freshSeed } from './seeds.ts';
import { useDungeon } from './store.ts';

export function rerollContents(): void {
  const room = focusedRoom();
  if (!room) return;
  const recipe = { seed: freshSeed(), settings: useDungeon.getState().settings };
  try {
    commitGame('Reroll contents', restockRoom(useEditor.getState().committed, room.id, recipe));
  } catch (error) {
    report(error);
  }
}
