/** The list of findings, each with its places, its way to the card table, and its repairs. */

import { askAfterPause } from "../record/checker";
import type { GameRecord } from "../record/record";
import type { Finding, Place, Repair, Report } from "../record/report";
import { button, type Child, element, facts, fill, messageOf, quiet } from "./dom";
import { select } from "./editor";
import { repairList } from "./repairs";
import { openTable } from "./table";

export function findingsSection(record: GameRecord, report: Report): Child {
  if (!report.findings.length) return undefined;
  const slots = report.findings.map(() => element("div", { className: "repairs" }));
  const items = report.findings.map((finding, index) => findingItem(finding, slots[index]));
  if (report.findings.some(({ severity }) => severity === "error")) addRepairs(record, report, slots);
  return element(
    "section",
    { id: "findings" },
    element("h2", {}, "Findings"),
    element("ol", {}, ...items),
    report.omitted > 0 &&
      quiet(`And ${report.omitted.toLocaleString("en")} more. The annotated log has them all.`),
  );
}

async function addRepairs(record: GameRecord, report: Report, slots: HTMLElement[]): Promise<void> {
  const ofErrors = slots.filter((_, index) => report.findings[index]?.severity === "error");
  for (const slot of ofErrors) fill(slot, quiet("Looking for repairs…"));
  try {
    const repairs = await askAfterPause<Repair[][]>(record, "checking.repairs");
    if (repairs)
      for (const [index, slot] of slots.entries()) fill(slot, ...repairList(record, repairs[index] ?? []));
  } catch (error) {
    for (const slot of ofErrors) fill(slot, quiet(`No repairs were found. ${messageOf(error)}`));
  }
}

function findingItem(finding: Finding, repairs: Child): HTMLElement {
  const { excerpt, onTable, place } = finding;
  const quoted = excerpt && [excerpt.before, element("mark", {}, excerpt.marked), excerpt.after];
  const related = finding.related.map((each) =>
    element("p", { className: "related" }, each.message, " ", each.place && placeLink(each.place)),
  );
  return element(
    "li",
    { className: `finding ${finding.severity}` },
    heading(finding),
    element("p", {}, finding.message),
    quoted && !finding.cell && element("p", { className: "excerpt" }, ...quoted),
    ...related,
    facts(finding.figures),
    finding.help && quiet(finding.help),
    element(
      "p",
      { className: "row" },
      onTable && button("", () => openTable(onTable), "Show on the table"),
      place && button("", () => select(place), `Go to ${finding.cell || `line ${place.line}`}`),
    ),
    repairs,
  );
}

function heading({ severity, code, moment }: Finding): HTMLElement {
  const [sign, title] = severity === "error" ? ["✗", "Error"] : ["!", "Warning"];
  return element(
    "h3",
    {},
    element("span", { className: "sign", ariaHidden: "true" }, sign),
    element("strong", {}, title),
    " ",
    element("code", {}, code),
    " ",
    element("span", { className: "quiet" }, moment),
  );
}

function placeLink(place: Place): HTMLElement {
  return button("link", () => select(place), `line ${place.line}`);
}
