import type { Lifeboard } from "../tests/support/lifeboard.ts";
import { GOSPER_GUN } from "../tests/support/patterns.ts";
import { timeJourney } from "./races.ts";
import { frameRate, lookAround, time, type Visit } from "./stopwatch.ts";

export const COLUMNS = ["What", "Measured"];

const ms = (time: number) => `${time.toFixed()} ms`;

/** From a click on a button until the board shows what it did. */
function timeButton(life: Lifeboard, name: string) {
  return time(life.page, "click", () => life.button(name).click());
}

async function watchAndPause(life: Lifeboard) {
  await life.page.waitForTimeout(1500);
  const { rate, longestGap } = await frameRate(life.page);
  const pause = await timeButton(life, "Pause");
  return `${rate.toFixed()} frames a second, longest gap ${ms(longestGap)}, Pause ${ms(pause)}`;
}

/** Rows on how quickly the page answers. `file` gives a workload's file, if there is one. */
export async function* feel(visit: Visit, file: (id: string) => string | undefined) {
  for (const id of ["soup", "pi", "metacatacryst"]) {
    const path = file(id);
    if (!path) continue;
    const flatOut = await visit(async (life) => {
      await life.open(path);
      await life.setSpeed("fastest");
      await life.button("Run").click();
      return watchAndPause(life);
    });
    yield [`\`${id}\` at the top speed`, flatOut];
    const journey = await visit(async (life) => {
      await life.open(path);
      await life.setOutFor("2^90");
      return watchAndPause(life);
    });
    yield [`\`${id}\` on the way to 2^90`, journey];
  }
  const gun = await visit(async (life) => {
    await life.open(GOSPER_GUN);
    await lookAround(life.page);
    return timeJourney(life, "2^100");
  });
  yield ["The Gosper gun to 2^100", ms(gun)];
}
