import type { Box } from '../../grid/cell.ts';
import { trimRegion, type Region } from '../../grid/region.ts';
import { levelBox } from '../../model/lookup.ts';
import type { Game } from '../../model/records.ts';
import { secretZones } from './secret-zones.ts';
import { UnseenLevel } from './unseen-level.ts';

/**
 * The floor that a handout leaves out: what is reached only through secret doors, and the hallways
 * that lead only to them. Stairs join the Levels, so an edit of one may change another.
 */
export class UnseenFloor {
  levels: ReadonlyMap<number, UnseenLevel> = new Map();

  /** Moves on to a version of the game. Returns, by Level, where cells came or went. */
  update(game: Game): Map<number, Box[]> {
    const known = this.levels;
    let waysChanged = known.size !== game.levelOrder.length;
    const follow = (id: number) => {
      const change = known.get(id)?.update(game) ?? 'everything';
      waysChanged ||= change !== 'nothing';
      return change === 'everything' ? new UnseenLevel(game, id) : known.get(id)!;
    };
    const ids = game.levelOrder.toSorted((a, b) => a - b);
    this.levels = new Map(ids.map((id) => [id, follow(id)]));
    if (!waysChanged) return new Map();

    const secrets = secretZones([...this.levels.values()].map((level) => level.zones));
    return new Map(
      [...this.levels].map(([id, level], at) => {
        const boxes = level.settle(secrets[at]!);
        return [id, level === known.get(id) ? boxes : [levelBox(level.plan.level)]];
      }),
    );
  }
}

/** The floor of each Level that its handout leaves out. */
export function secretFloor(game: Game): Map<number, Region> {
  const unseen = new UnseenFloor();
  unseen.update(game);
  return new Map([...unseen.levels].map(([id, level]) => [id, trimRegion(level.region)]));
}
