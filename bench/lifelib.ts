// The command line beside lifelib, the fastest native library for B3/S23.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { commandLine, hasUnsupportedRule, LIFEBOARD, TRIES } from "./programs.ts";
import { median } from "./table.ts";
import type { Workload } from "./workloads.ts";

/** `scripts/bench` builds it from lifelib.cpp. */
const LIFELIB = join(import.meta.dirname, "../target/lifelib");

/** lifelib counts cells modulo a prime. */
const MODULUS = 2n ** 30n + 3n;

export const COLUMNS = ["Workload", "lifelib, ms", "Command line, ms", "Ratio"];

/** A row for each workload that is B3/S23 on the plane, which is all that lifelib can run as it is. */
export function* races(workloads: Workload[], scratch: string) {
  for (const workload of workloads) {
    const source = workload.file(scratch);
    if (hasUnsupportedRule(source)) continue;
    const file = join(scratch, "for-lifelib.mc");
    const report = execFileSync(LIFEBOARD, ["run", source, "-o", file, "--json"]);
    if ((JSON.parse(report.toString()) as { rule: string }).rule !== "B3/S23") continue;

    const args = [workload.algorithm, file, workload.generations, String(MODULUS)];
    const times: [number[], number[]] = [[], []];
    for (let turn = 0; turn < TRIES; turn++) {
      const output = execFileSync(LIFELIB, args, { stdio: "pipe" });
      const [time, remainder] = output.toString().trim().split(" ");
      const { run, population } = commandLine(workload, file);
      if (String(BigInt(population) % MODULUS) !== remainder)
        throw new Error(`${workload.id}: the populations differ`);
      times[0].push(Number(time));
      times[1].push(run);
    }
    const [theirs, ours] = [median(times[0]), median(times[1])];
    yield [workload.id, theirs.toFixed(), ours.toFixed(), `${(theirs / ours).toFixed(1)}x`];
  }
}
