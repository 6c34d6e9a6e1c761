import { test as base, expect } from "@playwright/test";
import { Lifeboard } from "./lifeboard.ts";
import { serveSite, type Site } from "./site.ts";

/** Each test starts on a first visit, and fails if the page logs an error or calls another host. */
export const test = base.extend<{ life: Lifeboard; stranger: Lifeboard }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  /** Someone with a profile of their own, who has not visited yet. */
  stranger: async ({ browser, viewport }, use) => {
    const context = await browser.newContext({ viewport });
    await use(new Lifeboard(await context.newPage()));
    await context.close();
  },

  life: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.url) && !url.startsWith("blob:")) faults.push(`fetched ${url}`);
    });
    const life = new Lifeboard(page);
    await life.visit(site.url);
    await use(life);
    expect(faults).toEqual([]);
  },
});

export { expect };
