import { expect, type Page } from "@playwright/test";

type Records = Record<string, number[]>;

/** The bytes in one of the page's two object stores, after `changes` have been put there. */
export function stored(page: Page, store: "summaries" | "contents", changes: Records = {}) {
  return page.evaluate(
    async ({ store, changes }) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
      if ((await indexedDB.databases()).length === 0) return {};
      const database = await result(indexedDB.open("lifeboard"));
      const records = database.transaction(store, "readwrite").objectStore(store);
      for (const [id, bytes] of Object.entries(changes)) records.put(Uint8Array.from(bytes), id);
      const [ids, values] = [
        await result(records.getAllKeys()),
        (await result(records.getAll())) as Uint8Array[],
      ];
      database.close();
      return Object.fromEntries(values.map((bytes, i) => [ids[i] as string, [...bytes]]));
    },
    { store, changes },
  );
}

/** Holds up every write for as long as this page lasts, as a slow disk would. */
export function holdWrites(page: Page) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("lifeboard");
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const store = opening.result.transaction("contents", "readwrite").objectStore("contents");
    const keepBusy = () => (store.count().onsuccess = keepBusy);
    keepBusy();
  });
}

export async function expectRecords(page: Page, count: number) {
  await expect.poll(async () => Object.keys(await stored(page, "summaries"))).toHaveLength(count);
}

/** Waits until a summary is stored with this generation, under 128, and this population. */
export async function expectSaved(page: Page, generation: number, population: number) {
  const digits = String(population);
  const counts = Buffer.from([generation, digits.length, ...Buffer.from(digits)]);
  const isSaved = async () =>
    Object.values(await stored(page, "summaries")).some((bytes) =>
      Buffer.from(bytes).includes(counts),
    );
  await expect.poll(isSaved).toBe(true);
}
