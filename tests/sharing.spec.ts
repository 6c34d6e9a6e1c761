import { expect, test } from "./support/fixtures.ts";
import type { Lifeboard } from "./support/lifeboard.ts";
import { BLINKER, BLOCK, GLIDER, GOSPER_GUN } from "./support/patterns.ts";
import { expectSaved } from "./support/storage.ts";

const fragmentOf = (link: string) => new URL(link).hash.slice(1);

test("a link opens in a new profile with its cells, rule, generation, view, speed and name", async ({
  life,
  stranger,
  page,
}) => {
  await life.open(GOSPER_GUN);
  await life.setRule("B3/S23:T90,70");
  await life.goTo(7);
  await life.setSpeed("fastest");
  await life.press("Zoom in");
  const link = await life.share();
  expect(fragmentOf(link).length).toBeLessThan(200);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await life.press("Close");

  await stranger.visit(link);
  const seen = (life: Lifeboard) =>
    Promise.all([
      life.count("generation"),
      life.livingCells(),
      life.middleCell(),
      life.rule(),
      life.speed.inputValue(),
      life.page.title(),
    ]);
  expect(await seen(stranger)).toEqual(await seen(life));
  expect(await stranger.livingCells()).not.toEqual([]);
});

test("a QR code fills a projector, and its pattern fits a phone", async ({
  life,
  stranger,
  page,
}) => {
  await life.open(GOSPER_GUN);
  const link = await life.share();
  await life.press(/Enlarge$/);
  const code = page.getByRole("img", { name: "QR code" });
  await expect(code).toBeInViewport({ ratio: 1 });
  expect((await code.boundingBox())?.height).toBeGreaterThan(600);

  await stranger.page.setViewportSize({ width: 360, height: 740 });
  await stranger.visit(link);
  await expect(stranger.scale).toHaveText("9:1");
});

test("a glider's link is short, and when cut short is refused", async ({ life, stranger }) => {
  await life.draw(GLIDER);
  const link = await life.share();
  expect(fragmentOf(link).length).toBeLessThan(80);
  await stranger.visit(link.slice(0, -4));
  await expect(stranger.alert).toContainText("cut short");
  await stranger.expectCounts({ population: 0 });
});

test("a board too large for a link says so and offers the file", async ({ life, page }) => {
  await life.newBoard("Walled", ["800", "800"]);
  await life.press("Random", "Share");
  await expect(life.alert).toContainText("too large for a link");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Save" })).toBeVisible();
});

test("a link written by hand becomes a new board, and a reload keeps the changes to it", async ({
  life,
  page,
  site,
}) => {
  await life.draw(BLINKER);
  await life.visit(`${site.url}#apgcode=xs4_33&name=<b>Block</b>`);
  await expect(page).toHaveTitle("<b>Block</b> – Lifeboard");
  await life.cell(4, 4).click();
  await expectSaved(page, 0, 5);
  await expectSaved(page, 0, 3);
  await life.reload();
  await life.expectCounts({ population: 5 });
});

test("a link with a spaceship's apgcode opens it", async ({ life, site }) => {
  await life.visit(`${site.url}#apgcode=xq4_153`);
  await life.expectCounts({ population: 5 });
});

test("a link that is refused leaves the tab its board", async ({ life, page, site }) => {
  await life.draw(BLINKER);
  await expectSaved(page, 0, 3);
  await life.visit(`${site.url}#v2.eNo`);
  await life.reload();
  await expect(life.alert).toContainText("cut short");
  await life.expectCounts({ population: 3 });
});

