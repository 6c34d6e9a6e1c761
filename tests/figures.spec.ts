import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures.ts";
import { GLIDER } from "./support/patterns.ts";
import { servePage } from "./support/site.ts";

const MARKUP = `"><img src=x> & <b>bold</b>`;

const codeOf = (page: Page) => page.getByLabel("Code for your page");

test("Embed previews each choice, and its code makes that figure in another page", async ({
  life,
  page,
  stranger,
}) => {
  await life.draw(GLIDER);
  await life.press("Share", "Embed");
  const preview = page.frameLocator("iframe[title=Preview]");
  await expect(preview.getByRole("button", { name: "Pause" })).toBeVisible();
  const entries = await page.evaluate(() => history.length);

  await life.press("Loop one period");
  await page.getByLabel("Speed (a second)").fill("5");
  await page.getByLabel("Colours").selectOption("Ember");
  await page.getByLabel("Follow the pattern").uncheck();
  await page.getByLabel("Readers may draw").check();
  await page.getByLabel("Caption").fill(MARKUP);
  await expect(preview.locator(".legend")).toHaveText(MARKUP);
  await expect(preview.getByRole("button", { name: "Start again" })).toBeVisible();
  await expect(codeOf(page)).toHaveValue(/#v2[^&]+&autoplay&loop=4&speed=5&colours=Ember&caption=/);
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await using host = await servePage(await codeOf(page).inputValue());
  await stranger.page.goto(host.url);
  const player = stranger.page.frameLocator("iframe");
  await expect(player.locator(".legend")).toHaveText(MARKUP);
  await expect(player.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(stranger.page.locator("img, b")).toHaveCount(0);

  await page.getByLabel("Caption").fill("a".repeat(301));
  await expect(life.alert).toHaveText("A caption has at most 300 characters.");
  await expect(codeOf(page)).toHaveValue("");
});

test("an unknown option is refused by its name", async ({ life, site }) => {
  await life.visit(`${site.url}?embed#rle=3o!&autoplya`);
  await expect(life.alert).toContainText("“autoplya” is not an option");
});

test("a figure waits for Run if its reader asks for less motion", async ({ life, page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await life.visit(`${site.url}?embed#rle=3o!&autoplay`);
  await life.expectCounts({ generation: 0, population: 3 });
  await life.press("Run");
  await expect(life.button("Pause")).toBeVisible();
});

test("of twenty figures, only those in sight fetch or start anything", async ({ page, site }) => {
  const figure = `<iframe src="${site.url}?embed#rle=3o!&autoplay" height="500" style="display: block"></iframe>`;
  await using host = await servePage(figure.repeat(20));
  const fetching = new Set<unknown>();
  page.on("request", (request) => {
    if (/\.(js|wasm)$/.test(request.url())) fetching.add(request.frame());
  });
  const expectRunning = (index: number) =>
    expect(page.locator("iframe").nth(index).contentFrame().getByTitle("Pause")).toBeVisible();

  await page.goto(host.url);
  await expectRunning(0);
  await expectRunning(1);
  expect(fetching.size).toBe(2);
  await page.evaluate(() => scrollTo(0, 1e6));
  await expectRunning(18);
  await expectRunning(19);
  expect(fetching.size).toBe(4);
});

test("a label is text that follows the view, can be changed, and is saved", async ({
  life,
  page,
}) => {
  const label = page.locator("#board .label");
  const expectAt = async (x: number, y: number) => {
    const [own, cell] = [await life.middleOf(label), await life.middleOf(life.cell(x, y))];
    expect(Math.hypot(own.x - cell.x, own.y - cell.y)).toBeLessThan(2);
  };
  await life.draw(GLIDER);
  await life.press("Label");
  await life.cell(4, -2).click();
  await expect(page.getByLabel("Text", { exact: true }).and(page.locator("input"))).toBeFocused();
  await page.keyboard.insertText("a".repeat(121));
  await life.type("Enter");
  await expect(life.alert).toHaveText("A label has at most 120 characters.");
  await page.locator("#label-text").fill(MARKUP);
  await life.press("Add label");
  await expect(label).toHaveText(MARKUP);
  await life.type("ArrowLeft", "]");
  await expectAt(4, -2);

  await label.click();
  await page.getByLabel("Row").fill("3");
  await life.press("Save label");
  await expectAt(4, 3);
  await label.click();
  await life.press("Remove label");
  await expect(label).toHaveCount(0);
  await life.press("Undo", "Done");
  await life.expectCounts({ population: 5 });

  const { contents } = await life.save("RLE");
  expect(contents).toContain(`#C [[ LABEL 4 3 8 "\\${MARKUP}" ]]`);
  await life.press("Save", "Picture");
  await page.getByRole("radio", { name: "SVG" }).check();
  const svg = await life.download(() => life.press("Save picture"));
  const words = await page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml");
    return [...picture.querySelectorAll("text")].map((line) => line.textContent).join(" ");
  }, svg.contents.toString());
  expect(words).toBe(MARKUP);
});

test("a forum post plays as it asks, and its commands are kept out of sight", async ({
  life,
  page,
}) => {
  const commands = `[[ THEME 6 AUTOSTART GPS 25 STOP 8 ZOOM 16 LABEL 1 -3 4 "a ship" ]]`;
  const contents = `#C A [[glider]].\n#C ${commands}\nx = 3, y = 3, rule = LifeHistory\n.A$2.A$3A!`;
  await life.open({ name: "post.rle", contents });
  await life.expectCounts({ generation: 8 });
  await expect(life.button("Run")).toBeVisible();
  await expect(life.board).toHaveAttribute("data-cell-size", "16");
  await expect(life.speed).toHaveAttribute("aria-valuetext", "25 a second");
  await expect(page.locator("#board .label")).toHaveText("a ship");
  await expect(page.locator("#state")).toContainText("3: marked, alive");
  await life.press("Pattern");
  await expect(page.getByRole("note", { name: "Comments" })).toHaveText("A [[glider]].");
  expect((await life.save("RLE")).contents).toContain(commands);
});
