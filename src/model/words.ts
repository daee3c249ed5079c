export function formatNumber(value: number): string {
  return value.toLocaleString('en-US');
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
  const names = new Set(taken);
  let number = 1;
  while (names.has(`${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}
