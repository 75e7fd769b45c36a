/** Builds elements. Strings become text nodes, so nothing from a record is ever read as markup. */

export type Child = Node | string | false | null | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  fill(made, ...children);
  return made;
}

export function fill(parent: HTMLElement, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function button(className: string, onclick: () => void, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, ...children);
}

export function quiet(...children: Child[]): HTMLElement {
  return element("p", { className: "quiet" }, ...children);
}

/** Headings, each with its lines. */
export function facts(lines: Record<string, string[]>): Child {
  const rows = Object.entries(lines).flatMap(([heading, values]) => [
    element("dt", {}, heading),
    ...values.map((value) => element("dd", {}, value)),
  ]);
  return rows.length > 0 && element("dl", {}, ...rows);
}

/** A part of index.html. */
export function part<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found as Kind;
}

/** A dialog of index.html, which its Close button and a tap outside it close. */
export function dialog(id: string): HTMLDialogElement {
  const box = part<HTMLDialogElement>(id);
  box.querySelector(".close")?.addEventListener("click", () => box.close());
  box.addEventListener("mousedown", (event) => event.target === box && box.close());
  return box;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
