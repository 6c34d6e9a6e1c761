import { expect, test } from "./support/fixtures.ts";
import { BLOCK, GLIDER, rle, rleAt } from "./support/patterns.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test.describe("with an L selected, beside a lone cell", () => {
  const BOARD = "O...O O OO";

  test.beforeEach(async ({ life }) => {
    await life.draw(BOARD);
    await life.press("Select");
    await life.drag([0, 0], [2, 2]);
  });

  for (const [action, outcome] of [
    ["Delete", "....O"],
    ["Keep only this", "O O OO"],
    ["Turn clockwise", "OOO.O O"],
    ["Turn anticlockwise", "....O ..O OOO"],
    ["Flip left to right", "..O.O ..O .OO"],
    ["Flip top to bottom", "OO..O O O"],
    ["Invert", ".OO.O .OO ..O"],
  ] as const) {
    test(`${action} is one step`, async ({ life }) => {
      await life.press(action);
      await life.expectCells(outcome);
      await life.press("Undo");
      await life.expectCells(BOARD);
    });
  }

  test("a drag moves the cells, and the selection goes with them", async ({ life }) => {
    await life.drag([1, 1], [7, 1]);
    await life.expectCells("....O.O ......O ......OO");
    await life.type("Delete");
    await life.expectCells("....O");
  });

  test("Cut puts RLE on the clipboard, and a click lands it again", async ({ life }) => {
    await life.type("ControlOrMeta+X");
    await expect(life.status).toHaveText("Copied as RLE.");
    expect(await life.clipboard()).toContain("o$o$2o!");
    await life.type("ControlOrMeta+V");
    await life.expectCells("....O");
    await life.type("x");
    await life.cell(1, 1).click();
    await life.expectCells(".O..O .O OO");
  });

  test("a seed fills the same cells each time, and a bad density none", async ({ life, page }) => {
    const fill = async (density: string, seed: string) => {
      await life.press("Fill at random");
      await page.getByLabel("Density").fill(density);
      await page.getByLabel("Seed").fill(seed);
      await life.press("Fill");
      return life.livingCells();
    };
    const first = await fill("50", "7");
    expect(await fill("100", "7")).toHaveLength(10);
    expect(await fill("50", "7")).toEqual(first);
    expect(await fill("101", "7")).toEqual(first);
    await expect(life.alert).toContainText("0 to 100");
  });
});

for (const [landing, outcome] of [
  ["Add", "OO OO"],
  ["Replace", "O .O"],
  ["Toggle", ".O OO"],
] as const) {
  test(`a paste lands by ${landing}`, async ({ life }) => {
    await life.draw("OO O");
    await life.paste(rle("O .O").contents.toString());
    await life.press(landing);
    await life.cell(1, 1).click();
    await life.expectCells(outcome);
  });
}

test("R and then Enter fill the selection", async ({ life }) => {
  await life.draw("O ......... ......... ......... ........O");
  await life.type("ControlOrMeta+A", "r");
  await expect(life.button("Fill")).toBeFocused();
  await life.type("Enter");
  await expect.poll(() => life.count("population")).toBeGreaterThan(2n);
});

test("Escape lets a paste go", async ({ life }) => {
  await life.draw(BLOCK);
  await life.paste(rle(GLIDER).contents.toString());
  await expect(life.floating).toBeVisible();
  await life.type("Escape");
  await expect(life.floating).toBeHidden();
  await life.expectCells(BLOCK);
});

for (const [source, keys] of [
  ["the clipboard", []],
  ["a copy that is under way", ["ControlOrMeta+A", "ControlOrMeta+C"]],
] as const) {
  test(`pastes of ${source} all land, though placed before they are read`, async ({
    life,
    page,
  }) => {
    await life.draw(BLOCK);
    await page.evaluate(async () => {
      await navigator.clipboard.writeText("2o$2o!");
      // eslint-disable-next-line @typescript-eslint/unbound-method -- It is applied to its worker.
      const post = Worker.prototype.postMessage;
      const released = new Promise((resolve) => addEventListener("release", resolve));
      Worker.prototype.postMessage = function (...message) {
        void released.then(() => Reflect.apply(post, this, message) as unknown);
      };
    });
    for (const key of keys) await page.keyboard.press(key);
    for (const x of [-8, -4, 4, 8]) {
      await life.pointAt([x, 4]);
      await page.keyboard.press("ControlOrMeta+V");
      await page.keyboard.press("Enter");
    }
    await page.evaluate(() => dispatchEvent(new Event("release")));
    await life.expectCounts({ population: 20 });
  });
}

test("a paste that overhangs the grid is refused, and floats on", async ({ life }) => {
  await life.open(rle(BLOCK, "B3/S23:P8,8"));
  await life.paste(rle(GLIDER).contents.toString());
  await life.cell(3, 3).click();
  await expect(life.alert).toContainText("outside the grid");
  await life.cell(2, 2).click();
  await life.expectCounts({ population: 9 });
});

test("a drag selects where a pixel holds many cells", async ({ life, page }) => {
  await life.open(rleAt("2o800000000b3o", 0n, 0n));
  await life.press("Select");
  const { x, y } = await life.middleOf();
  await page.mouse.move(x, y - 20);
  await page.mouse.down();
  await page.mouse.move(x + 470, y + 20);
  await page.mouse.up();
  await life.type("Delete");
  await life.expectCounts({ population: 2 });
});

test("two clicks select, and one pans, without any drag", async ({ life }) => {
  await life.press("Select");
  await life.cell(0, 0).click();
  await life.cell(2, 1).click();
  await life.press("Invert", "Pan");
  await life.expectCells("OOO OOO");
  await life.cell(5, 3).click();
  await expect.poll(() => life.middleCell()).toBe("5,3");
});

test("the selection turns back with its cells on Undo, and on again on Redo", async ({ life }) => {
  await life.draw("OOO O");
  await life.type("ControlOrMeta+A", ">", ">", "ControlOrMeta+Z");
  await expect(life.coordinates).toContainText("2 × 3 selected");
  await life.type("ControlOrMeta+Z");
  await expect(life.coordinates).toContainText("3 × 2 selected");
  await life.type("ControlOrMeta+Shift+Z", "Delete");
  await life.expectCells("");
});

test("millions of cells that repeat themselves are cut and pasted as macrocell", async ({
  life,
}) => {
  await life.open(rle("4000o$".repeat(1000)));
  await life.type("ControlOrMeta+A", "ControlOrMeta+X");
  await expect(life.status).toHaveText("Copied as macrocell.");
  await life.type("ControlOrMeta+V");
  await life.expectCounts({ population: 4_000_000 });
});

test("a cut that does not reach the clipboard leaves the cells on the board", async ({
  life,
  page,
}) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
  });
  await life.draw(GLIDER);
  await life.type("ControlOrMeta+A", "ControlOrMeta+X");
  await expect(life.alert).toContainText("did not allow");
  await life.settled();
  await life.expectCounts({ population: 5 });
});
