/** How the record was read: the facts of the report, and on request what each part was taken to mean. */

import { askAfterPause } from "../record/checker";
import type { GameRecord } from "../record/record";
import type { Place, Report } from "../record/report";
import { button, type Child, element, facts, fill, messageOf, quiet } from "./dom";
import { select } from "./editor";
import { openTable } from "./table";

interface Reading {
  games: string[];
  parts: (Place & { meaning: string })[];
  omitted: number;
}

const QUOTED_LENGTH = 80;
// It stays open from one check to the next.
let isUnfolded = false;

export function readingSection(record: GameRecord, report: Report): Child {
  if (!report.games) return undefined;
  const game = report.gameWithCards;
  return element(
    "section",
    { id: "reading" },
    element("h2", {}, "How it was read"),
    element(
      "div",
      { className: "panel" },
      facts(report.facts),
      game !== null &&
        element(
          "p",
          { className: "row" },
          button("", () => openTable({ game }), "Replay on the table"),
        ),
      partByPart(record),
    ),
  );
}

function partByPart(record: GameRecord): HTMLElement {
  const content = element("div", {}, quiet("Reading…"));
  const fold = element("details", { open: isUnfolded }, element("summary", {}, "Part by part"), content);
  fold.ontoggle = async () => {
    isUnfolded = fold.open;
    if (!fold.open) return;
    try {
      const reading = await askAfterPause<Reading>(record, "checking.reading");
      if (reading) fill(content, ...parts(record, reading));
    } catch (error) {
      fill(content, quiet(messageOf(error)));
    }
  };
  return fold;
}

function parts({ text }: GameRecord, { games, parts, omitted }: Reading): Child[] {
  const items = parts.map((each) => {
    const quote = element("code", {}, text.slice(each.from, Math.min(each.to, each.from + QUOTED_LENGTH)));
    return element(
      "li",
      {},
      button("plain", () => select(each), quote, " ", element("span", {}, each.meaning)),
    );
  });
  return [
    ...games.map((game, index) => quiet(`Game ${index + 1}: ${game}`)),
    element("ol", { className: "parts" }, ...items),
    omitted > 0 && quiet(`And ${omitted.toLocaleString("en")} more.`),
  ];
}
