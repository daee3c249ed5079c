import { change } from '../../editor/changes.ts';
import type { Command } from '../../editor/commands/command.ts';
import type { Editor } from '../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../editor/in-view.ts';
import { explain } from '../../editor/notices.ts';
import { fitLevel } from '../../editor/viewport/camera.ts';
import {
  addInterior,
  isGreenhouse,
  outsideOf,
  roomIn,
  roomOf,
} from '../../farm/interiors/levels.ts';
import { addMapLevel } from '../../farm/maps/maps.ts';
import { isInterior } from '../../farm/maps/names.ts';
import { caveMouthOf } from '../../farm/maps/places.ts';
import { isPiece, pieceLabel } from '../../farm/pieces.ts';
import type { Cell } from '../../grid/cell.ts';
import { interiorLink, type Owner } from '../../model/edits/interiors.ts';
import { levelsOf } from '../../model/lookup.ts';
import type { Game, Level, Tilex } from '../../model/records.ts';
import { closeInOn } from './view.ts';

export function canEnter(tilex: Tilex): boolean {
  return roomIn(tilex) !== null || isGreenhouse(tilex);
}

/** The greenhouse is one of the game's maps, so it has a Level whether or not it has a building. */
function levelInside(game: Game, owner: Owner): Level | undefined {
  if (!roomOf(game, owner)) return levelsOf(game).find(({ farm }) => farm?.map === 'greenhouse');
  const link = interiorLink(game, owner);
  return levelsOf(game).find(({ farm }) => link !== undefined && farm?.inside === link);
}

/** Shows the inside of a building or of a farm's cave. The first visit makes its Level. */
export function goInside(editor: Editor, owner: Owner): void {
  const { committed: game } = editor.document.getState();
  const room = roomOf(game, owner);
  const id =
    levelInside(game, owner)?.id ??
    change(
      editor,
      'Plan inside',
      (draft) => (room ? addInterior(draft, owner, room) : addMapLevel(draft, 'greenhouse')),
      // A locked building is not changed by a look inside it.
      { agreed: () => true },
    );
  if (id === undefined) return;
  editor.viewport.update({ levelId: id, focus: { type: 'level', id }, isPicked: false });
  editor.shell.setState({ drawer: false });
  fitLevel(editor);
}

/** The tile before the cave, and the rock round its opening. */
function isCaveMouth({ farm }: Level, { row, col }: Cell): boolean {
  const mouth = farm && caveMouthOf(farm);
  return mouth ? Math.abs(col - mouth.col) <= 1 && Math.abs(row - mouth.row + 1) <= 1 : false;
}

export function goInsideAt(editor: Editor, cell: Cell): void {
  const level = currentLevel(editor);
  const building = currentPlan(editor)
    .tilexesAt(cell)
    .filter(isPiece)
    .findLast(({ item }) => item.type === 'building');
  if (building && canEnter(building)) goInside(editor, { type: 'tilex', id: building.id });
  else if (building) explain(editor, `There is nothing to plan inside: ${pieceLabel(building)}.`);
  else if (isCaveMouth(level, cell)) goInside(editor, { type: 'level', id: level.id });
}

/** The building that was picked, if one can go into it. */
export function pickedBuilding(editor: Editor): Tilex | null {
  const { focus } = editor.viewport.getState();
  const tilex =
    focus.type === 'tilex' && editor.document.getState().committed.tilexes.records[focus.id];
  return tilex && canEnter(tilex) ? tilex : null;
}

const wayOut = (editor: Editor) =>
  outsideOf(editor.document.getState().committed, currentLevel(editor));

export const isIndoors = (editor: Editor) => isInterior(currentLevel(editor).farm?.map);

export const GO_INSIDE: Command = {
  id: 'farm-inside',
  title: 'Plan inside',
  group: 'Farm',
  context: true,
  available: (editor) => pickedBuilding(editor) !== null,
  run: (editor) => goInside(editor, { type: 'tilex', id: pickedBuilding(editor)!.id }),
};

export const GO_OUTSIDE: Command = {
  id: 'farm-outside',
  title: 'Back to the farm',
  group: 'Farm',
  context: true,
  available: (editor) => wayOut(editor) !== null,
  run(editor) {
    const { farm, building } = wayOut(editor)!;
    setFocus(
      editor,
      building ? { type: 'tilex', id: building.id } : { type: 'level', id: farm.id },
    );
    if (building) closeInOn(editor, building);
  },
};
