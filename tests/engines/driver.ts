/** Every driver's window has about this size. */
export const WINDOW = { width: 1280, height: 800 };

/** A key that is pressed by itself, or a letter that is pressed with Ctrl. */
export type Key = "Enter" | "Escape" | `Control+${"a" | "c" | "v" | "x"}`;

/**
 * The little that the main journeys ask of a browser. Playwright drives only its own builds of
 * Firefox and WebKit, so the journeys that run in every engine go through this instead.
 *
 * Elements are named by XPath, which can match a button's text. Clicks and keys are real input,
 * since a browser grants the clipboard to nothing else.
 */
export interface Driver {
  visit(url: string): Promise<void>;
  reload(): Promise<void>;
  /** From now on, `click` and `evaluate` are for this frame of the page, or with none for the page. */
  enterFrame(path: string | undefined): Promise<void>;
  /** Waits for the element to appear, and clicks it. */
  click(path: string): Promise<void>;
  /** Types into whatever has the focus. */
  type(text: string): Promise<void>;
  press(key: Key): Promise<void>;
  /** Gives a file to a file input. */
  pick(path: string, file: string): Promise<void>;
  /** The text of the file that `act` has the page hand over under this name. */
  download(name: string, act: () => Promise<void>): Promise<string>;
  /** The value of a JavaScript expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  /** The errors that the page has thrown or logged. */
  errors(): Promise<string[]>;
  /** The window, as a PNG file. */
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}
