import type { Browser, Page } from "@playwright/test";
import { Lifeboard } from "../tests/support/lifeboard.ts";

/** Lends a first visit, in a profile of its own. */
export type Visit = <T>(
  use: (life: Lifeboard) => Promise<T>,
  width?: number,
  height?: number,
) => Promise<T>;

export function visitor(browser: Browser, url: string): Visit {
  return async (use, width = 1280, height = 800) => {
    const context = await browser.newContext({
      viewport: { width, height },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    const life = new Lifeboard(await context.newPage());
    life.page.setDefaultTimeout(60_000);
    await life.visit(url);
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

/**
 * Milliseconds from the event that `act` causes until the board, having changed, is no longer busy
 * and `done` is in the document. The page holds the watch, so the driver's delays do not count.
 */
export async function time(page: Page, event: string, act: () => Promise<unknown>, done = "body") {
  const watch = await page.evaluateHandle(
    ({ event, done }) => ({
      elapsed: new Promise<number>((resolve) => {
        const begin = ({ timeStamp }: Event) => {
          const observer = new MutationObserver(() => {
            if (
              !document.querySelector('#board[aria-busy="false"]') ||
              !document.querySelector(done)
            )
              return;
            observer.disconnect();
            resolve(performance.now() - timeStamp);
          });
          observer.observe(document.body, {
            subtree: true,
            childList: true,
            attributeFilter: ["aria-busy", "data-value"],
          });
        };
        addEventListener(event, begin, { capture: true, once: true });
      }),
    }),
    { event, done },
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** Over three seconds: the frames a second, and the longest gap between two. */
export function frameRate(page: Page) {
  return page.evaluate(async () => {
    const times: number[] = [];
    do times.push(await new Promise(requestAnimationFrame));
    while (times.at(-1)! - times[0]! < 3000);
    const gaps = times.slice(1).map((time, i) => time - times[i]!);
    return {
      rate: (1000 * gaps.length) / (times.at(-1)! - times[0]!),
      longestGap: Math.max(...gaps),
    };
  });
}
