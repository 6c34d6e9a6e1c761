import { expect, test } from "./support/fixtures.ts";
import { GOSPER_GUN } from "./support/patterns.ts";

test.describe("the projector", () => {
  test("gives the screen to the board, and a clicker steps it", async ({ life, page }) => {
    const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
    await life.open(GOSPER_GUN);
    await life.type("p");
    await expect.poll(isFullScreen).toBe(true);
    await expect(life.button("Menu")).toBeHidden();
    await expect(page.getByText("Gosper glider gun").last()).toBeVisible();
    expect(await life.board.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 800 });
    await expect(life.generation).toHaveCSS("font-size", /^[4-9]\d/);

    await life.speed.focus();
    await life.type("PageDown", "PageDown", "PageDown", "PageUp");
    await life.expectCounts({ generation: 2 });
    await life.type("p");
    await expect.poll(isFullScreen).toBe(false);
    await expect(life.button("Menu")).toBeVisible();
  });

  test("fades its controls but not its counters, until the pointer moves", async ({
    life,
    page,
  }) => {
    const controls = page.locator(".transport .buttons");
    await life.press("Projector");
    await expect(controls).toHaveCSS("opacity", "0");
    expect(await life.generation.evaluate((it) => it.checkVisibility({ checkOpacity: true }))).toBe(
      true,
    );
    await page.mouse.move(300, 300);
    await expect(controls).toHaveCSS("opacity", "1");
  });

  test("ends when the browser leaves the full screen", async ({ life, page }) => {
    await life.press("Projector");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
    await expect(life.button("Menu")).toBeVisible();
  });

  test("fills the window where there is no full screen, as on an iPhone", async ({
    life,
    page,
  }) => {
    await page.evaluate(() => Reflect.deleteProperty(Element.prototype, "requestFullscreen"));
    await life.press("Projector");
    await expect(life.button("Menu")).toBeHidden();
    await life.type("Escape");
    await expect(life.button("Menu")).toBeVisible();
  });
});

test("paper gets the board in light colours, its caption and no controls", async ({
  life,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await life.open(GOSPER_GUN);
  await life.press("Step", "Rules");
  const cells = await life.livingCells();

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printed-caption")).toContainText(
    /Gosper glider gun\s*Generation 1, population 39, rule B3\/S23/,
  );
  await expect(page.locator("button:not([data-x]), input").filter({ visible: true })).toHaveCount(
    0,
  );
  await expect(life.board).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect(await life.livingCells()).toEqual(cells);

  await page.emulateMedia({ media: "screen" });
  await expect(life.board).toHaveCSS("background-color", "rgb(16, 18, 22)");
  await expect(page.locator(".printed-caption")).toHaveCount(0);
});
