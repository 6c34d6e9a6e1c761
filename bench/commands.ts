import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Input } from "./inputs.ts";
import { gollySettings, LIFEBOARD, TRIES } from "./programs.ts";
import { median, printTable, timeCell } from "./table.ts";

/** The whole command, with starting the process and reading the file. */
function timeCommand(program: string, args: string[]) {
  const tries = Array.from({ length: TRIES }, () => {
    const start = performance.now();
    const { status } = spawnSync(program, args, { stdio: "ignore" });
    if (status !== 0 && status !== 1) throw new Error(`${program} ${args.join(" ")} has failed`);
    return { time: performance.now() - start, isRefused: status === 1 };
  });
  const isRefused = tries.some((it) => it.isRefused);
  return timeCell(median(tries.map((it) => it.time)), isRefused);
}

/** Every feature of the command line, on each input. */
export function printCommands(inputs: Input[], scratch: string) {
  const save = (extension: string) => ["run", "--output", join(scratch, `saved.${extension}`)];
  const commands = {
    Open: ["run"],
    "Save as RLE": save("rle"),
    "Save as plaintext": save("cells"),
    "Save as macrocell": save("mc"),
    "Save as Life 1.06": save("lif"),
    Step: ["run", "--generations", "1"],
    "Run 1,000 generations": ["run", "--generations", "1000"],
    "Change the rule, and step": ["run", "--rule", "B36/S23", "--generations", "1"],
    "Step, under a range rule": [
      "run",
      "--rule",
      "R5,C0,M1,S34..58,B34..45,NM",
      "--generations",
      "1",
    ],
    "Step, under a table": ["run", "--rule", "WireWorld", "--generations", "1"],
    Identify: ["identify"],
    Census: ["census"],
  };
  return printTable(
    ["Command line, ms", ...inputs.map(({ name }) => name)],
    [
      [
        "Open, in bgolly",
        ...inputs.map(({ file, algorithm }) =>
          timeCommand("bgolly", [...gollySettings(algorithm), "-m", "0", file]),
        ),
      ],
      ...Object.entries(commands).map(([feature, args]) => [
        feature,
        ...inputs.map(({ file }) => timeCommand(LIFEBOARD, [...args, file])),
      ]),
    ],
  );
}
