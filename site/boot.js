// Starts the page, or says why it cannot. It is a file so that no inline script need be allowed.

// The smallest module that needs SIMD: it declares one function type, which returns a vector.
const NEEDS_SIMD = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b);

/** @param {string} sentence */
function say(sentence) {
  const paragraph = document.createElement("p");
  paragraph.className = "cannot-start";
  paragraph.setAttribute("role", "alert");
  paragraph.textContent = sentence;
  document.body.replaceChildren(paragraph);
}

async function start() {
  /** @type {unknown} */
  const page = await import(import.meta.resolve("./lifeboard.js"));
  await /** @type {{ default(): Promise<unknown> }} */ (page).default();
}

if (typeof WebAssembly === "object" && WebAssembly.validate(NEEDS_SIMD)) {
  start().catch(() => say("Lifeboard could not load. Check the connection, and reload the page."));
} else {
  say(
    "Lifeboard needs WebAssembly SIMD, which this browser lacks or has turned off. Chrome, Edge, Firefox and Safari have had it since 2023.",
  );
}
