/** The keys. Each keeps its element from one answer to the next, since a finger may be on it. */

import { element } from "../screen/dom";
import type { Key, Row, View } from "./answers";
import { setChildren, setText } from "./updates";

const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 16;
const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Pad {
  #rows = element("div", { className: "tap-rows" });
  #extras = element("div", { className: "tap-keys tap-extras" });
  readonly root = element("div", { className: "tap-pad" }, this.#rows, this.#extras);
  #rowViews: RowView[] = [];
  #buttons = new Map<string, HTMLButtonElement>();
  #keys = new WeakMap<Element, Key>();
  #lastTap: { event: MouseEvent; id: string; area: DOMRect } | undefined;
  #press: (key: Key) => Promise<unknown>;

  constructor(press: (key: Key) => Promise<unknown>) {
    this.#press = press;
    this.root.addEventListener("keydown", (event) => this.#onKeyDown(event));
  }

  show(view: View): void {
    const hadFocus = this.root.contains(document.activeElement);
    this.root.dataset.kind = view.kind;
    this.root.style.setProperty("--rows", String(view.height));
    const rows = view.rows.map((row, at) => {
      this.#rowViews[at] ??= new RowView();
      return this.#rowViews[at].show(row, this.#buttonsFor(row.keys));
    });
    setChildren(this.#rows, rows);
    setChildren(this.#extras, this.#buttonsFor(view.extras));
    if (hadFocus && !this.root.contains(document.activeElement)) this.focus();
  }

  focus(): void {
    this.root.querySelector<HTMLElement>("button[aria-disabled=false]")?.focus({ preventScroll: true });
  }

  #buttonsFor(keys: Key[]): HTMLButtonElement[] {
    return keys.map((key) => {
      const button = this.#buttons.get(key.id) ?? this.#newButton(key.id);
      this.#keys.set(button, key);
      setText(button, key.label);
      button.className = ["tap-key", ...key.looks].join(" ");
      button.setAttribute("aria-label", key.spoken ?? key.label);
      button.setAttribute("aria-disabled", String(!key.isLive));
      if (key.looks.includes("switch")) button.setAttribute("aria-pressed", String(key.looks.includes("on")));
      else button.removeAttribute("aria-pressed");
      return button;
    });
  }

  #newButton(id: string): HTMLButtonElement {
    const button = element("button", { type: "button" });
    button.dataset.key = id;
    button.addEventListener("click", (event) => void this.#onClick(button, event));
    this.#buttons.set(id, button);
    return button;
  }

  async #onClick(button: HTMLButtonElement, event: MouseEvent): Promise<void> {
    const key = this.#keys.get(button);
    if (!key?.isLive || this.#isDoubleTap(key, event)) return;
    this.#lastTap = { event, id: key.id, area: button.getBoundingClientRect() };
    button.toggleAttribute("data-waiting", true);
    await this.#press(key);
    button.toggleAttribute("data-waiting", false);
  }

  /** A finger that comes down twice on one spot means one tap, even if another key has got there since. */
  #isDoubleTap(key: Key, event: MouseEvent): boolean {
    const last = this.#lastTap;
    if (!last || event.timeStamp - last.event.timeStamp > DOUBLE_TAP_MS) return false;
    if (key.id === last.id) return !key.repeats;
    const { clientX: x, clientY: y } = event;
    const { left, right, top, bottom } = last.area;
    const isNear = Math.hypot(x - last.event.clientX, y - last.event.clientY) < DOUBLE_TAP_PX;
    return isNear && left <= x && x <= right && top <= y && y <= bottom;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    const step = ARROWS[event.key];
    if (!step) return;
    const rows = [...this.root.querySelectorAll(".tap-keys:has(button)")].map((row) => [...row.children]);
    const target = event.target as Element;
    const at = rows.findIndex((row) => row.includes(target));
    const column = (rows[at]?.indexOf(target) ?? 0) + step[1];
    const row = rows[at + step[0]] ?? [];
    (row[Math.min(column, row.length - 1)] as HTMLElement | undefined)?.focus();
    event.preventDefault();
  }
}

class RowView {
  #label = element("span", { className: "tap-label" });
  #said = element("span", { className: "tap-said" });
  #keys = element("div", { className: "tap-keys" });
  #root = element("div", { className: "tap-row" }, this.#label, this.#keys, this.#said);

  show(row: Row, buttons: HTMLElement[]): HTMLElement {
    setText(this.#label, row.label);
    setText(this.#said, row.said);
    setChildren(this.#keys, buttons);
    this.#root.classList.toggle("due", row.due);
    this.#root.role = row.label ? "group" : null;
    this.#root.ariaLabel = row.label || null;
    return this.#root;
  }
}