test.describe("an embedded player", () => {
  /** A long page of another origin, with a player that has no options at its top. */
  async function embed(life: Lifeboard, host: Lifeboard) {
    await life.draw(GLIDER);
    const link = await life.share();
    const snippet = `<iframe src="${link.replace("#", "?embed#")}" width="480" height="360"></iframe>`;
    await host.page.setContent(`${snippet}<div style="height: 4000px"></div>`);
    const player = host.page.frameLocator("iframe");
    await expect(player.locator("#population")).toHaveAttribute("data-value", "5");
    return {
      player,
      generation: player.locator("#generation"),
      press: (name: string) => player.getByRole("button", { name, exact: true }).click(),
    };
  }

  test("steps, goes back to the start, links to the full page and stores nothing", async ({
    life,
    stranger,
  }) => {
    const { player, generation, press } = await embed(life, stranger);
    await press("Step");
    await expect(generation).toHaveAttribute("data-value", "1");
    await press("Back to start");
    await expect(generation).toHaveAttribute("data-value", "0");
    await expect(player.getByRole("link")).toHaveAttribute(
      "href",
      await life.page.locator("#share-link").inputValue(),
    );

    // The browser keeps a frame's storage apart, so the same player is looked at on its own.
    await stranger.visit((await stranger.page.locator("iframe").getAttribute("src")) ?? "");
    await stranger.press("Step");
    const traces = await stranger.page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      (await indexedDB.databases()).length,
    ]);
    expect(traces).toEqual([0, 0, 0]);
  });

  test("leaves the wheel to its host until it is clicked", async ({ life, stranger }) => {
    const { player } = await embed(life, stranger);
    const { mouse } = stranger.page;
    await mouse.move(200, 200);
    await mouse.wheel(0, 60);
    await expect.poll(() => stranger.page.evaluate(() => scrollY)).toBe(60);

    const cells = await player.locator("#board button").count();
    await mouse.click(200, 150);
    await expect(player.locator(".shield")).toBeHidden();
    await mouse.wheel(0, 60);
    await expect(player.locator("#board button")).not.toHaveCount(cells);
    expect(await stranger.page.evaluate(() => scrollY)).toBe(60);
  });

  test("rests while it is out of sight", async ({ life, stranger }) => {
    const { player, press } = await embed(life, stranger);
    await press("Run");
    await stranger.page.evaluate(() => scrollTo(0, 2000));
    await expect(player.locator(".primary")).toHaveText("Run");
    await stranger.page.evaluate(() => scrollTo(0, 0));
    await expect(player.locator(".primary")).toHaveText("Pause");
  });
});

test.describe("a picture", () => {
  async function picture(life: Lifeboard, format: RegExp) {
    await life.press("Save", "Picture");
    await life.page.getByRole("radio", { name: format }).check();
    return life.download(() => life.press("Save picture"));
  }

  test("of the selection has just its cells", async ({ life, page }) => {
    await life.draw(BLOCK);
    await page.keyboard.press("ControlOrMeta+A");
    const svg = await picture(life, /SVG/);
    expect(svg.name).toBe("board.svg");
    expect(svg.contents.toString()).toContain(
      '<path fill="#000000" d="M0 0h2v1h-2zM0 1h2v1h-2z"/>',
    );
    const { contents } = await picture(life, /PNG/);
    expect([contents.readUInt32BE(16), contents.readUInt32BE(20)]).toEqual([49, 49]);
  });

  test("of a run is a GIF that the browser plays in a loop", async ({ life, page }) => {
    await life.draw(BLINKER);
    const { contents } = await picture(life, /GIF/);
    const track = await page.evaluate(
      async (bytes) => {
        const { tracks, completed } = new ImageDecoder({
          data: Uint8Array.from(bytes),
          type: "image/gif",
        });
        await Promise.all([tracks.ready, completed]);
        return [tracks.selectedTrack?.frameCount, tracks.selectedTrack?.repetitionCount];
      },
      [...contents],
    );
    expect(track).toEqual([60, Infinity]);
    await life.expectCounts({ generation: 0 });
  });

  test("that takes long can be cancelled", async ({ life, page }) => {
    await life.setRule("B2/S");
    await life.press("Random", "Save", "Picture");
    await page.getByRole("radio", { name: /GIF/ }).check();
    await page.getByLabel("Step", { exact: true }).and(page.locator("input")).fill("100000");
    await life.press("Save picture", "Cancel");
    await expect.poll(() => page.workers().length).toBe(1);
  });
});
