import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { DIST } from "./support/site.ts";

/** Sand falls for ever, and rock stays. */
const SAND = {
  name: "Sand.rule",
  contents: `@RULE Sand
@TABLE
n_states:3
neighborhood:vonNeumann
symmetries:none
010001
100000
@COLORS
0 10 20 30
1 250 200 100
2 90 90 200
@NAMES
1 <i>sand</i>
2 rock
`,
};
const GRAIN = { name: "grain.rle", contents: "x = 3, y = 1, rule = Sand\nA.B!" };

/** An electron goes round a ring of six cells. */
const CLOCK = { name: "clock.rle", contents: "x = 4, y = 3, rule = WireWorld\n.BA$C2.C$.2C!" };

test("WireWorld is chosen from the list, drawn in named states and explained", async ({ life }) => {
  const { page } = life;
  await life.press("Rules");
  await page.getByLabel("Well-known rules").selectOption("WireWorld");
  await expect(life.ruleField).toHaveValue("WireWorld");
  await expect(page.getByRole("list", { name: "States" })).toContainText("3: copper");
  await life.press("Close panel");
  await page.locator("#state").selectOption("3: copper");
  await life.draw("OOOO");
  await page.locator("#state").selectOption("1: electron head");
  await life.draw("O");
  await life.press("Step");
  await expect(life.cell(0, 0)).toHaveAccessibleName(/state 2/);
  await life.press("Inspect");
  await life.pointAt([2, 0]);
  await expect(page.getByRole("region", { name: "Inspector" })).toContainText(
    "has state 1 (electron head) to the W; state 3 (copper) to the E. The rule's table puts it in state 1",
  );
  await life.press("Undo");
  await life.expectCounts({ generation: 0, population: 4 });
});

test("an oscillator under a table is identified", async ({ life }) => {
  await life.open(CLOCK);
  await life.press("Inspect");
  await life.pointAt([0, 1]);
  await expect(life.page.locator('[data-fact="Period"]')).toHaveText("6");
});

test("a missing table is refused by name, until its file is dropped", async ({ life }) => {
  await life.open(GRAIN);
  await expect(life.alert).toContainText("“Sand” is unknown");
  await life.drop({ ...SAND, contents: SAND.contents.replace("010001", "010003") });
  await expect(life.alert).toContainText("line 6: the rule table “Sand” has state 3");
  await life.drop(SAND);
  await life.expectRule("Sand");
  await life.setRule("Life");
  await life.open(GRAIN);
  await life.press("Step");
  expect(await life.livingCells()).toEqual(["2,0", "0,1"]);
  await expect(life.board).toHaveCSS("background-color", "rgb(10, 20, 30)");
  await expect(life.cell(2, 0)).toHaveCSS("background-color", "rgb(90, 90, 200)");
  await expect(life.page.locator("#state option")).toHaveText(["1: <i>sand</i>", "2: rock"]);
  await life.setRule("Life");
  await expect(life.board).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("a table travels with a saved file, a link and the stored board", async ({
  life,
  stranger,
}) => {
  await life.open({ ...GRAIN, contents: `${GRAIN.contents}\n${SAND.contents}` });
  expect((await life.save("RLE")).contents).toContain(`!\n\n${SAND.contents}`);
  await stranger.visit(await life.share());
  await life.reload();
  for (const visitor of [life, stranger]) {
    await visitor.expectRule("Sand");
    await visitor.press("Step");
    expect(await visitor.livingCells()).toEqual(["2,0", "0,1"]);
  }
});

test("far out, cells keep the colours of their states", async ({ life }) => {
  const cells = "x = 5000, y = 1, rule = Sand\n2000A1000.2000B!";
  await life.open({ name: "wide.rle", contents: `${cells}\n${SAND.contents}` });
  await expect
    .poll(async () => Object.keys(await life.canvasColours()).sort())
    .toEqual(["250,200,100,255", "90,90,200,255"]);
});

test("large cells show their icons, unless that is turned off", async ({ life, page }) => {
  await life.open({ ...GRAIN, contents: `${GRAIN.contents}\n${SAND.contents}@ICONS\ncircles` });
  await expect
    .poll(async () => Object.keys(await life.canvasColours()))
    .toEqual(expect.arrayContaining(["10,20,30,255", "250,200,100,255", "90,90,200,255"]));
  expect(await life.livingCells()).toEqual(["0,0", "2,0"]);
  await life.press("Rules");
  await page.getByLabel("Show icons").uncheck();
  await expect(life.canvas).toHaveCount(0);
});

test("a picture has the colours of the table", async ({ life, page }) => {
  await life.open({ ...GRAIN, contents: `${GRAIN.contents}\n${SAND.contents}` });
  await life.press("Save", "Picture");
  await page.getByRole("radio", { name: "SVG" }).check();
  const svg = (await life.download(() => life.press("Save picture"))).contents.toString();
  expect(svg.match(/(?<=fill=")#\w+/g)).toEqual(["#0a141e", "#fac864", "#5a5ac8"]);
});

test("a table that fills empty space needs a bounded grid", async ({ life }) => {
  await life.open({ ...SAND, contents: SAND.contents.replace("010001", "000002") });
  await expect(life.alert).toContainText("fills empty space");
  await life.setRule("Sand:T20,10");
  await life.press("Step");
  await life.expectCounts({ generation: 1, population: 200 });
});

test.describe("Golly's collection", () => {
  test.use({ serviceWorkers: "allow" });

  test("a table is fetched by name, and then works offline", async ({ life, context }) => {
    expect(readFileSync(join(DIST, "golly/Rules/Codd.rule"), "utf8")).toContain("@RULE Codd");
    await life.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await life.setRule("codd");
    await life.expectRule("Codd");
    await life.setRule("Life");
    await context.setOffline(true);
    await life.setRule("Codd");
    await life.expectRule("Codd");
  });
});
