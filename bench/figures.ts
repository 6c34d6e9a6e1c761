// A page of many embedded figures, against one of two. Only the first two are in sight.

import { servePage } from "../tests/support/site.ts";
import { TRIES } from "./programs.ts";
import { timeArrival, type Visit } from "./stopwatch.ts";
import { median, printTable, timeCell } from "./table.ts";

/** From the navigation until both figures that are in sight show their boards. */
async function timeFigures(visit: Visit, site: string, count: number) {
  const source = `${site}?embed#rle=bo$2bo$3o!&autoplay&follow`;
  const figure = `<p><iframe src="${source}" width="480" height="360" loading="lazy"></iframe>`;
  const text = `<p style="height: 200px">`;
  await using host = await servePage(figure.repeat(2) + (text + figure).repeat(count - 2));
  return await visit(async ({ page }) => {
    await page.goto(host.url);
    const origin = () => performance.timeOrigin;
    const arrivals = [0, 1].map(async (index) => {
      const element = await page.locator("iframe").nth(index).elementHandle();
      const frame = (await element.contentFrame())!;
      await frame.locator("#board").waitFor();
      return (await timeArrival(frame)) + (await frame.evaluate(origin));
    });
    return Math.max(...(await Promise.all(arrivals))) - (await page.evaluate(origin));
  });
}

export function printFigures(visit: Visit, site: string) {
  async function* rows() {
    for (const count of [2, 20, 200]) {
      const times = [];
      for (let turn = 0; turn < TRIES; turn++) times.push(await timeFigures(visit, site, count));
      yield [String(count), timeCell(median(times), false)];
    }
  }
  return printTable(["Figures in the page", "Until the first two show, ms"], rows());
}
