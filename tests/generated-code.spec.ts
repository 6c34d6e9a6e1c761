// The worker compiles each rule into wasm as it runs. Here that code is held against a stepper that
// reads the rule's MAP table cell by cell.
import { createHash } from "node:crypto";
import { expect, test } from "./support/fixtures.ts";
import { rleAt } from "./support/patterns.ts";

const SIDE = 24;
const GENERATIONS = 37;
const PLACES = Array.from({ length: SIDE }, (_, place) => place);

function seededBits(seed: string, count: number) {
  const bytes = createHash("shake128", { outputLength: count }).update(seed).digest();
  return [...bytes].map((byte) => byte & 1);
}

/** A MAP rule, from the next state of each block of nine cells. */
function mapRule(table: number[]) {
  const bytes = table.join("").match(/.{8}/g) ?? [];
  return `MAP${Buffer.from(bytes.map((bits) => parseInt(bits, 2))).toString("base64")}`;
}

/** One generation on a torus. */
function step(cells: number[][], table: number[]) {
  const at = (x: number, y: number) => cells.at(y % SIDE)?.at(x % SIDE);
  const block = (x: number, y: number) =>
    [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => at(x + right, y + down))).join("");
  return PLACES.map((y) => PLACES.map((x) => table[parseInt(block(x, y), 2)] ?? 0));
}

for (const seed of ["a", "b", "c", "d"]) {
  test(`random rule ${seed} gives the reference's cells`, async ({ life }) => {
    const table = seededBits(seed, 512).with(0, 0);
    let cells = PLACES.map((y) => seededBits(`${seed}${y}`, SIDE));
    const picture = cells.map((row) => row.map((cell) => ".O"[cell]).join("")).join(" ");
    const corner = -SIDE / 2;
    await life.open(rleAt(picture, BigInt(corner), BigInt(corner), `${mapRule(table)}:T${SIDE}`));

    await life.goTo(GENERATIONS);
    for (let generation = 0; generation < GENERATIONS; generation++) cells = step(cells, table);
    const living = PLACES.flatMap((y) =>
      PLACES.filter((x) => cells[y]?.[x]).map((x) => `${x + corner},${y + corner}`),
    );
    expect(await life.livingCells()).toEqual(living);
  });
}
