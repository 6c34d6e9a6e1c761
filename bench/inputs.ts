import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rle } from "../tests/support/patterns.ts";
import { GOLLY_PATTERNS } from "./workloads.ts";

export interface Input {
  name: string;
  file: string;
  /** bgolly's name for the one that opens it fastest. */
  algorithm: string;
}

/** Half full, and the same each time. */
export function soup(side: number, rule?: string) {
  const row = (y: number) =>
    hash("shake128", String(y), { outputEncoding: "buffer", outputLength: side });
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from(row(y), (byte) => ".O"[byte & 1]).join(""),
  );
  return rle(rows.join(" "), rule);
}

/**
 * Soups: a small one, a usual one, and ten and a hundred times its area. Then a construction of
 * millions of cells, and a machine under a rule table.
 */
export function inputs(scratch: string): Input[] {
  const soups = [16, 400, 1265, 4000].map((side) => {
    const file = join(scratch, `soup-${side}.rle`);
    writeFileSync(file, soup(side).contents);
    return { name: `${side}×${side}`, file, algorithm: "QuickLife" };
  });
  return [
    ...soups,
    {
      name: "Metapixel gun",
      file: join(GOLLY_PATTERNS, "HashLife/metapixel-p216-gun.mc.gz"),
      algorithm: "HashLife",
    },
    {
      name: "WireWorld computer",
      file: join(GOLLY_PATTERNS, "WireWorld/primes.mc"),
      algorithm: "RuleLoader",
    },
  ];
}
