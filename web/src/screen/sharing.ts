/** Ways to take the record along: files made by the package, and a link. */

import { fromBase64 } from "../record/base64";
import { askAbout } from "../record/checker";
import { linkTo } from "../record/links";
import type { GameRecord } from "../record/record";
import type { Report } from "../record/report";
import { button, type Child, element, fill, messageOf, quiet } from "./dom";

interface Download {
  file: { name: string; content: string } | null;
  notes: string[];
}

const KINDS = {
  text: "The text",
  annotated: "Annotated log",
  page: "Replay page",
  standings: "Standings page",
  notation: "Notation",
  json: "JSON",
  egn: "EGN",
  "csv-play": "CSV of plays",
  "csv-deal": "CSV of deals",
  "csv-game": "CSV of games",
};
const SHOWN_NOTES = 8;
const KEEP_FILE_MS = 60_000;

export function sharingSection(record: GameRecord, report: Report): Child {
  if (!report.games) return undefined;
  const outcome = element("div", { className: "outcome", role: "status" });
  const tell = async (work: Promise<Child[]>) => {
    fill(outcome, quiet("Working…"));
    fill(outcome, ...(await work.catch((error) => [element("p", {}, messageOf(error))])));
    outcome.scrollIntoView({ block: "nearest" });
  };
  const downloads = Object.entries(KINDS)
    .filter(([kind]) => kind !== "standings" || report.hasStandings)
    .filter(([kind]) => kind !== "csv-play" || report.gameWithCards)
    .filter(([kind]) => kind !== "text" || !record.workbook)
    .map(([kind, label]) => button("", () => tell(download(record, kind)), label));
  const link = button("", () => tell(copyLink(record)), "Copy a link");
  return element(
    "section",
    { id: "sharing" },
    element("h2", {}, "Download or share"),
    element("p", { className: "row" }, ...downloads, link),
    outcome,
  );
}

async function download(record: GameRecord, kind: string): Promise<Child[]> {
  const answer = await askAbout<Download>(record, "downloads.download", { kind });
  if (!answer) return [];
  const { file, notes } = answer;
  if (file) save(file.name, fromBase64(file.content));
  return [
    element("p", {}, file ? `Downloaded ${file.name}.` : "No file was made."),
    ...notes.slice(0, SHOWN_NOTES).map((note) => quiet(note)),
    notes.length > SHOWN_NOTES && quiet(`And ${notes.length - SHOWN_NOTES} more notes.`),
  ];
}

function save(name: string, content: Blob): void {
  // With this type, no browser adds an extension of its own.
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

async function copyLink(record: GameRecord): Promise<Child[]> {
  const link = await linkTo(record);
  if (!link) return [element("p", {}, "This record is too long for a link. Send a download instead.")];
  const field = element("input", { value: link, readOnly: true, ariaLabel: "The link" });
  field.onfocus = () => field.select();
  const said = (await copied(link)) ? "The link is copied." : "Copy the link from here.";
  return [element("p", {}, `${said} It holds the record itself, so whoever has it can read it.`), field];
}

async function copied(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
