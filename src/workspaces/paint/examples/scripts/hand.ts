import { change } from '../../../../editor/changes.ts';
import { createDocument } from '../../../../editor/document/document.ts';
import { createEditor, type Editor } from '../../../../editor/editor.ts';
import { currentLevel, currentPlan, setFocus } from '../../../../editor/in-view.ts';
import {
  movePointer,
  pressPointer,
  releasePointer,
  setTool,
} from '../../../../editor/tools/gestures.ts';
import type { Tool } from '../../../../editor/tools/tool.ts';
import type { Point } from '../../../../grid/cell.ts';
import { gridOf } from '../../../../grid/grid.ts';
import { addLevel, createGame, reorderLevel } from '../../../../model/edits/levels.ts';
import { setMarks } from '../../../../model/edits/marks.ts';
import { addRoom, updateRoom } from '../../../../model/edits/rooms.ts';
import { updateTilex } from '../../../../model/edits/tilexes.ts';
import { getTilex } from '../../../../model/lookup.ts';
import { createDoor } from '../../../../model/marks.ts';
import type { MaterialName } from '../../../../model/materials.ts';
import type { Game } from '../../../../model/records.ts';
import type { RunKind } from '../../../../model/runs.ts';
import { WORKSPACE_HOST } from '../../../workspaces.ts';
import { doorTool } from '../../build/doors.ts';
import { scatterTool } from '../../build/scatter.ts';
import { buildSettings, type BuildSettings } from '../../build/settings.ts';
import { stairsTool } from '../../build/stairs.ts';
import { symbolTool } from '../../build/symbols.ts';
import { wallTool } from '../../build/walls.ts';
import { runSettings, runTool } from '../../materials/run-tool.ts';
import { choosePaint, paintSettings, type PaintSettings } from '../../settings.ts';
import { brushTool } from '../../tools/brush.ts';

type LevelFields = Parameters<typeof addLevel>[1];
type RoomFields = Parameters<typeof updateRoom>[2];
type TilexFields = Parameters<typeof updateTilex>[2];

const numbersIn = (text: string) => text.split(' ').map((each) => each.split(',').map(Number));
const pointsIn = (text: string) => numbersIn(text).map(([x, y]) => ({ x: x!, y: y! }));

/**
 * Works an editor that has no page, with the tools' own gestures and the inspector's own edits.
 * Places are written "x,y x,y": `cells` are columns and rows, and `points` are in map units.
 */
export class Hand {
  readonly #editor: Editor;

  constructor(name: string, level: LevelFields) {
    this.#editor = createEditor(createDocument(createGame(name, level)), WORKSPACE_HOST);
  }

  get game(): Game {
    return this.#editor.document.getState().committed;
  }

