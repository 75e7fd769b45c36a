/** Says what was just done. It goes with the next change, so its action never meets a newer text. */

import { desk } from "../record/desk";
import { button, element, fill, part } from "./dom";

interface Action {
  label: string;
  run(): void;
}

const notice = part("notice");

export function notify(message: string, action?: Action): void {
  const close = button("plain", dismiss, "✕");
  close.ariaLabel = "Dismiss";
  fill(notice, element("p", {}, message), action && button("action", action.run, action.label), close);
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
