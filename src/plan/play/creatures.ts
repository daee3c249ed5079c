const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
/** The name of a creature ends where its description begins. */
const END_OF_NAME = /[,.;:(]| (?:and|who|that|which|with|in|on|of|at|under|from|behind|led) /i;
const MAX_NAME = 32;

/** Who a room's key says is there, and how many: "Three believers with staves" gives 3 Believers. */
export function creaturesIn(entry: string): { name: string; count: number } | null {
  const [first = '', ...others] = entry.split(END_OF_NAME)[0]!.trim().split(/\s+/);
  const word = first.toLowerCase();
  const number = /^\d+$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1;
  const isCounted = number > 0 || ['a', 'an', 'the'].includes(word);
  const name = (isCounted ? others : [first, ...others]).join(' ').slice(0, MAX_NAME);
  if (name === '') return null;
  const count = Math.max(1, Math.min(number, NUMBERS.length));
  return { name: name[0]!.toUpperCase() + name.slice(1), count };
}
