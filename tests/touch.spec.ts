import { fingers } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";

test.use({
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  permissions: ["clipboard-read", "clipboard-write"],
});

test("a finger draws, steps back and undoes", async ({ life }) => {
  await (await fingers(life)).drag([0, 0], [2, 0]);
  await life.expectCells("OOO");
  await life.button("Step").tap();
  await life.expectCells("O O O", [1, -1]);
  await life.button("Step back").tap();
  await life.expectCells("OOO");
  await life.button("Undo").tap();
  await life.expectCounts({ generation: 1 });
});

test("under a rule with many states, Fit stays in reach beside their picker", async ({ life }) => {
  await life.open({ name: "marks.rle", contents: "x = 1, y = 1, rule = LifeSuper\nA!" });
  await life.page.getByLabel("State").tap({ trial: true });
  await life.button("Fit").tap();
  await expect(life.button("Fit")).toBeInViewport({ ratio: 1 });
});

test("Go to generation puts the phone's keyboard away", async ({ life }) => {
  await (await fingers(life)).drag([0, 0], [2, 0]);
  await life.goTo(5);
  await life.expectCounts({ generation: 5 });
  await expect(life.goToField).not.toBeFocused();
});

test("a second finger takes back what the first has drawn, and pans", async ({ life }) => {
  const hand = await fingers(life);
  await hand.land([-3, 0]);
  await hand.slide([-1, 0]);
  await expect.poll(() => life.livingCells()).toHaveLength(3);
  await hand.land([-1, 0], [3, 0]);
  await hand.slide([-1, 2], [3, 2]);
  await hand.lift();
  await expect.poll(() => life.middleCell()).toBe("0,-2");
  await life.expectCells("");
  await expect(life.button("Undo")).toBeDisabled();
});

test("a finger selects, copies, turns a paste and lands it", async ({ life }) => {
  const hand = await fingers(life);
  await hand.drag([0, 0], [2, 0]);
  await life.button("Select").tap();
  await hand.drag([0, 0], [2, 0]);
  await life.button("Copy").tap();
  await expect(life.status).toHaveText("Copied as RLE.");
  await life.button("Paste").tap();
  await expect(life.button("Place")).toBeVisible();
  await life.button("Turn clockwise").tap();
  await life.cell(4, 1).tap();
  await life.expectCells("OOO");
  await life.button("Place").tap();
  await life.expectCells("OOO.O ....O ....O");
});
