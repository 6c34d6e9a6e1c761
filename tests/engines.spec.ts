// The main journeys, written once and run in every engine.

import { writeFile } from "node:fs/promises";
import { expectLessonToWork } from "./engines/lesson.ts";
import { FIREFOX, INSECURE_HOST, startChromium, startFirefox } from "./engines/puppeteer.ts";
import { Visitor } from "./engines/visitor.ts";
import { startWebKit, WEBKIT } from "./engines/webkit.ts";
import { CHROMIUM, isOnPath } from "./support/browser.ts";
import { expect, test as base } from "./support/fixtures.ts";
import { GLIDER, GOSPER_GUN, R_PENTOMINO } from "./support/patterns.ts";

const ENGINES = [
  { name: "Chromium", program: CHROMIUM, start: startChromium },
  { name: "Firefox", program: FIREFOX, start: startFirefox },
  { name: "WebKit", program: WEBKIT, start: startWebKit },
  { name: "Chromium over plain HTTP", program: CHROMIUM, start: startChromium, isInsecure: true },
];

for (const { name, program, start, isInsecure = false } of ENGINES) {
  /** Each test starts on a first visit, and fails if the page logs an error. */
  const test = base.extend<{ visitor: Visitor }>({
    visitor: async ({ site }, use, testInfo) => {
      const driver = await start(testInfo.outputPath());
      try {
        const visitor = new Visitor(driver);
        await visitor.visit(isInsecure ? site.url.replace("127.0.0.1", INSECURE_HOST) : site.url);
        expect(await driver.evaluate("isSecureContext")).toBe(!isInsecure);
        await use(visitor);
        if (testInfo.status !== "passed") {
          await writeFile(testInfo.outputPath("failure.png"), await driver.screenshot());
        }
        expect(await driver.errors()).toEqual([]);
      } finally {
        await driver.close();
      }
    },
  });

  test.describe(`in ${name}`, () => {
    // In CI a missing browser is a failure.
    test.skip(!process.env.CI && !isOnPath(program), `${program} is not installed`);

    test("a drawing runs, survives a reload, and has a census", async ({ visitor }) => {
      await visitor.draw(R_PENTOMINO);
      await visitor.press("Step");
      await visitor.expectCounts(1, 6);
      await visitor.press("Undo");
      await visitor.expectCounts(0, 5);
      await visitor.press("Run");
      await expect.poll(() => visitor.count("generation")).toBeGreaterThan(2);
      await visitor.press("Pause");

      await visitor.enter("go-to", "1103");
      await visitor.expectCounts(1103, 116);
      await visitor.reloadOnceStored();
      await visitor.expectCounts(1103, 116);
      await visitor.press("Census");
      await visitor.expectShown('#census [data-apgcode="xs4_33"][data-count="8"]');
    });

    test("the buttons copy, cut and paste", async ({ visitor }) => {
      await visitor.draw(GLIDER);
      await visitor.press("Select", "Select all", "Copy");
      await visitor.expectTold("Copied");
      await visitor.press("Paste");
      await visitor.land(8, 1);
      await visitor.expectCounts(0, 10);

      await visitor.press("Select all", "Cut");
      await visitor.expectCounts(0, 0);
      await visitor.press("Paste");
      await visitor.land(0, 5);
      await visitor.expectCounts(0, 10);
    });

    test("the keys copy, cut and paste", async ({ visitor }) => {
      await visitor.draw(GLIDER);
      await visitor.type("Control+a", "Control+c");
      await visitor.expectTold("Copied");
      await visitor.type("Control+v");
      await visitor.land(8, 1);
      await visitor.expectCounts(0, 10);

      await visitor.type("Control+a", "Control+x");
      await visitor.expectCounts(0, 0);
      await visitor.type("Control+v");
      await visitor.land(0, 5);
      await visitor.expectCounts(0, 10);
    });

    test("a file opens, runs under another rule, and is saved", async ({ visitor }, testInfo) => {
      await writeFile(testInfo.outputPath("gun"), GOSPER_GUN.contents);
      await visitor.open(testInfo.outputPath("gun"));
      await visitor.expectCounts(0, 36);
      await visitor.press("Rules");
      await visitor.enter("rule", "B/S012345678");
      await visitor.enter("go-to", "1000");
      await visitor.expectCounts(1000, 36);
      const saved = await visitor.driver.download("Gosper glider gun.rle", () =>
        visitor.press("Save", "Save as RLE (.rle)"),
      );
      expect(saved).toContain("rule = B/S012345678\n24bo$");
    });

    test("a pattern from the library is shared by a link", async ({ visitor }) => {
      await visitor.press("Library");
      await visitor.driver.click('//input[@type="search"]');
      await visitor.driver.type("pulsar");
      await visitor.press("pulsar");
      await visitor.expectCounts(0, 48);
      const link = await visitor.share();
      await visitor.press("Reset");
      await visitor.expectCounts(0, 0);
      await visitor.visit(link);
      await visitor.expectCounts(0, 48);
    });

    test("each figure of the lesson in the docs does its part", async ({ visitor }) => {
      await expectLessonToWork(visitor, String(await visitor.driver.evaluate("location.href")));
    });

    test("a clip is made, where the page is secure enough to have an encoder", async ({
      visitor,
    }) => {
      await visitor.draw(GLIDER);
      await visitor.press("Save", "Picture");
      await visitor.driver.click('//label[normalize-space()="WebM"]');
      await visitor.expectShown(isInsecure ? ".preview [role=alert]" : ".preview video");
    });

    test("the projector is stepped, and left", async ({ visitor }) => {
      await visitor.draw(GLIDER);
      await visitor.press("Projector");
      await visitor.expectShown(".projector");
      await visitor.press("Step", "Leave the projector", "Reset");
      await visitor.expectCounts(0, 0);
    });

    test("a theme colours the board, and a drag selects no text", async ({ visitor }) => {
      await visitor.press("Settings");
      for (const [theme, colour] of [
        ["Dark", "rgb(16, 18, 22)"],
        ["Light", "rgb(255, 255, 255)"],
      ]) {
        await visitor.driver.click(`//label[normalize-space()="${theme}"]`);
        await expect.poll(() => visitor.style("#board", "background-color")).toBe(colour);
      }
      expect(await visitor.style("#board", "-webkit-user-select")).toBe("none");
    });
  });
}
