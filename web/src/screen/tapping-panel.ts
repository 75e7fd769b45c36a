/** Gives the tapping keys their place, and the editor's text to write in. */

import { desk } from "../record/desk";
import { recordOf } from "../record/record";
import { stored } from "../record/storage";
import { mountTapping } from "../tapping";
import { part } from "./dom";
import { replaceText } from "./editor";
import { dismiss } from "./notice";
import { openRecord } from "./opening";

const SHOWN = "tapping";

export function mountTappingPanel(): void {
  const panel = part("tapping");
  const toggle = part("toggle-tapping");
  const show = (isShown: boolean) => {
    panel.hidden = !isShown;
    toggle.ariaExpanded = String(isShown);
    // A phone may drop the tab between two tricks.
    stored.device.set(SHOWN, String(isShown));
  };
  toggle.onclick = () => {
    dismiss();
    show(toggle.ariaExpanded !== "true");
  };
  show(stored.device.get(SHOWN) === "true");
  mountTapping(panel, {
    get: () => desk.record.text,
    set: replaceText,
    open: (text) => openRecord(recordOf({ text })),
    chosenRules: () => desk.record.choices.rules,
    onChange: (listener) => desk.watch(listener),
  });
}
