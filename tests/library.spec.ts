import { expect, test } from "./support/fixtures.ts";
import { Lifeboard } from "./support/lifeboard.ts";
import { BLOCK } from "./support/patterns.ts";
import { serveSite } from "./support/site.ts";

const rows = (life: Lifeboard) => life.page.getByRole("list", { name: "Patterns" }).locator("li");
const search = (life: Lifeboard, text: string) => life.page.getByRole("searchbox").fill(text);

test("an empty board offers starters that run, and need neither library nor analysis", async ({
  life,
  page,
  site,
}) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await life.visit(site.url);
  for (const [name, population] of [
    ["Glider", 5],
    ["Pulsar", 48],
    ["Glider gun", 36],
    ["R-pentomino", 5],
    ["Diehard", 7],
  ] as const) {
    const starter = life.button(new RegExp(`^${name} [A-Z]`));
    await starter.click();
    await expect.poll(() => life.count("generation")).toBeGreaterThan(0n);
    await life.press("Pause", "Back to start");
    await life.expectCounts({ population });
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
    await expect(starter).toBeHidden();
    await life.press("Reset");
  }
  expect(fetched.join()).not.toMatch(/library|analysis-worker/);
});

test("starters keep clear of the middle of the board", async ({ life, page }) => {
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [360, 548],
    [800, 360],
    [640, 360],
    [768, 1024],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => life.middleCell()).toMatch(/^-?\d+,-?\d+$/);
  }
});

test("the library pictures every pattern, and credits the Lexicon", async ({ life }) => {
  await life.press("Library");
  await expect(life.button("Library")).toHaveAttribute("aria-expanded", "true");
  await expect(rows(life)).toHaveCount(732);
  await expect(rows(life).locator("svg.specimen path[d^=M]")).toHaveCount(732);
  await expect(life.panel).toContainText(/Stephen Silver.*CC BY-SA 3\.0/);
});

test("a wonder is fetched when it is picked, and runs at its own speed", async ({ life, page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await life.press("Library");
  const wonders = page.getByRole("list", { name: "Wonders" }).locator("li");
  await expect(wonders.first().locator("img")).not.toHaveJSProperty("naturalWidth", 0);
  await search(life, "turing");
  await expect(wonders).toContainText([/Turing machine\s+Paul Rendell/]);
  expect(fetched.filter((it) => it.endsWith(".rle"))).toEqual([]);

  await wonders.getByRole("button").click();
  await expect.poll(() => life.count("generation")).toBeGreaterThan(100n);
  await expect(page.getByText("Speed: 600 a second")).toBeVisible();
  await life.press("Pause", "Back to start");
  await life.expectCounts({ population: 36_549 });
});

test("on a phone, a wonder that has been seen runs again with no network", async ({ browser }) => {
  const viewport = { width: 360, height: 740 };
  const page = await browser.newPage({ viewport, serviceWorkers: "allow" });
  const stranger = new Lifeboard(page);
  const watch = async () => {
    await stranger.press("Library");
    await search(stranger, "langton's loops");
    await page.getByRole("list", { name: "Wonders" }).getByRole("button").first().click();
    await expect.poll(() => stranger.count("generation")).toBeGreaterThan(20n);
    await expect(stranger.panel).toBeHidden();
    await stranger.press("Reset");
  };
  const site = await serveSite();
  await stranger.visit(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await watch();
  await stranger.setRule("Life");
  await site.close();
  await stranger.reload();
  await watch();
  await page.close();
});

test("without Golly's collection, the library has the Lexicon's patterns", async ({
  life,
  page,
}) => {
  // These are the lists that such a build has.
  await page.route(/golly\/\w+\.tsv/, (route) => route.fulfill({ body: "" }));
  await life.press("Library");
  await expect(rows(life)).toHaveCount(732);
  await expect(page.getByRole("list", { name: "Wonders" })).toHaveCount(0);
  await life.press("Define glider");
  await expect(life.panel).toContainText("built without the Lexicon's definitions");
});

test("the rest of Golly's collection is searched too, and opens at rest", async ({ life }) => {
  await life.press("Library");
  await search(life, "byl loop");
  await life.press(/^Byl Loop/);
  await life.expectCounts({ generation: 0, population: 12 });
});

test("a pattern of the Lexicon shows its definition, credited", async ({ life }) => {
  await life.press("Library", "Define glider");
  await expect(life.panel).toContainText(/first discovered spaceship.*From Stephen Silver's/);
});

test("search and filters narrow the list", async ({ life }) => {
  await life.press("Library");
  await search(life, "Glider");
  await expect(rows(life).first()).toContainText(/glider\s+c\/4 spaceship.*Richard Guy, 1970/s);
  await life.press("Guns");
  await expect(rows(life).first()).toContainText("gun, period");
  await search(life, "acorn");
  await expect(life.panel).toContainText("No pattern matches.");
  await life.press("Methuselahs");
  await expect(rows(life)).toContainText(["settles at 5,206"]);
});

test("Open replaces the board, and Stamp adds to it", async ({ life }) => {
  await life.draw(BLOCK);
  await life.press("Library");
  await search(life, "pulsar");
  await life.press(/^pulsar oscillator, period 3/);
  await life.expectCounts({ population: 48 });
  await life.press("Undo");
  await search(life, "glider");
  await life.press("Stamp glider");
  await expect(life.floating).toBeVisible();
  await life.cell(8, 4).click();
  await life.expectCounts({ population: 9 });
});

test("a stamp on an empty board keeps its rule", async ({ life }) => {
  await life.setRule("B36/S23");
  await life.press("Library");
  await search(life, "glider");
  await life.press("Stamp glider", "Place", "Pattern");
  await life.expectCounts({ population: 5 });
  await life.expectRule("B36/S23");
});

test("a library that arrives damaged can be fetched again", async ({ life, page }) => {
  await page.route("**/library.tsv", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
  await life.press("Library");
  await expect(life.panel).toContainText("could not be fetched");
  await life.press("Try again");
  await expect(life.panel).toContainText("732 patterns");
});
