import { expect, test } from "./support/fixtures.ts";
import { DIEHARD, ENDLESS, GLIDER, GOSPER_GUN, R_PENTOMINO, rle } from "./support/patterns.ts";

test("the R-pentomino has 116 cells at 1103, and loses no glider at an edge", async ({ life }) => {
  await life.draw(R_PENTOMINO);
  await life.goTo(1103);
  await life.expectCounts({ generation: 1103, population: 116 });
  await life.goTo("20,000");
  await life.expectCounts({ generation: 20_000, population: 116 });
});

test("every spelling of a generation lands exactly", async ({ life }) => {
  await life.open(rle(GLIDER));
  for (const [typed, generation] of [
    ["1000000", 1_000_000n],
    ["+500", 1_000_500n],
    ["1e12", 10n ** 12n],
    ["2^64", 2n ** 64n],
    ["+1", 2n ** 64n + 1n],
  ] as const) {
    await life.goTo(typed);
    await life.expectCounts({ generation, population: 5 });
  }
});

test("text that is no generation is refused, with examples", async ({ life }) => {
  await life.open(rle(GLIDER));
  await life.goTo("soon");
  await expect(life.alert).toContainText("2^64");
  await life.goTo("2^200");
  await expect(life.alert).toContainText("too far");
  await life.expectCounts({ generation: 0, population: 5 });
});

test("the diehard ends at 130 on the way to 1000", async ({ life }) => {
  await life.open(rle(DIEHARD));
  await life.goTo(1000);
  await life.expectCounts({ generation: 130, population: 0 });
  await expect(life.status).toContainText("generation 130");
});

test("a long journey shows progress, and Cancel keeps what it reached", async ({ life, page }) => {
  await life.open(ENDLESS);
  await life.setOutFor("1e9");
  await expect(page.getByRole("progressbar", { name: "Going to generation" })).toBeVisible();
  await expect(life.board).toHaveAttribute("aria-busy", "true");
  await expect.poll(() => life.count("generation")).toBeGreaterThan(0n);

  await life.press("Cancel");
  const reached = await life.count("generation");
  expect(reached).toBeGreaterThan(0n);
  await expect(page.getByRole("progressbar")).toBeHidden();
  await life.press("Step");
  await life.expectCounts({ generation: reached + 1n });
});

test("Escape cancels a journey from the field that began it", async ({ life }) => {
  await life.open(ENDLESS);
  await life.setOutFor("1e9");
  await expect(life.button("Pause")).toBeVisible();
  await life.type("Escape");
  await expect(life.goToField).toBeFocused();
  await expect(life.alert).toBeHidden();
  await expect(life.button("Run")).toBeVisible();
});

test("a bounded board in a cycle goes to generation 10^18", async ({ life }) => {
  await life.open(rle(GLIDER, "B3/S23:T20,20"));
  const start = await life.livingCells();
  // The glider is home every 80 generations, and 80 divides 10^18.
  await life.goTo("1e18");
  await life.expectCounts({ generation: 10n ** 18n });
  expect(await life.livingCells()).toEqual(start);
});

test.describe("with the clipboard", () => {
  test.use({ permissions: ["clipboard-read", "clipboard-write"] });

  test("the gun's counters at 2^100 are short, but whole on hover and when copied", async ({
    life,
    page,
  }) => {
    const generation = 2n ** 100n;
    await life.open(GOSPER_GUN);
    await life.goTo(generation % 30n);
    // Every period adds one glider of five cells.
    const population = (await life.count("population")) + 5n * (generation / 30n);
    await life.goTo("2^100");
    await life.expectCounts({ generation, population });

    await expect(life.generation).toHaveText("1.267×10³⁰");
    await expect(life.generation).toHaveAttribute("title", generation.toLocaleString("en"));
    await life.population.click();
    await page.keyboard.press("ControlOrMeta+C");
    expect(await life.clipboard()).toBe(String(population));
  });
});

test("a pattern that outgrows the memory budget stops, and stays whole", async ({ life, page }) => {
  await life.press("Settings");
  await page.getByRole("radio", { name: "64 MB" }).check();
  await life.open(ENDLESS);
  await life.goTo("1e9");
  await expect(life.alert).toContainText("memory");
  expect(await life.count("generation")).toBeGreaterThan(0n);
  expect(await life.count("population")).toBeGreaterThan(0n);
});
