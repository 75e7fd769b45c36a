/** Files and links. Each is opened as a record of its own, and the one before it stays among the drafts. */

import { engine } from "../engine";
import { toBase64 } from "../record/base64";
import { desk } from "../record/desk";
import { carriesRecord, recordIn } from "../record/links";
import { type GameRecord, isBlank, isSame, recordOf } from "../record/record";
import { messageOf, part } from "./dom";
import { dismiss, notify } from "./notice";

// The package's own limit is only met once the file has been read, which for a film would take the page down.
const MOST_MEGABYTES = 16;

export function openRecord(record: GameRecord): void {
  const before = desk.record;
  desk.open(record);
  if (!isBlank(before) && !isSame(before, record)) {
    notify("What you had is kept under Drafts.", { label: "Go back", run: () => desk.open(before) });
  }
}

export async function openFiles(files: File[]): Promise<void> {
  const refusals: string[] = [];
  for (const file of files) {
    notify(`Opening ${file.name}…`);
    try {
      const record = await recordFrom(file);
      dismiss();
      openRecord(record);
    } catch (error) {
      refusals.push(`${file.name} was not opened: ${messageOf(error).replace(/\.$/, "")}.`);
    }
  }
  const opened = files.length - refusals.length;
  const several = opened > 1 ? [`${opened} files were opened, each by itself: see Drafts.`] : [];
  if (refusals.length || several.length) notify([...refusals, ...several].join(" "));
}

/** The package decodes the bytes, so the text is what the command would read. */
async function recordFrom(file: File): Promise<GameRecord> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Error(
      `it is past this page's limit of ${MOST_MEGABYTES} MB; split it, or check it with the command`,
    );
  }
  const content = await toBase64(file).catch(() => {
    throw new Error("the browser cannot read it; if it is a folder, open the files in it");
  });
  const { name } = file;
  return recordOf({ name, ...(await engine.call<object>("records.open_file", { name, content })) });
}

async function openLink(): Promise<void> {
  const fragment = location.hash;
  if (!carriesRecord(fragment)) return;
  const record = await recordIn(fragment);
  // Otherwise a reload would open the link's text again, and not what was made of it.
  history.replaceState(null, "", location.pathname + location.search);
  if (record) openRecord(record);
  else notify("This link is damaged or cut short. Ask for it again, or for the file.");
}

function takeDrops(): void {
  const showTarget = (isShown: boolean) => document.body.classList.toggle("dropping", isShown);
  window.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  window.addEventListener("dragleave", (event) => event.relatedTarget || showTarget(false));
  window.addEventListener("drop", (event) => {
    showTarget(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
  });
}

export function mountOpening(): void {
  const picker = part<HTMLInputElement>("file");
  picker.onchange = () => {
    openFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  part("open-file").onclick = () => picker.click();
  part("new").onclick = () => openRecord(recordOf());
  takeDrops();
  window.addEventListener("hashchange", openLink);
  openLink();
}
