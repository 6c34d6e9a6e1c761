import { test as base, expect } from "@playwright/test";
import { Lifeboard } from "./lifeboard.ts";
import { serveSite, type Site } from "./site.ts";

/** Each test starts on a first visit, and fails if the page logs an error or calls another host. */
export const test = base.extend<{ life: Lifeboard }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],

  life: async ({ page, site }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    page.on("request", (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`fetched ${request.url()}`);
    });
    const life = new Lifeboard(page);
    await life.visit(site.url);
    await use(life);
    expect(faults).toEqual([]);
  },
});

export { expect };
