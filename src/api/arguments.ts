// The library is called from plain JavaScript too, so each export checks what it is given. The
// message of each schema here finishes the sentence "… must be".
import * as v from 'valibot';
import type { Game } from '../model/records.ts';
import { messageOf, Refusal } from '../model/refusal.ts';
import { parseGame } from '../model/validate.ts';
import { formatNumber } from '../model/words.ts';

/** Refuses a value that does not fit, and names the part of it that is wrong. */
export function check(name: string, schema: v.GenericSchema, value: unknown): void {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  if (!issue) return;
  const steps = issue.path ?? [];
  const place = steps.reduce(
    (path, { key }) => (typeof key === 'number' ? `${path}[${key}]` : `${path}.${String(key)}`),
    name,
  );
  if (issue.expected === 'never') throw new Refusal(`${place} is unknown. ${issue.message}`);
  if (steps.at(-1)?.origin === 'key') throw new Refusal(`${place} is missing.`);
  throw new Refusal(`${place} must be ${issue.message}, not ${shown(issue.input)}.`);
}

function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 40));
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Promise) return 'a promise';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export const text = v.string('text');
export const flag = v.boolean('true or false');
export const callback = v.function('a function');
export const seed = v.union(
  [v.string(), v.pipe(v.number(), v.finite('finite'))],
  'text or a number',
);

export function whole(min: number, max: number) {
  const fits = (value: unknown) =>
    Number.isInteger(value) && Number(value) >= min && Number(value) <= max;
  return v.custom(fits, `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`);
}

export function oneOf(choices: readonly (string | number)[]) {
  return v.picklist(choices, `one of ${choices.map((each) => JSON.stringify(each)).join(', ')}`);
}

export function listOf(element: v.GenericSchema) {
  return v.array(element, 'a list');
}

export function filledListOf(element: v.GenericSchema) {
  return v.pipe(listOf(element), v.nonEmpty('a list of one or more'));
}

/** Far beyond any level, since sprinklers and shifted spaces may lie outside one. */
export const coordinate = whole(-1_000_000, 1_000_000);
export const cell = v.object({ row: coordinate, col: coordinate }, 'a cell, as { row, col }');

/** An object of options. A key that is not listed is refused, so that a later release can add it. */
export function optionsOf(optional: v.ObjectEntries, required: v.ObjectEntries = {}) {
  const wrapped = Object.entries(optional).map(([name, schema]) => [name, v.optional(schema)]);
  const entries = { ...required, ...Object.fromEntries(wrapped) };
  const isObject = (value: unknown) => Object.prototype.toString.call(value) === '[object Object]';
  return v.pipe(
    v.custom<object>(isObject, 'an object'),
    v.strictObject(entries, `The known ones are ${Object.keys(entries).join(', ')}.`),
  );
}

/** Games that the library made. Checking one again at each small edit would take quadratic time. */
const trusted = new WeakSet<Game>();

export function trust(game: Game): Game {
  trusted.add(game);
  return game;
}

export function checkedGame(game: Game, name = 'game'): Game {
  return trusted.has(game) ? game : recheckedGame(game, name);
}

/** Takes nothing on trust, since plain JavaScript can change a game in place. */
export function recheckedGame(game: Game, name = 'game'): Game {
  check(
    name,
    v.custom((value) => typeof value === 'object' && value !== null && 'levels' in value, 'a Game'),
    game,
  );
  try {
    return trust(parseGame(game));
  } catch (error) {
    throw new Refusal(`${name} is not a valid Game: ${messageOf(error)}`);
  }
}

export function checkLevelId(game: Game, levelId: number): void {
  check('levelId', oneOf(game.levelOrder), levelId);
}
