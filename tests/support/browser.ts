import { execFileSync } from "node:child_process";
import type { LaunchOptions } from "@playwright/test";

const chromium = process.env.CHROMIUM ?? "chromium";

/** Starts the Chromium on PATH, or the one that `CHROMIUM` names, with no calls home. */
export const launchOptions: LaunchOptions = {
  executablePath: execFileSync("which", [chromium], { encoding: "utf8" }).trim(),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
  ],
};
