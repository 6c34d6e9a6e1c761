// Chromium and Firefox, through Puppeteer.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer, { type ElementHandle, type KeyInput, type LaunchOptions } from "puppeteer-core";
import { launchOptions, onPath } from "../support/browser.ts";
import { type Driver, WINDOW } from "./driver.ts";

/** Chromium finds this name at 127.0.0.1. Unlike `localhost`, it does not make a page secure. */
export const INSECURE_HOST = "lifeboard.test";

export function startChromium(downloads: string) {
  return start(downloads, {
    executablePath: launchOptions.executablePath,
    args: [
      ...(launchOptions.args ?? []),
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  });
}

export const FIREFOX = process.env.FIREFOX ?? "firefox-esr";

export function startFirefox(downloads: string) {
  return start(downloads, {
    browser: "firefox",
    executablePath: onPath(FIREFOX),
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
  });
}

async function start(downloads: string, options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch({ ...options, defaultViewport: WINDOW });
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  let frame = page.mainFrame();

  return {
    visit: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    async enterFrame(path) {
      const element = path ? await page.waitForSelector(`xpath/${path}`) : undefined;
      frame = (await element?.contentFrame()) ?? page.mainFrame();
    },
    click: (path) => frame.locator(`xpath/${path}`).click(),
    type: (text) => page.keyboard.type(text),
    async press(key) {
      const keys = key.split("+") as KeyInput[];
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    async pick(path, file) {
      const input = await page.waitForSelector(`xpath/${path}`);
      await (input as ElementHandle<HTMLInputElement>).uploadFile(file);
    },
    async download(name, act) {
      await act();
      // Firefox makes an empty file first, and puts the whole one in its place.
      const text = () => readFile(join(downloads, name), "utf8").catch(() => "");
      await expect.poll(text, { message: `${name} is downloaded` }).not.toBe("");
      return text();
    },
    evaluate: (expression) => frame.evaluate(expression),
    errors: () => Promise.resolve(errors),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}
