import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/support/browser.ts";
import { serveSite } from "../tests/support/site.ts";
import { firstDownload } from "./download.ts";
import { editing } from "./editing.ts";
import * as feel from "./feel.ts";
import * as growth from "./growth.ts";
import * as races from "./races.ts";
import { visitor } from "./stopwatch.ts";
import { workloads } from "./workloads.ts";

const asked = process.argv.slice(2);
const isWanted = (...names: string[]) =>
  asked.length === 0 || names.some((name) => asked.includes(name));

const printRow = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);

function printHead(columns: string[]) {
  console.log();
  printRow(columns);
  printRow(columns.map(() => "---"));
}

const scratch = mkdtempSync(join(tmpdir(), "lifeboard-bench-"));
const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const visit = visitor(browser, site.url);
  const all = workloads();
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0]?.model}`);

  const chosen = all.filter(({ id, group }) => isWanted(id, group));
  if (chosen.length > 0) printHead(races.COLUMNS);
  for (const workload of chosen)
    printRow(await races.race(visit, workload, workload.file(scratch)));

  if (isWanted("feel")) {
    printHead(feel.COLUMNS);
    const file = (id: string) => all.find((workload) => workload.id === id)?.file(scratch);
    for await (const row of feel.feel(visit, file)) printRow(row);
    for await (const row of editing(visit, file)) printRow(row);
    printRow(["Fetched before the first generation, gzipped", await visit(firstDownload)]);
  }

  // It takes twenty minutes, so it runs only when it is named.
  if (asked.includes("growth")) {
    printHead(growth.COLUMNS);
    const file = all.find(({ id }) => id === "novelty")!.file(scratch);
    await visit((life) => growth.growth(life, file, printRow));
  }
} finally {
  await browser.close();
  await site.close();
  rmSync(scratch, { recursive: true });
}
