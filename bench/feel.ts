// Whether the page keeps up with its user: frames, clicks, and the CPU that it takes at rest.

import { join } from "node:path";
import type { Browser, BrowserContextOptions } from "@playwright/test";
import type { Lifeboard } from "../tests/support/lifeboard.ts";
import { GLIDER, GOSPER_GUN, rle, rleAt } from "../tests/support/patterns.ts";
import { frameRates, framesToShow, type Hand } from "./frames.ts";
import { type Input, soup } from "./inputs.ts";
import { lookAround, ms, timeButton, timeKey, type Visit } from "./stopwatch.ts";
import { printTable } from "./table.ts";
import { endStretch, longestTasks } from "./tasks.ts";
import { GOLLY_PATTERNS } from "./workloads.ts";

/** A pattern that is hard to run. */
type Heavy = Pick<Input, "name" | "file">;

interface Screen {
  name: string;
  device: BrowserContextOptions;
  slowdown: number;
  /** Of the largest square grid that is made of buttons. */
  side: number;
}

const SCREENS: Screen[] = [
  { name: "1920×1080", device: { viewport: { width: 1920, height: 1080 } }, slowdown: 1, side: 50 },
  {
    name: "390×844, CPU slowed 4 times",
    device: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true },
    slowdown: 4,
    side: 32,
  },
];

/** Under this rule a soup boils for ever. */
const BOILING = "B34/S34";

/** Keeps the simulation busy for ever, and the middle of the board empty. */
const DISTANT_FIRES = rle("OO.O .OOO O..O1000000000$OO.O .OOO O..O", "B2/S");

/** The speed slider's stop for 60 generations a second. */
const ONE_A_FRAME = "7";

/** In pixels. */
const SMALLEST_ICON = 8;

/** The farthest zoom at which the cells are buttons. */
async function zoomToMostButtons(life: Lifeboard) {
  while ((await life.cells.count()) === 0) await life.type("]");
}

async function* frames(browser: Browser, visit: Visit, { name, device, slowdown, side }: Screen) {
  const rows: string[][] = [];
  const longestIn = await longestTasks(browser, () =>
    visit(async (life) => {
      const watch = async (what: string, hand: Hand = "rests") => {
        const buttons = await life.cells.count();
        const cells = buttons > 0 ? `${buttons.toLocaleString("en")} buttons` : "Canvas";
        await lookAround(life.page);
        const { all, fresh } = await frameRates(life.page, hand);
        await endStretch(life.page, `${cells}, ${what}`);
        rows.push([`${cells}, ${what}`, all.toFixed(), fresh.toFixed()]);
      };
      const session = await life.page.context().newCDPSession(life.page);
      await life.open(soup(400, BOILING));
      await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      for (const comeNear of [() => life.type("]"), () => zoomToMostButtons(life)]) {
        await comeNear();
        await watch("panning", "pans");
        await watch("zooming", "zooms");
        await life.speed.fill(ONE_A_FRAME);
        await life.press("Run");
        await watch("a generation a frame");
        await life.setSpeed("fastest");
        await watch("at the top speed");
        await life.press("Pause", "Back to start");
      }
      await life.open(soup(side, `${BOILING}:T${side},${side}`));
      await life.speed.fill(ONE_A_FRAME);
      await life.press("Run");
      await watch("a torus, a generation a frame");
      await life.open(join(GOLLY_PATTERNS, "WireWorld/unary-multiplier.mcl"));
      while ((await life.cellSize()) < SMALLEST_ICON) await life.type("]");
      await life.speed.fill(ONE_A_FRAME);
      await life.press("Run");
      await watch("WireWorld's icons, a generation a frame");
    }, device),
  );
  for (const row of rows) yield [name, ...row, longestIn(row[0]!).toFixed()];
}

/** The latest frame in which any of ten clicks shows. */
async function clicks(life: Lifeboard) {
  const [x = 0, y = 0] = (await life.middleCell()).split(",").map(Number);
  const counts = [];
  for (let right = 0; right < 10; right++) counts.push(await framesToShow(life.cell(x + right, y)));
  return `frame ${Math.max(...counts)}`;
}

async function clicksInARun(life: Lifeboard) {
  await life.open(DISTANT_FIRES);
  await life.press("Settings");
  await life.page.getByLabel("Allow drawing while it runs").check();
  await zoomToMostButtons(life);
  await life.setSpeed("fastest");
  await life.press("Run");
  return clicks(life);
}

