// One visit for each input goes through every feature, and leaves the board as it was after each.

import type { Browser } from "@playwright/test";
import type { Lifeboard } from "../tests/support/lifeboard.ts";
import type { Input } from "./inputs.ts";
import { lookAround, time, timeArrival, timeButton, timeKey, type Visit } from "./stopwatch.ts";
import { printTable, timeCell } from "./table.ts";
import { endStretch, longestTasks } from "./tasks.ts";

/** A feature, and the milliseconds that it has just taken. */
type Laps = AsyncGenerator<[string, number]>;

const DOWNLOADED = { sign: "downloaded" } as const;
const PAINTED = { sign: "painted" } as const;
const COPIED = { sign: "copied", selector: "body" } as const;

const isRefused = async (life: Lifeboard) => (await life.alert.count()) > 0;

async function* arriving(life: Lifeboard, file: string): Laps {
  const { page } = life;
  yield ["Start, on a first visit", await timeArrival(page)];
  const picker = page.waitForEvent("filechooser");
  await life.press("Open");
  await lookAround(page);
  yield ["Open", await time(page, "change", async () => (await picker).setFiles(file))];
  await page.reload();
  yield ["Start, with the board stored", await timeArrival(page)];
}

async function* looking(life: Lifeboard): Laps {
  yield ["Pan", await timeKey(life, "ArrowRight", PAINTED)];
  yield ["Zoom out, until its glide ends", await timeKey(life, "[")];
  yield ["Fit", await timeKey(life, "f")];
}

async function* travelling(life: Lifeboard): Laps {
  yield ["Step", await timeKey(life, ".")];
  yield ["Step, and autosave", await timeKey(life, ".", { sign: "stored" })];
  await life.goToField.fill("1000");
  yield ["Go to generation 1,000", await timeKey(life, "Enter")];
  await life.goToField.blur();
  yield ["Step back", await timeKey(life, ",")];
  yield ["Timeline, to its middle", await time(life.page, "input", () => life.timeline.click())];
  await life.timeline.blur();
  yield ["Back to start", await timeKey(life, "Home")];
}

/** On a selection that cuts through the pattern, and holds most of it. */
async function* editing(life: Lifeboard): Laps {
  const { mouse } = life.page;
  const { x, y } = await life.middleOf();
  await life.type("s");
  await mouse.move(x - 150, y - 150);
  await mouse.down();
  await mouse.move(x + 250, y + 250);
  await mouse.up();
  await mouse.move(x, y);

  for (const [feature, key] of [
    ["Delete", "Delete"],
    ["Keep only this", "Shift+Delete"],
    ["Invert", "i"],
    ["Flip", "x"],
  ] as const) {
    yield [feature, await timeKey(life, key)];
    await life.type("Control+z");
  }
  yield ["Turn", await timeKey(life, ">")];
  yield ["Undo", await timeKey(life, "Control+z")];

  yield ["Move: lift", await timeKey(life, "m")];
  yield ["Move: nudge", await timeKey(life, "ArrowRight", PAINTED)];
  yield ["Move: land", await timeKey(life, "Enter")];
  await life.type("Control+z");
  await life.board.blur();

  await life.type("r");
  yield ["Fill at random", await timeButton(life, "Fill")];
  if (!(await isRefused(life))) await life.type("Control+z");

  yield ["Copy", await timeKey(life, "Control+c", COPIED)];
  yield ["Cut", await timeKey(life, "Control+x", COPIED)];
  if (!(await isRefused(life))) {
    await life.type("Control+z");
    const paste = () => life.page.keyboard.press("Control+v");
    yield ["Paste: read and float", await time(life.page, "paste", paste)];
    yield ["Paste: land", await timeKey(life, "Enter")];
    await life.type("Control+z");
    await life.board.blur();
  }
  await life.type("Escape", "d");

  await life.board.focus();
  await lookAround(life.page);
  yield ["Draw a cell", await time(life.page, "click", () => mouse.click(x + 5, y + 5))];
  await life.type("Control+z", "f");
}

async function* saving(life: Lifeboard): Laps {
  for (const format of ["RLE", "plaintext", "macrocell", "Life 1.06"]) {
    await life.press("Save");
    const name = new RegExp(`^Save as ${format}`, "i");
    yield [`Save as ${format}`, await timeButton(life, name, DOWNLOADED)];
  }
  // The preview is the finished file.
  const previewed = { selector: ".preview > :not(progress)" };
  await life.press("Save");
  yield ["PNG of the view", await timeButton(life, "Picture", previewed)];
  for (const name of ["SVG", "GIF", "MP4", "WebM"]) {
    const choose = () => life.page.getByRole("radio", { name }).check();
    const feature = name === "SVG" ? "SVG of the view" : `${name} of 60 frames`;
    yield [feature, await time(life.page, "click", choose, previewed)];
  }
  await life.type("Escape");
}

