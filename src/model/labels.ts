import { kindOf } from './item-kinds.ts';
import { getRoom, mainTilex, type Tables } from './lookup.ts';
import { MATERIALS } from './materials.ts';
import { colorName } from './palette.ts';
import type { Level, Room, Tilex } from './records.ts';
import { capitalised } from './words.ts';

// What records are called on screen: their own name, or else what they are.

export function levelLabel(level: Level): string {
  return level.name || `Level ${level.id}`;
}

export function roomLabel(room: Room): string {
  return room.name || `${capitalised(room.kind)} ${room.id}`;
}

export function tilexLabel(game: Tables, tilex: Tilex): string {
  if (tilex.name) return tilex.name;
  if (tilex.item) return capitalised(kindOf(tilex.item).title(tilex.item));
  if (mainTilex(game, getRoom(game, tilex.room)) === tilex) return 'Floor';
  if (tilex.material) return MATERIALS[tilex.material].title;
  if (tilex.ground) return capitalised(tilex.ground.replace('-', ' '));
  if (tilex.picture === null) return tilex.color ? colorName(tilex.color) : 'No colour';
  return tilex.tile ? `${tilex.picture} ${tilex.tile.row}, ${tilex.tile.col}` : tilex.picture;
}
