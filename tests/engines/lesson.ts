// The class page of docs/lesson.md, and what each of its figures must do.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { servePage } from "../support/site.ts";
import type { Visitor } from "./visitor.ts";

/** Notes each generation that shows from now on, with its population. */
const RECORD = `(() => {
  const [generation, population] = document.querySelectorAll("#generation, #population");
  window.seen = [];
  const note = () => seen.push(generation.dataset.value + ":" + population.dataset.value);
  new MutationObserver(note).observe(generation, { attributeFilter: ["data-value"] });
})()`;

/** Builds the page on another origin than that of the site, and reads it from top to bottom. */
export async function expectLessonToWork(visitor: Visitor, site: string) {
  const { driver } = visitor;
  const lesson = await readFile(join(import.meta.dirname, "../../docs/lesson.md"), "utf8");
  const html = /```html\n(.*?)```/s.exec(lesson)?.[1] ?? "";
  await using page = await servePage(html.replaceAll("https://example.org/life/", site));
  await driver.visit(page.url);
  const titles = "[...document.querySelectorAll('iframe')].map((frame) => frame.title).join()";
  expect(await driver.evaluate(titles)).toBe("Blinker,Glider,Eater,Diehard,Block");

  const text = (selector: string) =>
    driver.evaluate(`document.querySelector('${selector}')?.textContent ?? ""`);
  const expectSeen = (pattern: RegExp) =>
    expect.poll(() => driver.evaluate("seen.join(' ')"), { timeout: 60_000 }).toMatch(pattern);
  const hasUndo = () => driver.evaluate("document.querySelector('[aria-label=Undo]') !== null");

  async function scrollTo(name: string, caption: string) {
    await driver.enterFrame(undefined);
    await driver.evaluate(`document.querySelector('[title=${name}]').scrollIntoView()`);
    await driver.enterFrame(`//iframe[@title="${name}"]`);
    await expect.poll(() => text(".legend")).toContain(name + caption);
    await driver.evaluate(RECORD);
  }

  await scrollTo("Blinker", "Why does the middle cell never die?");
  await expectSeen(/^([01]:3 ){5}/);
  expect(await hasUndo()).toBe(false);

  await scrollTo("Glider", "After four generations");
  await expectSeen(/^([0-3]:5 ){9}/);
  const living = "document.querySelectorAll('#board [aria-pressed=true]').length";
  await expect.poll(() => driver.evaluate(living)).toBe(5);

  await scrollTo("Eater", "Is the eater harmed?");
  expect(await text("#board .label")).toBe("This eats the glider");
  await expectSeen(/30:7 0:12 /);

  await scrollTo("Diehard", "In which generation");
  await expectSeen(/130:0 0:7 /);

  await scrollTo("Block", "Click the board");
  await visitor.expectCounts(0, 4);
  await driver.click('//div[@class="shield"]');
  await visitor.clickCell(2, 0);
  await visitor.expectCounts(0, 5);
  await visitor.press("Undo");
  await visitor.expectCounts(0, 4);
  await visitor.clickCell(2, 0);
  await visitor.press("Step");
  await visitor.expectCounts(1, 5);
  await visitor.press("Start again");
  await visitor.expectCounts(0, 4);
  await driver.enterFrame(undefined);
}
