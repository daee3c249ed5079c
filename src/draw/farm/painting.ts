export { paintGrounds } from './ground/grounds.ts';
export { paintPieces } from './pieces.ts';
export { posterOf } from './poster/poster.ts';
