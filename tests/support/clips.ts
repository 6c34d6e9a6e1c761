/**
 * Runs in a page. Plays the clip at an address, and gives its size, its length, and the colour at
 * each of some places in its first and its last frame. A place is in shares of the width and height.
 */
export async function watchClip([address, places]: [string, number[][]]) {
  const video = Object.assign(document.createElement("video"), { muted: true, src: address });
  const event = (name: string) =>
    new Promise((resolve, reject) => {
      video.addEventListener(name, resolve);
      video.addEventListener("error", () => reject(new Error(video.error?.message)));
    });
  const colours = () => {
    const { videoWidth: width, videoHeight: height } = video;
    const context = new OffscreenCanvas(width, height).getContext("2d")!;
    context.drawImage(video, 0, 0);
    return places.map(([x, y]) => [
      ...context.getImageData(x! * width, y! * height, 1, 1).data.subarray(0, 3),
    ]);
  };
  await event("loadeddata");
  video.currentTime = 0.01;
  await event("seeked");
  const first = colours();
  await Promise.all([event("ended"), video.play()]);
  const size = [video.videoWidth, video.videoHeight];
  return { size, seconds: video.duration, first, last: colours() };
}

/** The middles of the cells of a square clip that shows so many along a side, row by row. */
export function middles(side: number) {
  const shares = Array.from({ length: side }, (_, at) => (at + 0.5) / side);
  return shares.flatMap((y) => shares.map((x) => [x, y]));
}

/** The living cells among the colours of such middles on a light board, such as `1,0`. */
export function darkCells(colours: number[][]) {
  const side = Math.sqrt(colours.length);
  return colours.flatMap(([red], at) =>
    red! < 100 ? `${at % side},${Math.floor(at / side)}` : [],
  );
}
