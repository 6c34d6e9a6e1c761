import { hash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { rle } from "../tests/support/patterns.ts";
import { GOLLY_PATTERNS } from "./workloads.ts";

export interface Input {
  name: string;
  file: string;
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

/** A small board, a usual one, one of ten times its area, and a construction of millions of cells. */
export function inputs(scratch: string): Input[] {
  const soups = [16, 400, 1265].map((side) => {
    const file = join(scratch, `soup-${side}.rle`);
    writeFileSync(file, soup(side).contents);
    return { name: `${side}×${side}`, file };
  });
  const file = join(GOLLY_PATTERNS, "HashLife/metapixel-p216-gun.mc.gz");
  return [...soups, { name: "Metapixel gun", file }];
}
