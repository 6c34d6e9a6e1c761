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
