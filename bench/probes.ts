/** What the page can be seen to do. Each is an event on its window, once the probes are planted. */
export type Sign = "changed" | "painted" | "stored" | "downloaded" | "copied" | "counted";

/**
 * Runs in the page before its own scripts. It reports the signs that are calls to the browser, and
 * leaves the mark `ready` when the first board shows.
 */
export function plantProbes() {
  const report = (sign: Sign) => dispatchEvent(new Event(sign));

  function after<T>(owner: T, name: keyof T, then: (self: T, result: unknown) => unknown) {
    const original = owner[name] as (...args: unknown[]) => unknown;
    owner[name] = function (this: T, ...args: unknown[]) {
      const result = original.apply(this, args);
      then(this, result);
      return result;
    } as T[keyof T];
  }
  after(CanvasRenderingContext2D.prototype, "putImageData", () => report("painted"));
  after(URL, "createObjectURL", () => report("downloaded"));
  for (const method of ["write", "writeText"] as const) {
    after(Clipboard.prototype, method, async (_, written) => {
      await written;
      report("copied");
    });
  }
  after(IDBObjectStore.prototype, "put", ({ transaction }) =>
    transaction.addEventListener("complete", () => report("stored")),
  );

  new MutationObserver((changes) => {
    const isCounted = ({ target }: MutationRecord) =>
      (target as Element).matches('#census [aria-busy="false"]');
    if (changes.some(isCounted)) report("counted");
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });

  new MutationObserver((_, observer) => {
    if (!document.querySelector('#board[aria-busy="false"]')) return;
    observer.disconnect();
    performance.mark("ready");
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
}
