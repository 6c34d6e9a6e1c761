import type { Cell, Lifeboard } from "./lifeboard.ts";

/** Real touches, by the cells that they are on. Playwright itself can only tap. */
export async function fingers(life: Lifeboard) {
  const session = await life.page.context().newCDPSession(life.page);
  const send = async (type: "touchStart" | "touchMove" | "touchEnd", cells: Cell[]) => {
    const touchPoints = await Promise.all(cells.map(([x, y]) => life.middleOf(life.cell(x, y))));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  return {
    land: (...cells: Cell[]) => send("touchStart", cells),
    slide: (...cells: Cell[]) => send("touchMove", cells),
    lift: () => send("touchEnd", []),
    async drag(from: Cell, to: Cell) {
      await this.land(from);
      await this.slide(to);
      await this.lift();
    },
  };
}
