/** The card table of the replay page, in a dialog. Its place is in the history, so Back closes it and a reload keeps it. */

import { mountTable, type TableData } from "../../../euchre_logs/report/html/templates/table.js";
import { askAbout, watchCheck } from "../record/checker";
import { desk } from "../record/desk";
import { dialog, element, fill, messageOf, part, quiet } from "./dom";

/** A game, and in it the index of a finding or a place as the table names it. Without either, its start. */
interface Visit {
  game: number;
  finding?: number;
  place?: string;
}

const box = dialog("table-dialog");
const picker = part<HTMLInputElement>("table-game");

export function openTable(visit: Visit): void {
  history.pushState({ table: visit }, "");
  followHistory();
}

function remember(visit: Visit): void {
  history.replaceState({ table: visit }, "");
}

async function followHistory(): Promise<void> {
  const visit: Visit | undefined = history.state?.table;
  if (!visit) return box.close();
  box.showModal();
  (await draw(visit)).focus();
}

async function draw({ game, finding, place }: Visit): Promise<HTMLElement> {
  picker.valueAsNumber = game;
  // Each answer has a root of its own, so a late one draws into nothing.
  const root = element("div", {}, quiet("Laying out the cards…"));
  fill(part("table"), root);
  try {
    const data = await askAbout<TableData>(desk.record, "checking.table", { game });
    if (data?.deals.length) {
      const table = mountTable(root, data, { onMove: (place) => remember({ game, place }) });
      table.show(place ?? data.findings[finding ?? -1] ?? "");
    } else {
      fill(root, quiet("This game has no deal to show."));
    }
  } catch (error) {
    fill(root, quiet(messageOf(error)));
  }
  return root;
}

export function mountTableDialog(): void {
  picker.onchange = () => {
    if (!picker.reportValidity()) return;
    const visit = { game: picker.valueAsNumber };
    remember(visit);
    draw(visit);
  };
  box.onclose = () => history.state?.table && !box.open && history.back();
  desk.watch(() => box.close());
  watchCheck((check) => {
    const games = check.kind === "done" ? check.report.games : 1;
    picker.max = String(games);
    part("table-games").hidden = games < 2;
    fill(part("table-game-count"), `of ${games}`);
  });
  window.addEventListener("popstate", followHistory);
  followHistory();
}
