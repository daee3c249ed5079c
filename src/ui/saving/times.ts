const DATE = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

/** "Today, 9:41 AM", "Yesterday, 6:02 PM" or "Mar 3, 2025, 7:15 PM". */
export function describeTime(time: number, timeStyle: 'short' | 'medium' = 'short'): string {
  const day = DATE.format(time);
  const yesterday = new Date();
  yesterday.setDate(yesterday.getDate() - 1);
  const names = { [DATE.format(Date.now())]: 'Today', [DATE.format(yesterday)]: 'Yesterday' };
  return `${names[day] ?? day}, ${new Date(time).toLocaleTimeString('en', { timeStyle })}`;
}
