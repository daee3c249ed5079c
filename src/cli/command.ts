import { Command as Parser, CommanderError } from 'commander';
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

/** `name` is how the user calls the command. Mistakes are thrown, for `runProgram` to report. */
export function parserOf(name: string, { usage, summary, operands = [], flags }: Command): Parser {
  const parser = new Parser(name).usage(usage).description(summary).exitOverride();
  parser.helpOption('-h, --help', 'Show this help').configureOutput({ outputError() {} });
  for (const operand of operands) parser.argument(`<${operand}>`);
  for (const [flag, { value, help }] of Object.entries(flags)) {
    parser.option(value ? `--${flag} <${value}>` : `--${flag}`, help);
  }
  return parser;
}

/** A mistake that the parser found, as one whole sentence. */
function sentenceOf({ code, message }: CommanderError, parser: Parser, command: Command): string {
  const seeHelp = `see "${parser.name()} --help"`;
  const [named = ''] = /(?<=')[^' =]+/.exec(message) ?? [];
  switch (code) {
    case 'commander.unknownOption':
      return Object.hasOwn(command.flags, named.slice(2))
        ? `${named} takes no value.`
        : `There is no option ${named}; ${seeHelp}.`;
    case 'commander.optionMissingArgument':
      return `${named} needs a value.`;
    case 'commander.missingArgument':
      return `${named} is missing; ${seeHelp}.`;
    case 'commander.excessArguments':
      return `"${parser.args[command.operands?.length ?? 0]}" was not expected; ${seeHelp}.`;
    default:
      return message;
  }
}

function parse(parser: Parser, command: Command, args: string[]): Arguments {
  const values = new Map<string, string | undefined>();
  for (const flag of Object.keys(command.flags)) {
    parser.on(`option:${flag}`, (value?: string) => {
      // The parser would take the next flag for a value that was left out.
      if (value?.startsWith('--') && !args.includes(`--${flag}=${value}`)) {
        throw new Refusal(`--${flag} needs a value.`);
      }
      values.set(flag, value);
    });
  }
  try {
    return new Arguments(parser.parse(args, { from: 'user' }).args, values);
  } catch (error) {
    throw error instanceof CommanderError ? new Refusal(sentenceOf(error, parser, command)) : error;
  }
}

/** Runs a command, or prints its help. */
export async function runCommand(name: string, command: Command, args: string[]): Promise<void> {
  const parser = parserOf(name, command);
  if (args.includes('--help') || args.includes('-h')) console.log(parser.helpInformation().trim());
  else await command.run(parse(parser, command, args));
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
