// Fetches and starts the page, tries again if a download fails, and says so if it cannot.
//
// Trunk writes this script into index.html itself, so that it runs even when no other file
// arrives. The Content-Security-Policy allows it by its hash.

/** The folder that holds this build's files. */
const BUILD = document.querySelector("meta[name=build]")?.getAttribute("content");

/** Milliseconds to wait before each attempt. */
const DELAYS = [0, 500, 2000];

/** Milliseconds for which a player must stay in sight, so that one that is scrolled past stays idle. */
const GLANCE = 150;

/**
 * Replaces whatever the page shows.
 * @param {string} sentence
 */
function say(sentence) {
  const paragraph = document.createElement("p");
  paragraph.textContent = sentence;
  paragraph.setAttribute("role", "alert");
  const message = document.createElement("div");
  message.className = "start-up";
  message.append(paragraph);
  document.body.replaceChildren(message);
  return message;
}

function offerToTryAgain() {
  const button = document.createElement("button");
  button.className = "button primary";
  button.textContent = "Try again";
  button.addEventListener("click", () => location.reload());
  say("Lifeboard could not load. Check the connection, and try again.").append(button);
}

/** @param {number} attempt */
async function start(attempt) {
  // A browser remembers that a module has failed to load, so each retry uses addresses of its own.
  const query = attempt === 0 ? "" : `?retry=${attempt}`;
  /** @param {string} name */
  const address = (name) => new URL(`${BUILD}/${name}${query}`, location.href).href;

  /** @type {unknown} */
  const module = await import(address("boot.js"));
  const boot = /** @type {typeof import("./boot.js")} */ (module);
  if (boot.refusal) say(boot.refusal);
  else await boot.start(address);
}

/** Fetches the largest files beside boot.js, which would only ask for them one after another. */
function preload() {
  for (const properties of [
    { rel: "modulepreload", href: `${BUILD}/lifeboard.js` },
    { rel: "preload", href: `${BUILD}/lifeboard_bg.wasm`, as: "fetch", crossOrigin: "" },
  ]) {
    document.head.append(Object.assign(document.createElement("link"), properties));
  }
}

/**
 * Waits until the reader can see an element, even from within another site's page.
 * @param {Element} element
 */
function sight(element) {
  return new Promise((resolve) => {
    let [timer, delay] = [0, 0];
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      const arrive = () => resolve(observer.disconnect());
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(arrive, delay);
      delay = GLANCE;
    });
    observer.observe(element);
  });
}

async function load() {
  const frame = document.querySelector("#frame");
  // A page may hold many players. Each is only an empty grid, and fetches nothing, until it is seen.
  if (frame && location.search.startsWith("?embed")) {
    frame.className = "player empty-grid";
    frame.replaceChildren();
    await sight(frame);
  }
  preload();
  for (const [attempt, delay] of DELAYS.entries()) {
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    try {
      await start(attempt);
      frame?.remove();
      return;
    } catch (error) {
      console.warn(error);
      // The page has arrived and then crashed. A second copy must not start beside the first.
      if (error instanceof Error && error.name === "RuntimeError") break;
    }
  }
  offerToTryAgain();
}

void load();
