/** A finding's repairs. One tap writes a repair into the text, or chooses its house rule. */

import { desk } from "../record/desk";
import type { GameRecord } from "../record/record";
import type { Repair } from "../record/report";
import { button, type Child, element, quiet } from "./dom";
import { applyEdits, undoEdit } from "./editor";
import { focusAction, notify } from "./notice";

export function repairList(record: GameRecord, repairs: Repair[]): Child[] {
  if (!repairs.length) return [];
  const heading = element("h4", {}, repairs.length > 1 ? "Repairs, the likeliest first" : "Likely repair");
  const caution = quiet("Only the players know whether that is what happened.");
  return [heading, ...repairs.map((repair) => repairItem(record, repair)), caution];
}

function repairItem(record: GameRecord, repair: Repair): HTMLElement {
  const isRule = Object.keys(repair.rules).length > 0;
  if (!isRule && !repair.edits.length) return quiet(`${repair.message}. This one has to be made by hand.`);
  const verb = element("b", {}, isRule ? "Use rule" : "Apply");
  return button("repair", () => apply(record, repair), element("span", {}, repair.message), " ", verb);
}

function apply(record: GameRecord, { message, edits, rules }: Repair): void {
  if (record !== desk.record) return;
  const { choices } = record;
  if (edits.length) {
    applyEdits(edits);
    notify(`Repaired: ${message}.`, { label: "Undo", run: undoEdit });
  } else {
    desk.change({ choices: { ...choices, rules } });
    notify("The house rule is now chosen.", { label: "Undo", run: () => desk.change({ choices }) });
  }
  focusAction();
}
