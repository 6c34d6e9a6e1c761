import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { GOLLY_PATTERNS, type Workload } from "./workloads.ts";

export const LIFEBOARD = join(import.meta.dirname, "../target/release/lifeboard");

/** A time in a race is the median of so many. */
export const TRIES = 5;

/** The page's default budget, in megabytes. */
const MEMORY = "1024";

/** The last generation of a pattern that bgolly runs at no cost. */
const FURTHEST = String(2n ** 100n);

export interface Result {
  /** In milliseconds. */
  open: number;
  run: number;
  population: string;
}

/** Runs a program under a line of Bash, in which it is `"$@"`. */
function inShell(line: string, program: string, args: string[]) {
  const options = { encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  return spawnSync("bash", ["-c", line, "bash", program, ...args], options);
}

/** By the CPU time in the program and in the kernel, which other programs disturb far less. */
function timed(program: string, args: string[]) {
  const { stdout, stderr, status } = inShell('TIMEFORMAT="%3U %3S"; time "$@"', program, args);
  const [, user, system] = /([\d.]+) ([\d.]+)\s*$/.exec(stderr) ?? [];
  if (status !== 0) throw new Error(`${program} ${args.join(" ")}: ${stderr}`);
  return { time: 1000 * (Number(user) + Number(system)), output: stdout };
}

/** The time to run is that of the whole command, less that of the same with no generations. */
function race(program: string, args: (generations: string) => string[], { generations }: Workload) {
  const open = timed(program, args("0")).time;
  const { time, output } = timed(program, args(generations));
  return { open, run: time - open, output };
}

export function gollySettings(algorithm: string) {
  return ["-M", MEMORY, "-s", join(GOLLY_PATTERNS, "../Rules/"), "-a", algorithm];
}

function gollyArguments({ algorithm, generations }: Workload, file: string) {
  return (last: string) => [...gollySettings(algorithm), "-i", generations, "-m", last, file];
}

/** The last power of two that bgolly reaches in a second of CPU time, or 0 if it cannot start. */
export function furthestInASecond(algorithm: string, file: string) {
  const args = [...gollySettings(algorithm), "-2", "-m", FURTHEST, file];
  const { stdout } = inShell('ulimit -t 1; "$@"', "bgolly", args);
  const last = stdout.match(/^[\d,]+(?=: )/gm)?.at(-1) ?? "0";
  const reached = BigInt(last.replaceAll(",", ""));
  return reached && 1n << BigInt(reached.toString(2).length - 1);
}

export function golly(workload: Workload, file: string): Result {
  const { output, ...times } = race("bgolly", gollyArguments(workload, file), workload);
  const population = /: ([\d,]+)\s*$/.exec(output)?.[1] ?? "none";
  return { ...times, population: population.replaceAll(",", "") };
}

/** The peak resident size, by GNU time. */
export function gollyMegabytes(workload: Workload, file: string) {
  const args = ["--format=%M", "bgolly", ...gollyArguments(workload, file)(workload.generations)];
  return Number(spawnSync("time", args, { encoding: "utf8" }).stderr) / 1024;
}

/** Whether Lifeboard refuses the file because it does not run its rule yet. */
export function hasUnsupportedRule(file: string) {
  const { stderr } = spawnSync(LIFEBOARD, ["run", file], { encoding: "utf8" });
  return stderr.includes("are not supported");
}

/** What Lifeboard makes of a file, if it can read it. */
function describe(file: string) {
  const { stdout, status } = spawnSync(LIFEBOARD, ["run", file, "--json"], { encoding: "utf8" });
  return status === 0 ? (JSON.parse(stdout) as { rule: string; generation: string }) : null;
}

/** From any later generation, bgolly's `-m` and Lifeboard's `--generations` would mean other ends. */
export function opensAtGenerationZero(file: string) {
  return describe(file)?.generation === "0";
}

/** Whether the rule has states that are only marks. bgolly counts those cells too. */
export function hasMarks(file: string) {
  return /History|Super/.test(describe(file)?.rule ?? "");
}

export function commandLine(workload: Workload, file: string): Result {
  const args = (count: string) => ["run", file, "--json", "--generations", count];
  const { output, ...times } = race(LIFEBOARD, args, workload);
  return { ...times, population: (JSON.parse(output) as { population: string }).population };
}
