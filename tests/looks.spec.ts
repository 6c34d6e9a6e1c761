// Colours, hexagons and typed words.

import { expect, test } from "./support/fixtures.ts";
import type { Lifeboard } from "./support/lifeboard.ts";

const colourOf = (life: Lifeboard, x: number, y: number) =>
  life.cell(x, y).evaluate((cell) => getComputedStyle(cell).backgroundColor);

/** How many colours a blinker's old, newborn and dead cells, and an empty one, have among them. */
async function blinkerColours(life: Lifeboard) {
  await life.press("Step");
  await life.page.mouse.move(0, 0);
  const cells = [
    [1, 0],
    [1, 1],
    [0, 0],
    [5, 5],
  ] as const;
  return () =>
    Promise.all(cells.map(([x, y]) => colourOf(life, x, y))).then((all) => new Set(all).size);
}

test("cells show their age and leave a trail, unless the colours are Plain", async ({
  life,
  page,
}) => {
  await life.draw("OOO");
  const colours = await blinkerColours(life);
  await expect.poll(colours).toBe(4);
  await life.press("Settings");
  await page.getByRole("radio", { name: "Plain" }).check();
  await expect.poll(colours).toBe(2);
});

test("a wish for less motion gets Plain", async ({ life, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await life.draw("OOO");
  await expect.poll(await blinkerColours(life)).toBe(2);
});

test("a link carries the colours", async ({ life, page, stranger }) => {
  await life.draw("OOO");
  await life.press("Settings");
  await page.getByRole("radio", { name: "Ocean" }).check();
  await stranger.visit(await life.share());
  await stranger.press("Settings");
  await expect(stranger.page.getByRole("radio", { name: "Ocean" })).toBeChecked();
});

test("hexagons can float before the simulation has drawn them", async ({ life, page }) => {
  await life.draw("OOO");
  await life.setRule("B2/S34H");
  await life.type("ControlOrMeta+a");
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.keyboard.press("m");
  await expect(life.floating).toBeAttached();
  // The canvas is painted in the next frame, and the fixture fails the test on a panic.
  await page.evaluate(() => new Promise(requestAnimationFrame));
});

test("a hexagonal rule's cells are buttons with six neighbours at one distance", async ({
  life,
}) => {
  await life.setRule("B2/S34H");
  await expect(life.cell(0, 0).locator("..")).toHaveCSS("display", "grid");
  const middle = await life.middleOf(life.cell(0, 0));
  for (const [x, y] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [1, 1],
    [-1, -1],
  ] as const) {
    const other = await life.middleOf(life.cell(x, y));
    expect(Math.abs(Math.hypot(other.x - middle.x, other.y - middle.y) - 24)).toBeLessThan(3);
  }
  await life.draw("O. OO");
  await life.expectCells("O. OO");
});

test("typed words become cells, which Undo takes back", async ({ life, page }) => {
  await life.press("Text");
  await page.getByLabel("Words").fill("Ada");
  await life.press("Write");
  await expect.poll(() => life.count("population")).toBeGreaterThan(30n);
  await life.press("Undo");
  await life.expectCounts({ population: 0 });
});
