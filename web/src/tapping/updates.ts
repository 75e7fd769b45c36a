/** Changes to the page that disturb neither a finger nor a screen reader. */

/** Like `replaceChildren`, but those that stay are not moved, which would lose a tap or the focus. */
export function setChildren(parent: Element, children: Element[]): void {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, at) => {
    if (parent.children[at] !== child) parent.insertBefore(child, parent.children[at] ?? null);
  });
}

/** A screen reader would read a live text again, though it is the same. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
