import { hash } from "node:crypto";
import { expect, test } from "./support/fixtures.ts";
import { GOSPER_GUN } from "./support/patterns.ts";

/** `ACTIONS=10000 SEED=2 scripts/test random-actions` makes a longer search. */
const ACTIONS = Number(process.env.ACTIONS ?? 500);
const SEED = process.env.SEED ?? "1";

const KEYS = [
  ..."abedshwklcgnmirxyftp[]<>,.+-123?",
  ..."Enter Space Escape Delete Home Tab ArrowLeft ArrowDown Shift+ArrowRight Shift+Space".split(
    " ",
  ),
  ...[..."acxvz"].map((key) => `ControlOrMeta+${key}`),
];
const RULES = [
  "Life",
  "B36/S23:T40,30",
  "345/2/4:K31*,20",
  "B03/S23:P50,50",
  "LifeHistory",
  "B9",
  "WireWorld",
  "JvN29",
  "Langtons-Loops",
  "B2/S34H:T30,20",
  "R2,C3,S5-9,B6-8",
];
const GENERATIONS = ["0", "7", "+300", "1e5", "2^70", "2^200", "soon"];
const LABELS = ["eater", "<b>&", " ", "é".repeat(200)];
const OPTIONS = ["autoplay", "loop=4", "loop=9", "follow", "speed=700", "label=1,1,a", "what"];

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

// The fixture fails the test on any panic or console error.
test("seeded random actions leave a page that still works", async ({ life, page }) => {
  test.setTimeout(120_000 + ACTIONS * 500);
  let draws = 0;
  const below = (limit: number) =>
    hash("sha256", `${SEED} ${draws++}`, "buffer").readUInt32LE() % limit;
  const oneOf = <T>(choices: T[]) => choices[below(choices.length)]!;
  const place = () => [below(1280), below(800)] as const;
  const { mouse, keyboard } = page;
  page.on("filechooser", () => {});

  const clickAButton = () =>
    page.evaluate((pick) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const buttons = [
        ...scope.querySelectorAll<HTMLElement>(
          "button:not([data-x]), [type=radio], [type=checkbox]",
        ),
      ].filter((button) => button.checkVisibility());
      buttons[pick % buttons.length]?.click();
    }, below(1e6));
  const enter = async (id: string, text: string) => {
    await page.evaluate((id) => {
      const field = document.querySelector<HTMLInputElement>(id);
      field?.focus();
      field?.select();
    }, id);
    await keyboard.insertText(text);
    await keyboard.press("Enter");
  };
  const setRule = async () => {
    await page.evaluate(() =>
      document.querySelector<HTMLElement>("nav [aria-label=Rules][aria-expanded=false]")?.click(),
    );
    await enter("#rule", oneOf(RULES));
  };
  const label = async () => {
    await keyboard.press("k");
    await mouse.click(...place());
    await enter("#label-text", oneOf(LABELS));
  };
  const openFigure = () =>
    page.evaluate(
      (fragment) => location.replace(fragment),
      `#rle=bo$2bo$3o!&${oneOf(OPTIONS)}&${oneOf(OPTIONS)}&${oneOf(OPTIONS)}`,
    );
  const drag = async () => {
    await mouse.move(...place());
    await mouse.down();
    await mouse.move(...place(), { steps: 2 });
    await mouse.up();
  };
  const weighted: [number, () => Promise<unknown>][] = [
    [12, clickAButton],
    [12, () => keyboard.press(oneOf(KEYS))],
    [5, () => mouse.click(...place())],
    [4, drag],
    [2, () => mouse.wheel(0, oneOf([-120, 120]))],
    [1, () => enter("#go-to", oneOf(GENERATIONS))],
    [1, setRule],
    [2, label],
    [1, openFigure],
    [1, () => life.pick(GOSPER_GUN)],
  ];
  const actions = weighted.flatMap(([weight, act]) => Array<typeof act>(weight).fill(act));
  for (let done = 0; done < ACTIONS; done++) await oneOf(actions)();

  await life.reload();
  await life.open(GOSPER_GUN);
  await life.goTo(30);
  await expect(life.population).toHaveAttribute("data-value", "41");
});
