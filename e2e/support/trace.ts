import type { Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds: the start, the time on the clock, and the time on a processor. */
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

export interface TracedFrame {
  /** What `frames.ts` was doing: `press`, `move`, `release`, `after` and so on. */
  readonly phase: string;
  /** Milliseconds for which the page's main thread was busy. */
  time: number;
  /** The longest task among that, for which input had to wait. */
  longest: number;
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
/** On a busy machine, set this to leave out the time for which other programs had the processor. */
const CLOCK = process.env.GRIDWRIGHT_CPU_TIME ? 'tdur' : 'dur';

/** Runs in a second window, and marks its frames as `frames.ts` does. Returns what stops that. */
function markFrames(): () => void {
  let isOn = true;
  function tick(): void {
    console.timeStamp('tick');
    if (isOn) requestAnimationFrame(() => setTimeout(tick));
  }
  tick();
  return () => void (isOn = false);
}

/**
 * Calls a function of `frames.ts`, and gives every task of the main thread to the frame in which it
 * ended. So events, timers, idle work, garbage collection, layout and drawing all count. The thread and
 * the frames are those of `watched`, which may be a second window.
 */
export async function traceFrames(
  page: Page,
  call: string,
  watched = page,
): Promise<TracedFrame[]> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: CATEGORIES });
  const ticking = watched === page ? null : await watched.evaluateHandle(markFrames);
  await page.evaluate(`benchFrames.${call}().then(benchFrames.end)`);
  await ticking?.evaluate((stop) => stop());
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const events = trace.traceEvents.toSorted((a, b) => a.ts - b.ts);
  const stamped = (word: string) =>
    events.filter(({ args }) => args?.data?.message?.startsWith(word));
  const phases = stamped('frame ');
  const marks = ticking
    ? stamped('tick').filter(({ ts }) => ts > phases[0].ts && ts < phases.at(-1)!.ts)
    : phases;
  const frames = marks.map(({ ts }) => ({
    phase: phases.findLast((each) => each.ts <= ts)!.args!.data!.message!.split(' ')[1],
    time: 0,
    longest: 0,
  }));
  let busyUntil = 0;
  for (const task of events) {
    const onMainThread = task.pid === marks[0].pid && task.tid === marks[0].tid;
    if (task.name !== 'RunTask' || !onMainThread || task.ts < busyUntil) continue;
    busyUntil = task.ts + (task.dur ?? 0);
    const frame = frames[marks.findLastIndex((mark) => mark.ts <= busyUntil)];
    if (!frame) continue;
    const time = (task[CLOCK] ?? 0) / 1000;
    frame.time += time;
    frame.longest = Math.max(frame.longest, time);
  }
  return frames.slice(0, -1);
}
