/** The drafts that this browser keeps, to open or to delete. */

import { desk } from "../record/desk";
import type { Draft } from "../record/drafts";
import { recordOf } from "../record/record";
import { button, dialog, element, fill, part, quiet } from "./dom";

const PREVIEW_LENGTH = 80;
const box = dialog("drafts-dialog");

function draw(): void {
  const items = desk.drafts.all().map(item);
  fill(part("drafts"), ...(items.length ? items : [element("li", {}, quiet("Nothing is kept yet."))]));
}

function item({ id, changed, record }: Draft): HTMLElement {
  const name = record.name || "Untitled";
  const isOpen = id === desk.drafts.openId;
  const time = new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const open = () => {
    box.close();
    if (!isOpen) desk.open(record);
  };
  const remove = () => {
    if (!confirm(`Delete ${name}? This cannot be undone.`)) return;
    desk.drafts.remove(id);
    if (isOpen) desk.open(recordOf());
    draw();
    box.querySelector("button")?.focus();
  };
  const words = [
    element("b", {}, name),
    element("span", { className: "quiet" }, isOpen ? ` ${time}, open now` : ` ${time}`),
    element("code", { className: "quiet" }, record.text.trim().slice(0, PREVIEW_LENGTH)),
  ];
  const deletion = Object.assign(button("plain", remove, "Delete"), { ariaLabel: `Delete ${name}` });
  return element("li", {}, button("entry", open, ...words), deletion);
}

export function mountDraftList(): void {
  part("open-drafts").onclick = () => {
    draw();
    box.showModal();
  };
}
