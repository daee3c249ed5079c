export type { Game, Level, Room, Tilex } from './model/records.ts';
export { Refusal } from './model/refusal.ts';

export { createDungeon } from './dungeon/generate.ts';
export { dungeonMap, shiftSpace, spacesOverlap } from './dungeon/map.ts';
export type { DungeonMap, MapCell, MapEdge, MapSpace } from './dungeon/map.ts';
export type { DungeonOptions } from './dungeon/presets.ts';
export { randomFill, randomize, randomRooms } from './dungeon/randomizers.ts';
export type { Randomizer, RandomRoomsOptions } from './dungeon/randomizers.ts';
export { renderDungeon, textRenderer, type Renderer } from './dungeon/renderer.ts';
export { patternFromBits, type Pattern } from './grid/pattern.ts';
export { createGame } from './model/edits/levels.ts';
export { createDoor, describeDoor, type Door } from './model/marks.ts';
export type { Random } from './model/random.ts';

export type { Cell } from './grid/cell.ts';
export { layOutSprinklers } from './library/sprinklers.ts';
export type { SprinklerLayout, SprinklerOptions } from './library/sprinklers.ts';

export { readGame, renderGame, writeGame } from './library/files.ts';
export type { GameFile, RenderOptions } from './library/files.ts';
