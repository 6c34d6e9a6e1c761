import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.ts";
import { serveSite } from "../tests/support/site.ts";
import { printCommands } from "./commands.ts";
import { printDownload } from "./download.ts";
import { printFeatures } from "./features.ts";
import { printFeel } from "./feel.ts";
import { printFigures } from "./figures.ts";
import * as growth from "./growth.ts";
import { inputs } from "./inputs.ts";
import * as lifelib from "./lifelib.ts";
import { commandLine } from "./programs.ts";
import * as races from "./races.ts";
import { visitor } from "./stopwatch.ts";
import { printSweep } from "./sweep.ts";
import { printTable } from "./table.ts";
import { workloads } from "./workloads.ts";

const asked = process.argv.slice(2);
const isWanted = (...names: string[]) =>
  asked.length === 0 || names.some((name) => asked.includes(name));

const scratch = mkdtempSync(join(tmpdir(), "lifeboard-bench-"));
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const visit = visitor(browser, site.url);
  const all = workloads();
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`);

  const chosen = all.filter(({ id, group }) => isWanted(id, group));
  async function* results() {
    for (const workload of chosen) yield races.race(visit, workload, workload.file(scratch));
  }
  if (chosen.length > 0) await printTable(races.COLUMNS, results());

  if (isWanted("lifelib")) await printTable(lifelib.COLUMNS, lifelib.races(all, scratch));

  if (isWanted("features")) {
    const boards = inputs(scratch);
    await printFeatures(browser, visit, boards);
    await printCommands(boards, scratch);
  }
  if (isWanted("figures")) await printFigures(visit, site.url);
  if (isWanted("feel")) {
    const heavy = all.filter(({ id }) => ["pi", "metacatacryst", "hexadecimal"].includes(id));
    await printFeel(
      browser,
      visit,
      heavy.map(({ id, file }) => ({ name: id, file: file(scratch) })),
    );
  }
  if (isWanted("feel", "download")) await printDownload(browser, site.url);

  // Each of these takes many minutes, so it runs only when it is named.
  if (asked.includes("sweep")) await printSweep("Command line", commandLine);
  if (asked.includes("page-sweep"))
    await printSweep("Page", (...work) => visit((life) => races.inPage(life, ...work)));
  if (asked.includes("growth")) {
    const file = all.find(({ id }) => id === "novelty")!.file(scratch);
    await visit((life) => printTable(growth.COLUMNS, growth.growth(life, file)));
  }
} finally {
  await browser.close();
  await site.close();
  rmSync(scratch, { recursive: true });
}
