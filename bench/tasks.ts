// The page's own observer hears only of tasks that pass 50 ms. Chromium's trace has them all.

import type { Browser, Page } from "@playwright/test";

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  /** `b` and `e` are the two ends of a measure. */
  ph: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** Names the stretch from the mark `began`, which each stopwatch leaves, until now. */
export async function endStretch(page: Page, name: string) {
  await page.evaluate((name) => void performance.measure(name, "began"), name);
}

/** Traces `work`, and gives the longest main-thread task in each of its stretches, in ms. */
export async function longestTasks(browser: Browser, work: () => Promise<void>) {
  await browser.startTracing(undefined, {
    categories: ["blink.user_timing", "disabled-by-default-devtools.timeline"],
  });
  await work();
  const trace = (await browser.stopTracing()).toString();
  const { traceEvents } = JSON.parse(trace) as { traceEvents: TraceEvent[] };
  const tasks = traceEvents.filter(({ name }) => name === "RunTask");
  return (stretch: string) => {
    const [begin, end] = ["b", "e"].map((phase) =>
      traceEvents.find(({ name, ph }) => name === stretch && ph === phase),
    );
    if (!begin || !end) throw new Error(`the trace lacks "${stretch}"`);
    const within = tasks.filter(
      ({ pid, tid, ts, dur = 0 }) =>
        pid === begin.pid && tid === begin.tid && ts + dur > begin.ts && ts < end.ts,
    );
    return within.reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
  };
}
