export type { Cell } from './grid/cell.ts';
export type { Game, Level, Room, Tilex } from './model/records.ts';
export { Refusal } from './model/refusal.ts';

export type { DungeonOptions } from './dungeon/presets.ts';
export { createDungeon, createGame, type GameOptions } from './api/games.ts';

export type { Randomizer, RandomRoomsOptions } from './dungeon/randomizers.ts';
export type { Pattern } from './grid/pattern.ts';
export { patternFromBits } from './api/patterns.ts';
export { randomFill, randomize, randomRooms } from './api/randomizers.ts';
export type { Random } from './model/random.ts';

export { createDoor, describeDoor, type DoorOptions } from './api/doors.ts';
export { addHallway, addRoom, setDoor, type SpaceOptions } from './api/edits.ts';
export type { Door } from './model/marks.ts';

export type { DungeonMap, MapCell, MapEdge, MapSpace } from './dungeon/map.ts';
export type { Renderer } from './dungeon/renderer.ts';
export { dungeonMap, renderDungeon, shiftSpace, spacesOverlap, textRenderer } from './api/maps.ts';

export { layOutSprinklers } from './api/sprinklers.ts';
export type { SprinklerLayout, SprinklerOptions } from './api/sprinklers.ts';

export { readGame, renderGame, writeGame } from './api/files.ts';
export type { GameFile, RenderOptions } from './api/files.ts';
