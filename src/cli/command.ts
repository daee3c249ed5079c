import { parseArgs } from 'node:util';
import { messageOf, Refusal } from '../model/refusal.ts';
import { formatNumber } from '../model/words.ts';
import { systemCause } from './system-errors.ts';

export interface Flag {
  /** What stands for the value in the help, such as `N`. With none, the flag is a switch. */
  readonly value?: string;
  readonly help: string;
}

export interface Command {
  /** What follows the command's name in the help. */
  readonly usage: string;
  readonly summary: string;
  /** The names of the arguments that are not flags. All are required. */
  readonly operands?: readonly string[];
  /** By name, without the dashes. */
  readonly flags: Readonly<Record<string, Flag>>;
  run(args: Arguments): void | Promise<void>;
}

/** What was typed after a command. A flag that was left out reads as undefined. */
export class Arguments {
  readonly operands: readonly string[];
  readonly #values: ReadonlyMap<string, string | undefined>;

  constructor(operands: readonly string[], values: ReadonlyMap<string, string | undefined>) {
    this.operands = operands;
    this.#values = values;
  }

  has(flag: string): boolean {
    return this.#values.has(flag);
  }

  text(flag: string): string | undefined {
    return this.#values.get(flag);
  }

  integer(flag: string, least: number, most: number): number | undefined {
    const typed = this.text(flag);
    if (typed === undefined) return undefined;
    const value = /^\s*[+-]?\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (value >= least && value <= most) return value;
    const range = `${formatNumber(least)} to ${formatNumber(most)}`;
    throw new Refusal(`--${flag} takes a whole number from ${range}, not "${typed}".`);
  }

  choice<Choice extends string>(flag: string, choices: readonly Choice[]): Choice | undefined {
    const typed = this.text(flag);
    if (typed === undefined) return undefined;
    const choice = choices.find((name) => name === typed.toLowerCase());
    if (choice !== undefined) return choice;
    const list = new Intl.ListFormat('en', { type: 'disjunction' }).format(choices);
    throw new Refusal(`--${flag} takes ${list}, not "${typed}".`);
  }

  /** For a flag that has to be given: `args.text('out') ?? args.missing('out')`. */
  missing(flag: string): never {
    throw new Refusal(`--${flag} is required.`);
  }
}

function parse(name: string, { flags, operands = [] }: Command, args: string[]): Arguments {
  const options = Object.fromEntries(
    Object.entries(flags).map(([flag, { value }]) => [
      flag,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const seeHelp = `see "${name} --help"`;
  const values = new Map<string, string | undefined>();
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { rawName, value, inlineValue } = token;
    if (!Object.hasOwn(flags, token.name)) {
      throw new Refusal(`There is no option ${rawName}; ${seeHelp}.`);
    }
    const takesValue = flags[token.name]?.value !== undefined;
    if (takesValue && (value === undefined || (!inlineValue && value.startsWith('--')))) {
      throw new Refusal(`${rawName} needs a value.`);
    }
    if (!takesValue && value !== undefined) throw new Refusal(`${rawName} takes no value.`);
    values.set(token.name, value);
  }
  const lacking = operands[positionals.length];
  if (lacking) throw new Refusal(`${lacking} is missing; ${seeHelp}.`);
  const extra = positionals[operands.length];
  if (extra !== undefined) throw new Refusal(`"${extra}" was not expected; ${seeHelp}.`);
  return new Arguments(positionals, values);
}

export function twoColumns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function helpOf(name: string, { usage, summary, flags }: Command): string {
  const rows = Object.entries({ ...flags, help: { help: 'Show this help' } }).map(
    ([flag, { value, help }]: [string, Flag]) => [`--${flag} ${value ?? ''}`, help] as const,
  );
  return `Usage: ${name} ${usage}\n\n${summary}\n\n${twoColumns(rows)}`;
}

/** Runs a command, or prints its help. `name` is how the user called it. */
export async function runCommand(name: string, command: Command, args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) console.log(helpOf(name, command));
  else await command.run(parse(name, command, args));
}

/** Runs a whole program. Whatever goes wrong becomes one sentence and a failing exit code. */
export async function runProgram(program: (args: string[]) => Promise<void>): Promise<void> {
  // A reader such as `head` may close the pipe before all is written, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit();
    console.error(`The output cannot be written: ${systemCause(error)}.`);
    process.exit(1);
  });
  try {
    await program(process.argv.slice(2));
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
