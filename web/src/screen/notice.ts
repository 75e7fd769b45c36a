/** Says what was just done. It goes with the next change, so its action never meets a newer text. */

import { desk } from "../record/desk";
import { button, element, fill, part } from "./dom";

interface Action {
  label: string;
  run(): void;
}

const OFFER_MS = 10_000;
const notice = part("notice");
let expiry: number | undefined;

/** A complaint stays until it is dismissed. An offer goes by itself, unless it has the focus. */
export function notify(message: string, action?: Action): void {
  const close = button("plain", dismiss, "✕");
  close.ariaLabel = "Dismiss";
  fill(notice, element("p", {}, message), action && button("action", action.run, action.label), close);
  window.clearTimeout(expiry);
  if (action) expiry = window.setTimeout(() => notice.matches(":focus-within") || dismiss(), OFFER_MS);
}

/** For when the button that was pressed is about to go. */
export function focusAction(): void {
  notice.querySelector("button")?.focus({ preventScroll: true });
}

export function dismiss(): void {
  if (notice.contains(document.activeElement)) part("verdict").focus({ preventScroll: true });
  fill(notice);
}

desk.watch(dismiss);
