import { execFileSync } from "node:child_process";
import type { LaunchOptions } from "@playwright/test";

export const onPath = (program: string) =>
  execFileSync("which", [program], { encoding: "utf8" }).trim();

/** Starts the Chromium on PATH, or the one that `CHROMIUM` names, with no calls home. */
export const launchOptions: LaunchOptions = {
  executablePath: onPath(process.env.CHROMIUM ?? "chromium"),
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
  ],
};
