export { paintGrounds } from './ground/grounds.ts';
export { paintPieces } from './pieces.ts';
