import { hash } from "node:crypto";
import type { Lifeboard, PatternFile } from "../tests/support/lifeboard.ts";
import { ACORN, GLIDER, GOSPER_GUN, rle, rleAt } from "../tests/support/patterns.ts";
import { timeJourney } from "./races.ts";
import { frameRate, lookAround, ms, time, type Visit } from "./stopwatch.ts";

export const COLUMNS = ["What", "Measured"];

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

/** From a key until the Inspect tool names the glider that the cursor has come to. */
async function timeIdentifying(life: Lifeboard) {
  await life.open(rleAt(GLIDER, 1n, -2n));
  await life.press("Inspect");
  await life.board.focus();
  await life.type("ArrowLeft");
  await lookAround(life.page);
  return time(life.page, "keydown", () => life.type("ArrowRight"), "[data-fact=apgcode]");
}

/** A visit's first census, so it includes fetching and starting the worker. */
async function timeCensus(life: Lifeboard, file: PatternFile) {
  await life.open(file);
  await lookAround(life.page);
  return time(life.page, "click", () => life.button("Census").click(), "#census [data-count]");
}

/** Half full, and the same each time. */
function soup(side: number) {
  const row = (y: number) =>
    hash("shake128", String(y), { outputEncoding: "buffer", outputLength: side });
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from(row(y), (byte) => ".O"[byte & 1]).join(""),
  );
  return rle(rows.join(" "));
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
    // The soup settles, and then arrives anywhere at once.
    if (id === "soup") continue;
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
  yield ["Identifying a glider", ms(await visit(timeIdentifying))];
  for (const [name, pattern] of [
    ["the acorn", rle(ACORN)],
    ["a 1024×1024 soup", soup(1024)],
  ] as const) {
    yield [`The census of ${name}`, ms(await visit((life) => timeCensus(life, pattern)))];
  }
}
