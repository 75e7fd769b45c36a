/** A rule option as a labelled control: a tick box, a list or a number, by the values that it takes. */

import { element } from "../screen/dom";
import type { Option, Value } from "./answers";

export function optionField(option: Option, onChange: (value: Value) => void): HTMLElement {
  const control = controlFor(option, onChange);
  control.name = option.name;
  const words = element("span", {}, titled(option.name), element("small", {}, option.summary));
  return element("label", { className: "tap-option" }, words, control);
}

/** "Stick the dealer" for "stick-the-dealer". */
export function titled(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

function controlFor(option: Option, onChange: (value: Value) => void): HTMLInputElement | HTMLSelectElement {
  if ("min" in option) {
    const input = element("input", {
      type: "number",
      min: `${option.min}`,
      max: `${option.max}`,
      value: `${option.value}`,
    });
    input.addEventListener("change", () => onChange(input.value));
    return input;
  }
  if (option.choices.every((choice) => typeof choice === "boolean")) {
    const box = element("input", { type: "checkbox", checked: option.value === true });
    box.addEventListener("change", () => onChange(box.checked));
    return box;
  }
  const select = element("select", {}, ...option.choices.map((each) => element("option", {}, wordFor(each))));
  select.value = wordFor(option.value);
  select.addEventListener("change", () => onChange(select.value));
  return select;
}

function wordFor(value: Value): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return String(value);
}