/** While a board that is hard to run is on its way. */
async function underLoad(
  browser: Browser,
  visit: Visit,
  start: (life: Lifeboard) => Promise<void>,
) {
  let figures = "";
  const longestIn = await longestTasks(browser, () =>
    visit(async (life) => {
      await start(life);
      await life.page.waitForTimeout(1500);
      const { all } = await frameRates(life.page, "rests");
      await endStretch(life.page, "load");
      figures = `${all.toFixed()} frames a second, Pause ${ms(await timeButton(life, "Pause"))}`;
    }),
  );
  return `${figures}, longest task ${ms(longestIn("load"))}`;
}

/** From a key until the Inspect tool names the glider that the cursor has come to. */
async function timePointing(life: Lifeboard) {
  await life.open(rleAt(GLIDER, 1n, -2n));
  await life.press("Inspect");
  await life.board.focus();
  await life.type("ArrowLeft");
  await lookAround(life.page);
  return timeKey(life, "ArrowRight", { selector: "[data-fact=apgcode]" });
}

/** From each key that aims a floating glider at another, until the census has the new outcome. */
async function timeAiming(life: Lifeboard) {
  await life.draw(GLIDER);
  await life.pointAt([8, 8]);
  await life.paste(rle(GLIDER).contents.toString());
  await life.type("c", ">", ">");
  const times = [];
  for (const key of [..."aaab"].flatMap((key) => [key, "ArrowLeft", "ArrowLeft", "ArrowDown"])) {
    await lookAround(life.page);
    times.push(await timeKey(life, key, { sign: "counted" }));
  }
  times.sort((a, b) => a - b);
  return `median ${ms(times[times.length / 2]!)}, worst ${ms(times.at(-1)!)}`;
}

async function timeDeepJourney(life: Lifeboard) {
  await life.open(GOSPER_GUN);
  await life.goToField.fill("2^100");
  await lookAround(life.page);
  return timeKey(life, "Enter");
}

async function slowestStepBack(life: Lifeboard) {
  await life.open(GOSPER_GUN);
  await life.goTo(1_000_000);
  await life.goToField.blur();
  const times = [];
  for (let step = 0; step < 60; step++) times.push(await timeKey(life, ","));
  return Math.max(...times);
}

async function* answers(browser: Browser, visit: Visit, heavy: Heavy[]) {
  yield ["A click on a cell shows in", await visit(clicks)];
  yield ["The same, in a run at the top speed", await visit(clicksInARun)];
  for (const { name, file } of heavy) {
    const flatOut = await underLoad(browser, visit, async (life) => {
      await life.open(file);
      await life.setSpeed("fastest");
      await life.button("Run").click();
    });
    yield [`\`${name}\` at the top speed`, flatOut];
    const journey = await underLoad(browser, visit, async (life) => {
      await life.open(file);
      await life.setOutFor("2^90");
    });
    yield [`\`${name}\` on the way to 2^90`, journey];
  }
  yield ["The Gosper gun to 2^100", ms(await visit(timeDeepJourney))];
  yield ["The slowest of 60 steps back from its 1,000,000", ms(await visit(slowestStepBack))];
  yield ["Pointing at a glider, until it is named", ms(await visit(timePointing))];
  yield ["A key that aims a glider, until the census has its outcome", await visit(timeAiming)];
}

/** The CPU time of the page's process, workers included, in two seconds with each thing open. */
async function rest(browser: Browser, life: Lifeboard) {
  const session = await browser.newBrowserCDPSession();
  const used = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    return renderers.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  };
  await life.open(GOSPER_GUN);
  await life.goTo(300);
  await life.goToField.blur();
  const rows = [];
  const panels = ["Rules", "Pattern", "Library", "Census", "Settings", "Graph", "Inspect"];
  for (const opened of [undefined, ...panels, "Share", "My boards", "Help"]) {
    if (opened) await life.press(opened);
    await life.page.waitForTimeout(opened ? 1500 : 4000);
    const before = await used();
    await life.page.waitForTimeout(2000);
    rows.push([opened ?? "Nothing", ((await used()) - before).toFixed()]);
    await life.type("Escape");
  }
  return rows;
}

export async function printFeel(browser: Browser, visit: Visit, heavy: Heavy[]) {
  async function* everyScreen() {
    for (const screen of SCREENS) yield* frames(browser, visit, screen);
  }
  await printTable(
    ["Screen", "Board", "Frames a second", "Of them, new", "Longest task, ms"],
    everyScreen(),
  );
  await printTable(["What", "Measured"], answers(browser, visit, heavy));
  await printTable(
    ["Paused, with this open", "CPU in two seconds, ms"],
    await visit((life) => rest(browser, life)),
  );
}
