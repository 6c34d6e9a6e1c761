import { darkCells, middles, watchClip } from "./support/clips.ts";
import { expect, test } from "./support/fixtures.ts";
import type { Lifeboard } from "./support/lifeboard.ts";
import { GLIDER } from "./support/patterns.ts";

async function choose({ page }: Lifeboard, ...names: string[]) {
  for (const name of names) await page.getByRole("radio", { name }).check();
}

/** Saves what the Picture dialog is set to, and plays that file. */
async function saveAndWatch(life: Lifeboard, places: number[][]) {
  const { name, contents } = await life.download(() => life.press("Save picture"));
  const address = await life.page.evaluate(
    (bytes) => URL.createObjectURL(new Blob([Uint8Array.from(bytes)])),
    [...contents],
  );
  const order: [string, number[][]] = [address, places];
  return { name, ...(await life.page.evaluate(watchClip, order)) };
}

for (const format of ["MP4", "WebM"]) {
  test(`a clip as ${format} plays from the present board to its last`, async ({ life, page }) => {
    await life.draw(GLIDER);
    await life.press("Select");
    await life.drag([0, 0], [7, 7]);
    await life.press("Save", "Picture");
    await choose(life, format, "Square");
    await page.getByLabel("Frames").fill("21");
    await page.getByLabel("Per second").fill("20");
    await expect(page.locator(".preview video")).toHaveJSProperty("videoWidth", 960);

    const clip = await saveAndWatch(life, middles(8));
    expect(clip.name).toMatch(new RegExp(`\\.${format}$`, "i"));
    expect(clip.seconds).toBeCloseTo(1.05);
    expect(darkCells(clip.first)).toEqual(["1,0", "2,1", "0,2", "1,2", "2,2"]);
    expect(darkCells(clip.last)).toEqual(["6,5", "7,6", "5,7", "6,7", "7,7"]);
    await life.expectCounts({ generation: 0 });
  });

  test(`a clip as ${format} has its shape, and the board's colours`, async ({ life, page }) => {
    await life.open({ name: "wire.rle", contents: "x = 3, y = 3, rule = WireWorld\n3C$3C$3C!" });
    await life.press("Save", "Picture");
    await choose(life, format, "Tall");
    await page.getByLabel("Frames").fill("3");
    const clip = await saveAndWatch(life, [
      [0.52, 0.51],
      [0.03, 0.02],
    ]);
    expect(clip.size).toEqual([720, 1280]);
    const [copper, board] = [
      [0xb8, 0x65, 0x1b],
      [0x16, 0x18, 0x1d],
    ];
    const errors = clip.last.flat().map((it, at) => Math.abs(it - [...copper, ...board][at]!));
    expect(Math.max(...errors)).toBeLessThan(8);
  });
}

test("a clip that the browser cannot encode is refused, with what would work", async ({
  life,
  page,
}) => {
  await page.route("**/picture-worker_loader.js*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.VideoEncoder;${await response.text()}` });
  });
  await life.press("Random", "Save", "Picture");
  await choose(life, "MP4");
  await expect(life.alert).toContainText("no encoder for that kind of video");
  await choose(life, "GIF");
  await expect(page.getByRole("img", { name: "Preview" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("pictures, clips and links go to the share sheet", async ({ life, page }) => {
    const sent: string[] = [];
    await page.exposeFunction("note", (it: string) => sent.push(it));
    await page.evaluate(() => {
      const { note } = window as unknown as { note: (it: unknown) => Promise<void> };
      navigator.canShare = () => true;
      navigator.share = ({ url, files } = {}) =>
        note(navigator.userActivation.isActive && (url ?? files?.[0]?.type));
    });
    await life.press("Random");
    for (const format of ["PNG", "MP4"]) {
      await life.press("Save", "Picture");
      await choose(life, format);
      await life.press("Save picture");
    }
    const link = await life.share();
    await life.press("Send link");
    await expect.poll(() => sent).toEqual(["image/png", "video/mp4", link]);
  });

  test("with no share sheet, a picture is downloaded", async ({ life }) => {
    await life.press("Random", "Save", "Picture");
    expect((await life.download(() => life.press("Save picture"))).name).toMatch(/\.png$/);
  });
});
