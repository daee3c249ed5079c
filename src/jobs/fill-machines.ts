import { machineCells, type FillOptions } from '../farm/interiors/fill.ts';
import { Survey } from '../farm/survey.ts';
import type { Cell } from '../grid/cell.ts';
import type { Game } from '../model/records.ts';
import type { Job } from './job.ts';

interface Request extends FillOptions {
  readonly game: Game;
  readonly levelId: number;
}

const fillMachines: Job<Request, Cell[]> = (request, { progress }) =>
  machineCells(new Survey(request.game, request.levelId), request, progress);

export default fillMachines;
