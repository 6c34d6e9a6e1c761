import type { Browser, BrowserContextOptions, Frame, Page } from "@playwright/test";
import { Lifeboard } from "../tests/support/lifeboard.ts";
import { plantProbes, type Sign } from "./probes.ts";

/** In milliseconds. */
const PATIENCE = 60_000;

/** Lends a first visit, in a profile of its own. */
export type Visit = <T>(
  use: (life: Lifeboard) => Promise<T>,
  device?: BrowserContextOptions,
) => Promise<T>;

export function visitor(browser: Browser, url: string): Visit {
  return async (use, device) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      permissions: ["clipboard-read", "clipboard-write"],
      // Filling the offline cache would compete with what is being timed.
      serviceWorkers: "block",
      ...device,
    });
    await context.addInitScript(plantProbes);
    const life = new Lifeboard(await context.newPage());
    life.page.setDefaultTimeout(PATIENCE);
    await life.page.goto(url);
    await timeArrival(life.page);
    await lookAround(life.page);
    const result = await use(life);
    await context.close();
    return result;
  };
}

export const ms = (time: number) => `${time.toFixed()} ms`;

/** No user is quicker than this from one thing to the next. */
export function lookAround(page: Page) {
  return page.waitForTimeout(300);
}

/** Milliseconds from the start of the last navigation until its first board showed. */
export function timeArrival(page: Page | Frame) {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        performance.mark("began", { startTime: 0 });
        new PerformanceObserver((marks, observer) => {
          for (const { startTime } of marks.getEntriesByName("ready")) {
            observer.disconnect();
            resolve(startTime);
          }
        }).observe({ type: "mark", buffered: true });
      }),
  );
}

/** What a stopwatch stops at: the first such sign at which the document has such an element. */
export interface Finish {
  sign?: Sign;
  selector?: string;
}

/**
 * Milliseconds from the event that `act` causes until the finish, or until a refusal. By default
 * that is when the board, having changed, is no longer busy. The page holds the watch, so the
 * driver's delays do not count.
 */
export async function time(
  page: Page,
  event: string,
  act: () => Promise<unknown>,
  { sign = "changed", selector = '#board[aria-busy="false"]' }: Finish = {},
) {
  const watch = await page.evaluateHandle(
    ({ event, sign, selector, patience }) => ({
      elapsed: new Promise<number>((resolve, reject) => {
        setTimeout(reject, patience, new Error(`nothing has come of the ${event}`));
        const begin = ({ timeStamp }: Event) => {
          performance.mark("began", { startTime: timeStamp });
          const oldRefusal = document.querySelector("[role=alert]");
          const stop = () => {
            resolve(performance.now() - timeStamp);
            observer.disconnect();
            removeEventListener(sign, check);
          };
          const check = () => document.querySelector(selector) && stop();
          const observer = new MutationObserver((changes) => {
            const refusal = document.querySelector("[role=alert]");
            const isCell = ({ target }: MutationRecord) => (target as HTMLElement).dataset.x;
            if (refusal && refusal !== oldRefusal) stop();
            else if (sign === "changed" || (sign === "painted" && changes.some(isCell))) check();
          });
          observer.observe(document.body, {
            subtree: true,
            childList: true,
            attributeFilter: sign === "painted" ? ["aria-pressed"] : ["aria-busy", "data-value"],
          });
          addEventListener(sign, check);
        };
        addEventListener(event, begin, { capture: true, once: true });
      }),
    }),
    { event, sign, selector, patience: PATIENCE },
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** From the last key of a chord such as `Control+Z`. */
export async function timeKey({ page }: Lifeboard, chord: string, finish?: Finish) {
  const modifiers = chord.split("+");
  const key = modifiers.pop()!;
  for (const modifier of modifiers) await page.keyboard.down(modifier);
  const elapsed = await time(page, "keydown", () => page.keyboard.press(key), finish);
  for (const modifier of modifiers) await page.keyboard.up(modifier);
  return elapsed;
}

export async function timeButton(life: Lifeboard, name: string | RegExp, finish?: Finish) {
  const button = await life.reveal(name);
  return time(life.page, "click", () => button.click(), finish);
}
