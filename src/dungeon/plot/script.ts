// Decides what happens in each room.
import type { Random } from '../../model/random.ts';
import { isHeart } from '../places/landmarks.ts';
import { pace, type Beat, type BeatTables, type Happening } from './beats.ts';
import { castParts, narrowed, type Cast } from './cast.ts';
import type { ChosenStory } from './choose-story.ts';
import { wayTo, type Stop } from './stage.ts';
import { PARTS, type Part } from './story.ts';

export interface RoomScript {
  readonly parts: Part[];
  readonly happenings: Happening[];
}

interface Writing extends ChosenStory {
  /** The rooms to write, and those that were written from this story before. */
  readonly fresh: readonly Stop[];
  readonly kept: readonly Stop[];
  readonly tables: BeatTables;
  readonly random: Random;
}

const PART_DANGERS = { climax: 'Deadly', prize: 'Risky', rival: 'Tense', secret: 'Safe' } as const;
/** How far along the way to its room each clue is wanted. A secret door is hinted at close by. */
const CLUE_PLACES = [
  ['secret', 1],
  ['prize', 0],
  ['climax', 0.6],
] as const;
/** With more rooms than this, the entrance needs no more than a clue. */
const FEW_ROOMS = 7;

function hasClue({ room }: Stop, part: Part): boolean {
  const lines = room.key?.plot?.split('\n') ?? [];
  return lines.some((line) => line.startsWith('Clue:') && line.includes(`{${part}}`));
}

/**
 * A room for each clue that no kept room has. It is one that the party can come to before the clue's
 * goal: a room of its own if there is one, and on the way there if possible.
 */
function placeClues({ fresh, kept }: Writing, cast: Cast) {
  const used = new Set<Stop>();
  return CLUE_PLACES.flatMap(([part, along]) => {
    const goal = cast[part];
    if (kept.some((stop) => hasClue(stop, part))) return [];
    const way = new Set(wayTo(goal));
    const suited = narrowed(
      fresh.filter((stop) => stop !== goal || kept.length > 0),
      (stop) => stop.depth < goal.depth || (stop.depth === goal.depth && stop.turn < goal.turn),
      (stop) => stop.access === 'open' || way.has(stop),
      (stop) => stop !== cast.climax && stop !== cast.secret,
      (stop) => !used.has(stop),
      ({ depth }) => depth === goal.depth,
      (stop) => way.has(stop),
    );
    const stop = suited[Math.round((suited.length - 1) * along)];
    if (stop) used.add(stop);
    return stop ? [{ part, stop }] : [];
  });
}

/** The lieutenant holds the Level above the climax, or else a room on the way to it. */
function placeLieutenant(free: readonly Stop[], climax: Stop): Stop | undefined {
  const mainWay = wayTo(climax);
  return narrowed(
    free,
    ({ access }) => access === 'open',
    ({ before }) => before !== null,
    ({ depth }) => depth === Math.max(0, climax.depth - 1),
    ({ room }) => isHeart(room),
    ({ hasStairsDown }) => hasStairsDown,
    (stop) => mainWay.includes(stop),
    ({ distance }) => distance < climax.distance,
  ).at(-1);
}

type Script = Map<Stop, RoomScript>;

function blankScript(stops: readonly Stop[]): Script {
  const script: Script = new Map();
  for (const stop of stops) script.set(stop, { parts: [], happenings: [] });
  return script;
}

function dealBeats(
  stops: readonly Stop[],
  beats: ReadonlyMap<Stop | null, Beat>,
  tables: BeatTables,
  script: Script,
): void {
  for (const stop of stops) script.get(stop)!.happenings.push(tables[beats.get(stop)!](stop));
}

/** A room that has no treasure yet gets one. */
function reward(lines: RoomScript | undefined, tables: BeatTables): void {
  if (lines?.happenings.every(({ treasure }) => !treasure))
    lines.happenings.push({ treasure: tables.treasure(), danger: 'Safe' });
}

/** The scenes, the clues and the lieutenant first. Every other room gets a beat. */
export function writeScript(writing: Writing): Script {
  const { fresh, kept, story, named, tables, random } = writing;
  const cast = castParts(fresh, kept);
  const scene = (part: Part) => ({ plot: story.scenes[part].notes, danger: PART_DANGERS[part] });
  const script = blankScript(fresh);
  for (const part of PARTS) {
    script.get(cast[part])?.parts.push(part);
    script.get(cast[part])?.happenings.push(scene(part));
  }
  const add = (stop: Stop | undefined, happening: Happening) =>
    stop && script.get(stop)?.happenings.push(happening);
  const isTold = (text: string) =>
    kept.some(({ room }) =>
      Object.values(room.key ?? {})
        .join('\n')
        .includes(named(text)),
    );

  const free = fresh.filter((stop) => script.get(stop)!.parts.length === 0);
  // One room alone is written again because something else is wanted there.
  const isUnwanted = fresh.length === 1 || isTold(story.lieutenant);
  const lieutenant = isUnwanted ? undefined : placeLieutenant(free, cast.climax);
  add(lieutenant, { creatures: story.lieutenant, danger: 'Very dangerous' });
  const clues = placeClues(writing, cast);
  const isQuiet = (stop: Stop) =>
    !stop.before && fresh.length > FEW_ROOMS && clues.some((clue) => clue.stop === stop);
  const beats = new Map<Stop | null, Beat>([
    [cast.climax, 'fight'],
    [cast.rival, 'talk'],
  ]);
  if (lieutenant) beats.set(lieutenant, 'fight');
  const paced = free.filter((stop) => stop !== lieutenant && !isQuiet(stop));
  pace(paced, beats, random);
  dealBeats(paced, beats, tables, script);

  for (const { part, stop } of clues)
    add(stop, { plot: `Clue: ${story.clues[part]}`, danger: 'Safe' });
  const deepest = cast.climax.depth;
  const arrival = fresh.find(({ depth, before }) => depth === deepest && before?.depth !== depth);
  if (deepest > 0) add(arrival, { plot: `On arrival: ${story.omen}`, danger: 'Safe' });
  const rewarded = [cast.climax, ...free.filter(({ access }) => access === 'secret')];
  for (const stop of rewarded) reward(script.get(stop), tables);
  return script;
}