  /** One press, drag and release. Throws if the tool refuses it. */
  #drag(tool: Tool, points: readonly Point[], settings: Partial<BuildSettings> = {}): void {
    const editor = this.#editor;
    const grid = gridOf(currentLevel(editor).grid);
    const keys = { shift: false, alt: false, mod: false };
    const pointers = points.map((point) => ({ point, cell: grid.cellAt(point), ...keys }));
    const build = buildSettings(editor);
    build.setState({ ...build.getInitialState(), variant: build.getState().variant, ...settings });
    setTool(editor, tool);
    pressPointer(editor, pointers[0]!);
    for (const pointer of pointers.slice(1)) movePointer(editor, pointer);
    releasePointer(editor, pointers.at(-1)!);
    movePointer(editor, null);
    const { reason, notices } = editor.notices.getState();
    const fault = reason ?? notices.find(({ tone }) => tone === 'error')?.text;
    if (fault) throw new Error(`${tool.title} at ${JSON.stringify(points[0])}: ${fault}`);
  }

  #centres(cells: string): Point[] {
    const grid = gridOf(currentLevel(this.#editor).grid);
    return pointsIn(cells).map(({ x, y }) => grid.centre({ row: y, col: x }));
  }

  use(tool: Tool, cells: string, settings?: Partial<BuildSettings>): void {
    this.#drag(tool, this.#centres(cells), settings);
  }

  floor(paintMode: PaintSettings['paintMode'], tool: Tool, cells: string, size = 1): void {
    paintSettings(this.#editor).setState({ paintMode, size, round: true });
    this.use(tool, cells);
  }

  paint(material: MaterialName, cells: string, size = 1, tool = brushTool): void {
    choosePaint(this.#editor, { material });
    paintSettings(this.#editor).setState({ size, round: true });
    this.use(tool, cells);
  }

  /** A click with the Door tool at each point, and then the inspector's ticks. */
  doors(
    points: string,
    ticks: Parameters<typeof createDoor>[1] = {},
    door: BuildSettings['door'] = 'door',
  ): void {
    const { double = false, ...others } = ticks;
    for (const point of pointsIn(points)) {
      this.#drag(doorTool, [point], { door, double });
      const { focus, levelId } = this.#editor.viewport.getState();
      if (focus.type !== 'mark' || Object.keys(others).length === 0) continue;
      const mark = currentPlan(this.#editor).markAt(
        focus.edge.row,
        focus.edge.col,
        focus.edge.side,
      );
      if (mark?.kind !== 'door') throw new Error(`There is no door at ${points}.`);
      const ticked = { ...mark, door: createDoor(door, ticks) };
      change(this.#editor, 'Edit door', (draft) => setMarks(draft, levelId, [ticked]));
    }
  }

  wall(wall: BuildSettings['wall'], points: string): void {
    this.#drag(wallTool, pointsIn(points), { wall });
  }

  windows(points: string): void {
    for (const point of points.split(' ')) this.wall('window', point);
  }

  stairs(stairs: BuildSettings['stairs'], cells: string, settings?: Partial<BuildSettings>): void {
    this.use(stairsTool, cells, { stairs, linked: false, ...settings });
  }

  /** Places a symbol freely at each point. A third number turns it: at 90 its back is to the east. */
  put(symbol: string, points: string, color: BuildSettings['color'] = null): void {
    for (const [x, y, turn = 0] of numbersIn(points))
      this.#drag(symbolTool, [{ x: x!, y: y! }], { symbol, placing: 'free', turn, color });
  }

  /** Drags a symbol out over cells. */
  span(symbol: string, cells: string, turn = 0, color: BuildSettings['color'] = null): void {
    this.use(symbolTool, cells, { symbol, turn, color });
  }

  scatter(symbol: string, points: string, scatterSize: number, scatterDensity: number): void {
    this.#drag(scatterTool, pointsIn(points), { symbol, scatterSize, scatterDensity });
  }

  run(kind: RunKind, points: string | readonly Point[], bridgeCells = 1): void {
    runSettings(this.#editor).setState({ kind, bridgeCells });
    this.#drag(runTool, typeof points === 'string' ? pointsIn(points) : points);
  }

  /** Fills in the inspector for the Room that was just drawn. */
  describeRoom(fields: RoomFields): void {
    const { roomId } = this.#editor.viewport.getState();
    change(this.#editor, 'Edit room', (draft) => updateRoom(draft, roomId!, fields));
  }

  /** Fills in the inspector for the item that was just placed. */
  describeItem(item: Record<string, string | number | boolean>, fields: TilexFields = {}): void {
    const { focus } = this.#editor.viewport.getState();
    if (focus.type !== 'tilex') throw new Error('No item is chosen.');
    change(this.#editor, 'Edit item', (draft) =>
      updateTilex(draft, focus.id, {
        ...fields,
        item: Object.assign({}, getTilex(draft, focus.id).item, item),
      }),
    );
  }

  addArea(name: string): void {
    const { levelId } = this.#editor.viewport.getState();
    const { id } = change(this.#editor, 'Add area', (draft) =>
      addRoom(draft, levelId, { kind: 'area', name }),
    )!;
    setFocus(this.#editor, { type: 'room', id });
  }

  addLevelAbove(fields: LevelFields): void {
    change(this.#editor, 'Add level', (draft) =>
      reorderLevel(draft, addLevel(draft, fields).id, 0),
    );
    setFocus(this.#editor, { type: 'level', id: this.game.levelOrder[0]! });
  }
}
