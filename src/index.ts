export type { Game, Level, Room, Tilex } from './model/records.ts';
export { Refusal } from './model/refusal.ts';
