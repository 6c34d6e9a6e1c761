import type { Lifeboard } from "../tests/support/lifeboard.ts";
import { simulationBytes } from "./memory.ts";

export const COLUMNS = [
  "Minute",
  "Generation",
  "Population",
  "Worker, MB",
  "Page's WebAssembly, MB",
  "Page's JS heap, MB",
  "DOM nodes",
  "Listeners",
];

const MINUTES = 20;

const megabytes = (bytes: number | undefined) => (Number(bytes) / 2 ** 20).toFixed(1);

/** Runs in the page. Starting its module again only hands over what is running. */
async function pageMemory() {
  const { href } = document.querySelector<HTMLLinkElement>("link[rel=modulepreload]")!;
  const page = (await import(href)) as { default(): Promise<{ memory: WebAssembly.Memory }> };
  return (await page.default()).memory.buffer.byteLength;
}

/**
 * Runs a pattern at the top speed, and gives a row each minute. It should be one that grows and
 * never repeats, so that the engines keep making new nodes.
 */
export async function* growth(life: Lifeboard, file: string) {
  const devTools = await life.page.context().newCDPSession(life.page);
  await life.open(file);
  await life.setSpeed("fastest");
  await life.button("Run").click();
  for (let minute = 1; minute <= MINUTES; minute++) {
    await life.page.waitForTimeout(60_000);
    if (!(await life.button("Pause").isVisible())) throw new Error("the run has stopped");
    const worker = await simulationBytes(life);
    await devTools.send("HeapProfiler.collectGarbage");
    const heap = await devTools.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await devTools.send("Memory.getDOMCounters");
    const counts = [await life.count("generation"), await life.count("population")];
    const sizes = [worker, await life.page.evaluate(pageMemory), heap.usedSize].map(megabytes);
    yield [minute, ...counts, ...sizes, nodes, jsEventListeners].map(String);
  }
}
