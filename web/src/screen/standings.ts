/** The players of a score sheet, or of several games, ranked. */

import { askAfterPause } from "../record/checker";
import type { GameRecord } from "../record/record";
import type { Report } from "../record/report";
import { type Child, element, fill, messageOf, quiet } from "./dom";

interface Standings {
  extent: string;
  rows: { rank: string; name: string; figures: number[] }[];
  notes: string[];
}

const HEADINGS = ["#", "Player", "Points", "Against", "Games", "Wins"];

export function standingsSection(record: GameRecord, report: Report): Child {
  if (!report.hasStandings) return undefined;
  const panel = element("div", { className: "panel" }, quiet("Adding up…"));
  askAfterPause<Standings>(record, "ranking.standings").then(
    (standings) => standings && fill(panel, table(standings), ...standings.notes.map((note) => quiet(note))),
    (error) => fill(panel, quiet(messageOf(error))),
  );
  return element("section", { id: "standings" }, element("h2", {}, "Standings"), panel);
}

function table({ extent, rows }: Standings): HTMLElement {
  const headings = HEADINGS.map((heading) => element("th", { scope: "col" }, heading));
  const players = rows.map(({ rank, name, figures }) =>
    element(
      "tr",
      {},
      element("td", {}, rank),
      element("th", { scope: "row" }, element("bdi", {}, name)),
      ...figures.map((figure) => element("td", {}, String(figure))),
    ),
  );
  return element(
    "table",
    {},
    element("caption", { className: "quiet" }, extent),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...players),
  );
}
