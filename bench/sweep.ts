// Every file of Golly's collection that both programs run, each for as long as suits bgolly.

import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  furthestInASecond,
  golly,
  hasMarks,
  opensAtGenerationZero,
  type Result,
} from "./programs.ts";
import { median, printTable } from "./table.ts";
import { GOLLY_PATTERNS, type Workload } from "./workloads.ts";

/** Finding the distances takes as long as the sweep, so they are kept for the next one. */
const DISTANCES = join(import.meta.dirname, "../target/sweep-distances.json");

/** bgolly's algorithms, in groups that run the same rules. */
const ALGORITHMS = [
  ["HashLife", "QuickLife"],
  ["Generations"],
  ["Larger than Life"],
  ["JvN"],
  ["RuleLoader"],
];

/** Past this, only HashLife has a chance. */
const FAR = 2n ** 32n;

/** In milliseconds. A run that takes bgolly less even to 2^100 is mostly the noise of starting. */
const TOO_QUICK = 100;

type Distance = Pick<Workload, "algorithm" | "generations"> | null;

/** The algorithm that gets furthest in a second, and how far that is. */
function findDistance(file: string): Distance {
  for (const group of ALGORITHMS) {
    let best = { algorithm: "", generations: 0n };
    for (const algorithm of group) {
      const generations = best.generations < FAR ? furthestInASecond(algorithm, file) : 0n;
      if (generations > best.generations) best = { algorithm, generations };
    }
    if (best.generations > 0n) return { ...best, generations: String(best.generations) };
  }
  return null;
}

function* collection(): Generator<Workload> {
  const known = existsSync(DISTANCES) ? readFileSync(DISTANCES, "utf8") : "{}";
  const distances = JSON.parse(known) as Record<string, Distance>;
  for (const id of globSync("**/*.{rle,mc,lif,mcl,gz}", { cwd: GOLLY_PATTERNS }).sort()) {
    const file = join(GOLLY_PATTERNS, id);
    if (!opensAtGenerationZero(file)) continue;
    if (!(id in distances)) {
      distances[id] = findDistance(file);
      writeFileSync(DISTANCES, JSON.stringify(distances));
    }
    const distance = distances[id];
    if (distance) yield { id, group: "sweep", file: () => file, needs: 1, ...distance };
  }
}

export type Contender = (workload: Workload, file: string) => Result | Promise<Result>;

/** Prints a row for each file, and then the median and the range. Each time is a single try. */
export async function printSweep(name: string, contender: Contender) {
  const ratios: number[] = [];
  const quick: number[] = [];
  async function* rows() {
    for (const workload of collection()) {
      const file = workload.file("");
      const peer = golly(workload, file);
      const own = await contender(workload, file);
      if (own.population !== peer.population && !hasMarks(file))
        throw new Error(`${workload.id}: ${own.population} cells against ${peer.population}`);
      const ratio = peer.run / Math.max(own.run, 1);
      const isTimed = peer.run >= TOO_QUICK;
      if (isTimed) ratios.push(ratio);
      else quick.push(own.run);
      const power = BigInt(workload.generations).toString(2).length - 1;
      const times = [peer.run, own.run].map((time) => time.toFixed());
      const verdict = isTimed ? `${ratio.toFixed(1)}x` : "too quick";
      yield [workload.id, workload.algorithm, `2^${power}`, ...times, verdict];
    }
  }
  const columns = ["File", "Algorithm", "Generations", "bgolly, ms", `${name}, ms`, "Ratio"];
  await printTable(columns, rows());
  const [worst, middle, best] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map(
    (ratio) => `${ratio.toFixed(1)}x`,
  );
  const slower = ratios.filter((ratio) => ratio < 1).length;
  console.log(`\n${ratios.length} files: median ${middle}, from ${worst} to ${best}.`);
  console.log(`Slower than bgolly: ${slower}.`);
  console.log(`${quick.length} too quick to compare: at most ${Math.max(...quick).toFixed()} ms.`);
}
