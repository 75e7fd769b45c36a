/** All that is said of the open record, drawn anew after each check. */

import { watchCheck } from "../record/checker";
import { desk } from "../record/desk";
import type { Report } from "../record/report";
import { type Child, element, fill, part, quiet } from "./dom";
import { findingsSection } from "./findings";
import { readingSection } from "./reading";
import { sharingSection } from "./sharing";
import { standingsSection } from "./standings";

const SECTIONS = [findingsSection, standingsSection, readingSection, sharingSection];

function problem({ verdict, summary }: Report): Child {
  if (verdict !== "unreadable") return undefined;
  return element(
    "section",
    { id: "problem", className: "finding warning" },
    element("p", {}, `This cannot be checked yet: ${summary}.`),
    quiet(
      "Write on, or use Rules to say how it is to be read. The samples show what a record may look like.",
    ),
  );
}

export function mountResults(): void {
  const results = part("results");
  desk.watch((_, isOther) => isOther && fill(results));
  watchCheck((check) => {
    part("welcome").hidden = check.kind !== "blank";
    // What was said of an earlier text cannot be used, and the styles fade it out. It keeps its room,
    // so that the page does not jump at every letter.
    results.inert = check.kind === "waiting";
    if (check.kind === "done") {
      const { record, report } = check;
      fill(results, problem(report), ...SECTIONS.map((section) => section(record, report)));
    } else if (check.kind !== "waiting") {
      fill(results);
    }
  });
}
