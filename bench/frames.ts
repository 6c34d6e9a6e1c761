import type { Locator, Page } from "@playwright/test";

/** What a hand does to the board in each frame. */
export type Hand = "rests" | "pans" | "zooms";

/**
 * Over three seconds: how many frames a second there are, and how many of them show another
 * generation or another view than the one before. A pan crosses a cell or more in each frame, and a
 * zoom takes a step in each, three in and three out.
 */
export function frameRates(page: Page, hand: Hand) {
  return page.evaluate(async (hand) => {
    const board = document.querySelector("#board")!;
    const counter = document.querySelector("#generation")!;
    const showing = () => {
      const cells = board.querySelector<HTMLElement>("canvas, button")!;
      const place = cells.closest(".layer")!.getAttribute("style");
      return [counter.getAttribute("data-value"), place, cells.dataset.x, cells.dataset.y].join();
    };
    const at = (frame: number) => ({
      clientX: innerWidth / 2 + 160 * Math.cos(frame / 5),
      clientY: innerHeight / 2 + 160 * Math.sin(frame / 5),
    });
    const drag = (type: string, frame: number) =>
      board.dispatchEvent(new PointerEvent(type, { ...at(frame), button: 1, buttons: 4 }));
    const move = {
      rests: () => {},
      pans: (frame: number) => drag(frame === 0 ? "pointerdown" : "pointermove", frame),
      zooms: (frame: number) =>
        board.dispatchEvent(
          new WheelEvent("wheel", { ...at(0), deltaY: frame % 6 < 3 ? -99 : 99 }),
        ),
    }[hand];

    performance.mark("began");
    const start = await new Promise(requestAnimationFrame);
    let [frames, fresh, elapsed, shown] = [0, 0, 0, showing()];
    while (elapsed < 3000 || frames % 6 > 0) {
      move(frames++);
      elapsed = (await new Promise(requestAnimationFrame)) - start;
      if (shown !== (shown = showing())) fresh++;
    }
    if (hand === "pans") drag("pointerup", frames);
    return { all: (1000 * frames) / elapsed, fresh: (1000 * fresh) / elapsed };
  }, hand);
}

/** Which frame after a click shows the change to a cell: 1 is the next. */
export async function framesToShow(cell: Locator) {
  const watch = await cell.evaluateHandle((element) => {
    let [clickedAt, hasChanged] = [Infinity, false];
    addEventListener("click", ({ timeStamp }) => (clickedAt = timeStamp), {
      capture: true,
      once: true,
    });
    new MutationObserver((_, observer) => {
      hasChanged = true;
      observer.disconnect();
    }).observe(element, { attributeFilter: ["aria-pressed"] });
    const count = async () => {
      let frames = 0;
      do frames += Number((await new Promise(requestAnimationFrame)) > clickedAt);
      while (!hasChanged);
      return Math.max(frames, 1);
    };
    return { frames: count() };
  });
  await cell.click();
  return watch.evaluate(({ frames }) => frames);
}
