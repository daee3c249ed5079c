import type { Region } from '../grid/region.ts';
import { edit } from '../model/draft.ts';
import { createDoor } from '../model/marks.ts';
import { createRandom } from '../model/random.ts';
import type { Game } from '../model/records.ts';
import { Refusal } from '../model/refusal.ts';
import { buildSite } from './dig/build.ts';
import { connectSpaces, joinThroughAllPassages } from './dig/connect.ts';
import { Router } from './dig/router.ts';
import { digLooseEnds, surveyLevel } from './dig/survey.ts';
import { doorwayGaps } from './play/doors.ts';
import { findWays } from './play/ways.ts';

export interface Connected {
  readonly game: Game;
  readonly hallways: number;
  readonly doors: number;
}

/**
 * Digs hallways and hangs doors until all of a Level's floor can be reached. Doors that lead into
 * rock are used first. With an `area`, nothing is dug outside it.
 */
export function connectRooms(game: Game, levelId: number, area: Region | null = null): Connected {
  const survey = surveyLevel(game, levelId, area);
  const { site } = survey;
  if (site.spaces.length === 0)
    throw new Refusal('There are no rooms to connect. Draw some with Floor first.');
  // Only a room with a door waiting for its hallway is spared a new one.
  for (const space of site.spaces) space.sealed = false;
  const looseEnds = digLooseEnds(survey, []);
  joinThroughAllPassages(site);
  const random = createRandom('connect');
  connectSpaces({ site, router: new Router(site), random, looseEnds }, { count: 0, tooNear: 0 });

  const gaps = doorwayGaps(site, findWays(site));
  const doors = [...site.passages.values()].filter(
    (passage) => !passage.kept && !gaps.has(passage),
  );
  for (const passage of doors) passage.door = createDoor();
  return {
    game: edit(game, (draft) => buildSite(draft, levelId, site), 'generator'),
    hallways: site.spaces.filter((space) => !space.kept).length,
    doors: doors.length,
  };
}