async function* understanding(life: Lifeboard): Laps {
  const { page } = life;
  yield ["Open the library", await timeKey(life, "l", { selector: ".specimens li" })];
  const search = page.getByRole("searchbox");
  yield ["Search the library", await time(page, "input", () => search.fill("gun"))];
  await life.press("Close panel");
  await life.type("Control+a");
  yield ["Identify all of it", await timeKey(life, "w", { selector: "[data-fact]" })];
  await life.type("d", "Escape");
  yield ["Census", await timeKey(life, "c", { selector: "#census [aria-live] p" })];
  await life.button("Close panel").click();
}

async function* dressing(life: Lifeboard): Laps {
  const { page } = life;
  const { x, y } = await life.middleOf();
  await life.type("k");
  await page.mouse.click(x, y);
  await page.locator("#label-text").fill("The middle");
  yield ["Add a label", await timeButton(life, "Add label", { selector: "#board .label" })];
  await life.type("Control+z", "d");

  await life.press("Text");
  await page.getByLabel("Words").fill("Ada Lovelace");
  yield ["Write words", await timeButton(life, "Write")];
  await life.type("Escape");

  await life.press("Settings");
  const choose = () => page.getByRole("radio", { name: "Ember" }).check();
  yield ["Change the colours, and autosave", await time(page, "click", choose, { sign: "stored" })];
  await life.press("Close panel");

  yield ["Projector", await timeKey(life, "p", { selector: ".projecting .projector" })];
  await life.type("Escape");
}

async function* changingRules(life: Lifeboard): Laps {
  await life.press("Rules");
  for (const [feature, rule] of [
    ["Change the rule", "B36/S23"],
    ["Change to a range rule", "R5,C0,M1,S34..58,B34..45,NM"],
    ["Change to one of Golly's tables", "Evoloop"],
  ] as const) {
    await life.ruleField.fill(rule);
    yield [feature, await timeKey(life, "Enter")];
    await life.ruleField.blur();
    await lookAround(life.page);
    yield [`${feature}: a step`, await timeKey(life, ".")];
    await life.type("Control+z", "Control+z");
  }
  yield ["Surprise me", await timeButton(life, "Surprise me", { selector: "[role=status] p" })];
  await life.type("Control+z");
  await life.press("Close panel");
}

async function* keeping(life: Lifeboard): Laps {
  yield ["My boards", await timeButton(life, "My boards", { selector: ".boards li" })];
  yield ["Export all", await timeButton(life, "Export all", DOWNLOADED)];
  await life.type("Escape");
}

async function* sharing(life: Lifeboard): Laps {
  yield ["Share: make a link", await timeButton(life, "Share", { selector: "#share-link" })];
  if (await isRefused(life)) return;
  const link = await life.page.locator("#share-link").inputValue();
  await life.page.goto("about:blank");
  await life.page.goto(link);
  yield ["Start, from a link", await timeArrival(life.page)];
}

/** In this order, as the last leaves the page. */
const ROUNDS = [
  ...[arriving, looking, travelling, editing, changingRules, dressing],
  ...[saving, keeping, understanding, sharing],
];

async function measure(browser: Browser, visit: Visit, { file }: Input) {
  const cells = new Map<string, string>();
  const longestIn = await longestTasks(browser, () =>
    visit(async (life) => {
      for (const laps of ROUNDS) {
        for await (const [feature, elapsed] of laps(life, file)) {
          await lookAround(life.page);
          await endStretch(life.page, feature);
          cells.set(feature, timeCell(elapsed, await isRefused(life)));
        }
      }
    }),
  );
  return new Map([...cells].map(([name, cell]) => [name, { cell, task: longestIn(name) }]));
}

/** Every feature of the page, on each input. */
export async function printFeatures(browser: Browser, visit: Visit, inputs: Input[]) {
  const columns: Awaited<ReturnType<typeof measure>>[] = [];
  for (const input of inputs) columns.push(await measure(browser, visit, input));
  const features = new Set(columns.flatMap((column) => [...column.keys()]));
  await printTable(
    ["In the page, ms", ...inputs.map(({ name }) => name), "Longest task"],
    [...features].map((feature) => {
      const row = columns.map((column) => column.get(feature) ?? { cell: "–", task: 0 });
      const longest = Math.max(...row.map(({ task }) => task));
      return [feature, ...row.map(({ cell }) => cell), longest.toFixed()];
    }),
  );
}
