/** The form for rules and reading. The package says what there is to choose. */

import { engine } from "../engine";
import { watchCheck } from "../record/checker";
import { desk } from "../record/desk";
import { type Choices, recordOf } from "../record/record";
import { button, type Child, dialog, element, fill, messageOf, part, quiet } from "./dom";

interface Option {
  name: string;
  summary: string;
  values?: string[];
  bounds?: [number, number];
}

interface Offered {
  presets: Record<string, string>;
  groups: Record<string, Option[]>;
  formats: string[];
  languages: string[];
}

const RULE = "rule:";
const box = dialog("choices-dialog");
const form = part<HTMLFormElement>("choices");

async function open(): Promise<void> {
  fill(form, quiet("Waiting for the checker…"));
  box.showModal();
  try {
    fill(form, ...fields(await engine.call<Offered>("choices.offered"), desk.record.choices));
  } catch (error) {
    fill(form, quiet(messageOf(error)));
  }
}

function fields(offered: Offered, { rules, format, lang, columns }: Choices): Child[] {
  const presets = Object.entries(offered.presets).map(
    ([name, summary]) => new Option(`${name}: ${summary}`, name),
  );
  const groups = Object.entries(offered.groups).map(([title, options]) => {
    const isUsed = options.some(({ name }) => name in rules);
    return fold(title, isUsed, ...options.map((option) => ruleField(option, rules[option.name] ?? "")));
  });
  const headers = element("textarea", { name: "columns", value: columns, placeholder: "player=Card of" });
  return [
    field("The game", "", menu(`${RULE}preset`, rules.preset ?? "", "As the record says", presets)),
    ...groups,
    fold(
      "How to read the text",
      Boolean(format || lang || columns),
      field("Format", "As --from.", menu("format", format, "Any", plain(offered.formats))),
      field("Language", "Of prose, as --lang.", menu("lang", lang, "Any", plain(offered.languages))),
      field("Columns", "Of a sheet, as --column: FIELD=HEADER, one to a line.", headers),
    ),
  ];
}

function ruleField({ name, summary, values, bounds }: Option, value: string): HTMLElement {
  const [min, max] = bounds?.map(String) ?? [];
  const control = values
    ? menu(RULE + name, value, "–", plain(values))
    : element("input", { type: "number", name: RULE + name, value, min, max, placeholder: "–" });
  return field(name, summary, control);
}

function field(name: string, summary: string, control: HTMLElement): HTMLElement {
  const words = element(
    "span",
    {},
    element("b", {}, name),
    " ",
    element("span", { className: "quiet" }, summary),
  );
  return element("label", {}, words, control);
}

function fold(title: string, open: boolean, ...content: Child[]): HTMLElement {
  return element("details", { open }, element("summary", {}, title), ...content);
}

function menu(name: string, value: string, unchosen: string, options: HTMLOptionElement[]): HTMLElement {
  return Object.assign(element("select", { name }, new Option(unchosen, ""), ...options), { value });
}

function plain(values: string[]): HTMLOptionElement[] {
  return values.map((value) => new Option(value));
}

function chosen(): Choices {
  const entries = [...new FormData(form)];
  const rules = entries.flatMap(([name, value]) =>
    name.startsWith(RULE) ? [[name.slice(RULE.length), value]] : [],
  );
  return recordOf({ choices: { ...Object.fromEntries(entries), rules: Object.fromEntries(rules) } }).choices;
}

/** Choices change the verdict, so they are never out of sight. */
function showChosen({ rules, format, lang, columns }: Choices): void {
  const named = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  const words = [...named, format && `read as ${format}`, lang && `in ${lang}`, ...columns.split("\n")];
  const line = words.filter((each) => each.trim()).join(", ");
  const clear = button("link", () => desk.change({ choices: recordOf().choices }), "Clear");
  fill(part("chosen"), ...(line ? [`Chosen: ${line} `, clear] : []));
}

export function mountChoices(): void {
  part("open-choices").onclick = open;
  form.oninput = () => desk.change({ choices: chosen() });
  form.onsubmit = (event) => event.preventDefault();
  desk.watch((record, isOther) => {
    if (isOther) box.close();
    showChosen(record.choices);
  });
  watchCheck((check) => {
    const outcome = check.kind === "done" && `With these choices: ${check.report.summary}.`;
    fill(part("choices-outcome"), outcome);
  });
}
