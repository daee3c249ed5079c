// What a click does to a door, a trap or a flight of stairs.
import { playsPart, plotLevel } from '../../../dungeon/plot/references.ts';
import type { Editor } from '../../../editor/editor.ts';
import { linesOverlay, regionOverlay, type Overlay } from '../../../editor/viewport/overlays.ts';
import type { Pointer } from '../../../editor/tools/tool.ts';
import { sameCell } from '../../../grid/cell.ts';
import { boxRegion } from '../../../grid/region.ts';
import { distanceToSegment } from '../../../grid/vector.ts';
import { kindOf } from '../../../model/item-kinds.ts';
import { levelLabel } from '../../../model/labels.ts';
import { getLevel } from '../../../model/lookup.ts';
import { describeDoor } from '../../../model/marks.ts';
import type { Game, Room, Tilex } from '../../../model/records.ts';
import { counted } from '../../../model/words.ts';
import { outlineOf } from '../../../plan/outline/outline.ts';
import { creaturesIn } from '../../../plan/play/creatures.ts';
import { canBeFound, isFound } from '../../../plan/play/explored/pieces.ts';
import { isShut, withDoor } from '../../../plan/play/played-map.ts';
import { landingOf, stairsAt } from '../../../plan/play/stairs.ts';
import { addBand, takeStairs } from '../actions.ts';
import { changeHere, playHere } from '../session.ts';
import { CREATURE, initialOf } from '../settings.ts';

export interface Fitting {
  /** What the click will do, for the status bar. */
  readonly title: string;
  readonly overlay: Overlay;
  use(): void;
}

/** The door whose middle stretch is within `reach` of the pointer, in map units. */
export function doorAt(editor: Editor, { point, cell }: Pointer, reach: number): Fitting | null {
  const plan = editor.viewport.shownPlan();
  const [nearest] = outlineOf(plan, { ...cell, height: 1, width: 1 })
    .doorways.flatMap(({ mark, ends }) => {
      const gap = distanceToSegment(point, ...ends);
      const moves = mark.kind === 'door' && (mark.door.secret || mark.door.kind !== 'archway');
      return moves && gap < reach ? { mark, ends, gap } : [];
    })
    .toSorted((a, b) => a.gap - b.gap);
  if (!nearest) return null;
  const { mark, ends } = nearest;
  const opens = !mark.door.secret && isShut(mark.door);
  const verb = mark.door.secret ? 'Reveal' : opens ? 'Open' : 'Close';
  return {
    title: `${verb} the ${describeDoor({ ...mark.door, closed: false })}`,
    overlay: linesOverlay([ends], 'wall'),
    use: () => changeHere(editor, withDoor(plan, playHere(editor), mark, opens)),
  };
}

/** What the key says of those in a room. The villain and the rival are described by the plot. */
function dwellersOf(game: Game, room: Room): string {
  const plot = plotLevel(game, room.level)?.plot;
  if (plot && playsPart(room, 'climax')) return plot.villain;
  if (plot && playsPart(room, 'rival')) return plot.rival;
  return room.key?.creatures ?? '';
}

/** The sign of a room's creatures stands for tokens, which the room's key names. */
function lairAt(editor: Editor, sign: Tilex): Fitting {
  const plan = editor.viewport.shownPlan();
  const room = plan.roomAt(sign);
  const entry = room ? dwellersOf(plan.game, room) : '';
  const { name, count } = creaturesIn(entry) ?? { name: CREATURE.name, count: 1 };
  const kind = { ...CREATURE, name, letter: initialOf(name), hidden: false };
  return {
    title: `Put down ${counted(count, 'token')}: ${name}`,
    overlay: regionOverlay(boxRegion(sign)),
    use: () => addBand(editor, kind, count, { row: sign.row, col: sign.col }),
  };
}

export function secretAt(editor: Editor, { cell }: Pointer): Fitting | null {
  const tilex = editor.viewport.shownPlan().tilexesAt(cell).findLast(canBeFound);
  if (!tilex?.item) return null;
  if (tilex.item.type === 'symbol' && tilex.item.symbol === 'monster') return lairAt(editor, tilex);
  const here = playHere(editor);
  const wasFound = isFound(tilex, here.found);
  const found = wasFound
    ? here.found.filter((each) => !sameCell(each, tilex))
    : [...here.found, { row: tilex.row, col: tilex.col }];
  return {
    title: `${wasFound ? 'Hide' : 'Reveal'} the ${kindOf(tilex.item).title(tilex.item)}`,
    overlay: regionOverlay(boxRegion(tilex)),
    use: () => changeHere(editor, { ...here, found }),
  };
}

export function stairsUnder(editor: Editor, { cell }: Pointer): Fitting | null {
  const { committed } = editor.document.getState();
  const stairs = stairsAt(editor.viewport.shownPlan(), cell);
  const party = playHere(editor).tokens.filter((token) => token.party);
  const landing = stairs && party.length > 0 && landingOf(committed, stairs);
  if (!landing) return null;
  const level = levelLabel(getLevel(committed, landing.level));
  return {
    title: `Take the party ${stairs.item.direction} to ${level}`,
    overlay: regionOverlay(boxRegion(stairs)),
    use: () => takeStairs(editor, stairs, party),
  };
}
