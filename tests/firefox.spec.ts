// Playwright cannot drive Debian's Firefox, so this one journey goes through Puppeteer.
/* eslint-disable playwright/no-eval, playwright/no-element-handle -- The page is Puppeteer's. */

import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import puppeteer, { type Browser } from "puppeteer-core";
import { onPath } from "./support/browser.ts";
import { expect, test as base } from "./support/fixtures.ts";
import { GOSPER_GUN } from "./support/patterns.ts";

const test = base.extend<{ firefox: Browser }>({
  firefox: async ({}, use, { outputDir }) => {
    const firefox = await puppeteer.launch({
      browser: "firefox",
      executablePath: onPath(process.env.FIREFOX ?? "firefox-esr"),
      defaultViewport: { width: 1280, height: 800 },
      extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": outputDir },
    });
    await use(firefox);
    await firefox.close();
  },
});

test("the main journeys work in Firefox", async ({ firefox, site }, testInfo) => {
  const page = await firefox.newPage();
  const faults: unknown[] = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  const press = (name: string) => page.locator(`::-p-aria(${name}[role="button"])`).click();
  const enter = async (field: string, text: string) => {
    await page.locator(field).fill(text);
    await page.keyboard.press("Enter");
  };
  const counts = () =>
    page.$$eval("body:has(#board[aria-busy=false]) :is(#generation, #population)", (counters) =>
      counters.map((counter) => Number(counter.getAttribute("data-value"))),
    );
  const expectCounts = (generation: unknown, population: number) =>
    expect.poll(counts).toEqual([generation, population]);

  await test.step("draw an R-pentomino, step, undo and run", async () => {
    await page.goto(site.url);
    await expectCounts(0, 0);
    for (const [x, y] of ["10", "20", "01", "11", "12"]) {
      await page.locator(`[data-x="${x}"][data-y="${y}"]`).click();
    }
    await press("Step");
    await expectCounts(1, 6);
    await press("Undo");
    await expectCounts(0, 5);
    await press("Run");
    await expect.poll(async () => (await counts())[0]).toBeGreaterThan(2);
    await press("Pause");
  });

  await test.step("go to a generation, reload, and take a census", async () => {
    await enter("#go-to", "1103");
    await expectCounts(1103, 116);
    await page.reload();
    await expectCounts(1103, 116);
    await press("Census");
    await page.locator('#census [data-apgcode="xs4_33"][data-count="8"]').wait();
  });

  await test.step("open from the library, and share", async () => {
    await press("Library");
    await page.locator("input[type=search]").fill("pulsar");
    await page.locator("aside li button::-p-text(pulsar)").click();
    await expectCounts(0, 48);
    await press("Share");
    const link = await page
      .locator("input#share-link")
      .map((field) => field.value)
      .wait();
    await page.keyboard.press("Escape");
    await press("Reset");
    await expectCounts(0, 0);
    await page.goto(link);
    await expectCounts(0, 48);
  });

  await test.step("open a file, change the rule, and save", async () => {
    await writeFile(testInfo.outputPath("gun"), GOSPER_GUN.contents);
    await (await page.$("input#open"))?.uploadFile(testInfo.outputPath("gun"));
    await expectCounts(0, 36);
    await press("Pattern");
    await enter("#rule", "B/S012345678");
    await enter("#go-to", "1000");
    await expectCounts(1000, 36);
    await press("Save");
    await page.locator("button::-p-text(RLE)").click();
    const saved = () => readFileSync(testInfo.outputPath("Gosper glider gun.rle"), "utf8");
    await expect(() => expect(saved()).toContain("rule = B/S012345678\n24bo$")).toPass();
  });

  expect(faults).toEqual([]);
});
