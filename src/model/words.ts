const NUMBERS = new Intl.NumberFormat('en-US');

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

/** "1 room", "1,200 rooms". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Room 3": the stem with the lowest number that is not taken. */
export function numberedName(stem: string, taken: Iterable<string>): string {
  const names = new Set<string>();
  for (const name of taken) if (name.startsWith(stem)) names.add(name);
  let number = 1;
  while (names.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** Hands out names for copies: "Hall" is followed by "Hall 2", and "Room 3" by "Room 4". */
export function copyNamer(taken: Iterable<string>): (name: string) => string {
  const names = new Set(taken);
  const lastNumbers = new Map<string, number>();
  return (wanted) => {
    const [, stem = wanted, digits = '1'] = /^(.*) (\d{1,9})$/.exec(wanted) ?? [];
    let name = wanted;
    while (name !== '' && names.has(name)) {
      lastNumbers.set(stem, (lastNumbers.get(stem) ?? Number(digits)) + 1);
      name = `${stem} ${lastNumbers.get(stem)}`;
    }
    names.add(name);
    return name;
  };
}
