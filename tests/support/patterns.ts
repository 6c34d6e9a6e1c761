import type { PatternFile } from "./lifeboard.ts";

export const BLINKER = "OOO";
export const BLOCK = "OO OO";
export const GLIDER = ".O. ..O OOO";
export const R_PENTOMINO = ".OO OO. .O.";
export const DIEHARD = "......O. OO...... .O...OOO";
export const ACORN = ".O..... ...O... OO..OOO";

/** An RLE file of a picture such as `.O. ..O OOO`, or of an RLE body. */
export function rle(cells: string, rule = "B3/S23", comments = ""): PatternFile {
  const body = cells.replaceAll(".", "b").replaceAll("O", "o").replaceAll(" ", "$");
  return { name: "pattern.rle", contents: `${comments}x = 0, y = 0, rule = ${rule}\n${body}!\n` };
}

/** The same, with its top left cell at a given place. */
export function rleAt(cells: string, x: bigint, y: bigint, rule?: string) {
  return rle(cells, rule, `#CXRLE Pos=${x},${y}\n`);
}

export const GOSPER_GUN = rle(
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o",
  "B3/S23",
  "#N Gosper glider gun\n#O Bill Gosper\n#C The first gun to be found.\n#C Its period is 30.\n",
);

/** Under this rule a few cells boil for ever and spread, so no long journey ever arrives. */
export const ENDLESS = rle("OO.O .OOO O..O", "B2/S");
