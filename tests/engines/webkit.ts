// Safari's engine: WebKitGTK's MiniBrowser, through WebDriver, on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { ServiceBuilder } from "selenium-webdriver/safari.js";
import { type Driver, WINDOW } from "./driver.ts";

export const WEBKIT = "WebKitWebDriver";

/** WebDriver has no way to read the console, so the page keeps a list from its load onwards. */
const RECORD_ERRORS = `
  if (window.errors) return;
  window.errors = [];
  console.error = (error) => errors.push(String(error));
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));`;

/**
 * MiniBrowser asks where to save a file in a dialog that WebDriver cannot reach. So this takes the
 * browser's place, and reads the file when the page clicks a link to it.
 */
const RECORD_DOWNLOADS = `
  window.downloads = {};
  let blob;
  const { createObjectURL } = URL;
  URL.createObjectURL = (source) => createObjectURL((blob = source));
  HTMLAnchorElement.prototype.click = async function () {
    downloads[this.download] = await blob.text();
  };`;

export async function startWebKit(): Promise<Driver> {
  // Xvfb picks a free display, and prints its number once it is ready.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1920x1080x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String(await once(screen.stdout, "data")).trim();
  const service = new ServiceBuilder(WEBKIT)
    .setEnvironment({ ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11" })
    .build();
  const stop = async () => {
    await service.kill();
    screen.kill();
  };
  try {
    const browser = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    await browser.manage().window().setRect(WINDOW);
    return { ...drive(browser), close: () => browser.quit().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

function drive(browser: WebDriver): Omit<Driver, "close"> {
  const find = (path: string) => browser.wait(until.elementLocated(By.xpath(path)), 30_000);
  const evaluate = (expression: string) => browser.executeScript(`return ${expression}`);

  const errors: string[] = [];
  const collectErrors = async () => {
    errors.push(...((await evaluate("window.errors?.splice(0) ?? []")) as string[]));
    return errors;
  };
  const navigate = async (go: () => Promise<void>) => {
    await collectErrors();
    await go();
    await browser.executeScript(RECORD_ERRORS);
  };

  return {
    visit: (url) => navigate(() => browser.get(url)),
    reload: () => navigate(() => browser.navigate().refresh()),
    async enterFrame(path) {
      await browser.switchTo().defaultContent();
      if (path) await browser.switchTo().frame(await find(path));
    },
    click: (path) => find(path).click(),
    type: (text) => browser.actions().sendKeys(text).perform(),
    press(key) {
      const actions = browser.actions();
      if (key === "Enter") return actions.sendKeys(Key.RETURN).perform();
      if (key === "Escape") return actions.sendKeys(Key.ESCAPE).perform();
      return actions.keyDown(Key.CONTROL).sendKeys(key.slice(-1)).keyUp(Key.CONTROL).perform();
    },
    pick: (path, file) => find(path).sendKeys(file),
    async download(name, act) {
      await browser.executeScript(RECORD_DOWNLOADS);
      await act();
      const text = () => evaluate(`downloads[${JSON.stringify(name)}]`);
      await expect.poll(text, { message: `${name} is downloaded` }).toBeTruthy();
      return String(await text());
    },
    evaluate,
    errors: collectErrors,
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), "base64"),
  };
}
