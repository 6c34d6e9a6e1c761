import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { Lifeboard } from "../tests/support/lifeboard.ts";
import { GOSPER_GUN, R_PENTOMINO, rle } from "../tests/support/patterns.ts";
import { lookAround, ms, time, type Visit } from "./stopwatch.ts";

function timeKey(life: Lifeboard, key: string) {
  return time(life.page, "keydown", () => life.page.keyboard.press(key));
}

async function timeTurn(life: Lifeboard, file: string) {
  await life.open(file);
  await life.page.keyboard.press("ControlOrMeta+A");
  await lookAround(life.page);
  return timeKey(life, ">");
}

async function timePaste(life: Lifeboard, file: string) {
  const text = gunzipSync(await readFile(file)).toString();
  await life.draw(R_PENTOMINO);
  await life.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await lookAround(life.page);
  const float = await time(life.page, "paste", () => life.page.keyboard.press("ControlOrMeta+V"));
  return `${ms(float)} to read and float, ${ms(await timeKey(life, "Enter"))} to land`;
}

async function slowestStepBack(life: Lifeboard, generation: number) {
  await life.goTo(generation);
  await life.goToField.blur();
  const times = [];
  for (let step = 0; step < 60; step++) times.push(await timeKey(life, ","));
  return ms(Math.max(...times));
}

/** Rows on the editor. `file` gives a workload's file, if there is one. */
export async function* editing(visit: Visit, file: (id: string) => string | undefined) {
  const [metapixel, gemini] = [file("metapixel"), file("gemini")];
  if (metapixel)
    yield ["Turning `metapixel`", ms(await visit((life) => timeTurn(life, metapixel)))];
  if (gemini) yield ["Pasting `gemini`", await visit((life) => timePaste(life, gemini))];
  for (const [name, pattern, generation] of [
    ["the R-pentomino", rle(R_PENTOMINO), 1000],
    ["the Gosper gun", GOSPER_GUN, 1_000_000],
  ] as const) {
    const slowest = await visit(async (life) => {
      await life.open(pattern);
      return slowestStepBack(life, generation);
    });
    yield [
      `The slowest of 60 steps back with ${name}, from ${generation.toLocaleString("en")}`,
      slowest,
    ];
  }
}
