import { gzipSync } from "node:zlib";
import type { Lifeboard } from "../tests/support/lifeboard.ts";

/** What the page and its workers have fetched so far, as a host that compresses would send it. */
export async function firstDownload({ page }: Lifeboard) {
  const fetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  const lists = await Promise.all([
    page.evaluate(fetched),
    ...page.workers().map((worker) => worker.evaluate(fetched)),
  ]);
  let bytes = 0;
  for (const url of new Set([page.url(), ...lists.flat()])) {
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  }
  return `${(bytes / 1000).toFixed()} KB`;
}
