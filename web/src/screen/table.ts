/** The card table of the replay page, in a dialog. */

import { mountTable, type TableData } from "../../../euchre_logs/report/html/templates/table.js";
import { askAbout } from "../record/checker";
import { desk } from "../record/desk";
import { dialog, element, fill, messageOf, part, quiet } from "./dom";

// The open table has an entry in the history, so that Back closes it rather than leaving the site.
const AT_TABLE = "table";
const box = dialog("table-dialog");
const picker = part<HTMLInputElement>("table-game");

/** At the start of one of the record's `games`, or at the finding of that game with the given index. */
export function openTable(game: number, games: number, finding?: number): void {
  part("table-games").hidden = games < 2;
  fill(part("table-game-count"), `of ${games}`);
  Object.assign(picker, { max: games, value: game });
  picker.onchange = () => picker.reportValidity() && draw(picker.valueAsNumber);
  box.showModal();
  history.pushState(AT_TABLE, "");
  draw(game, finding).then((root) => root.focus());
}

async function draw(game: number, finding?: number): Promise<HTMLElement> {
  // Each answer has a root of its own, so a late one draws into nothing.
  const root = element("div", {}, quiet("Laying out the cards…"));
  fill(part("table"), root);
  try {
    const data = await askAbout<TableData>(desk.record, "checking.table", { game });
    if (!data?.opening) fill(root, quiet("No cards are recorded in this game."));
    else mountTable(root, data).show(data.findings[finding ?? -1] ?? "");
  } catch (error) {
    fill(root, quiet(messageOf(error)));
  }
  return root;
}

window.addEventListener("popstate", () => box.close());
box.addEventListener("close", () => history.state === AT_TABLE && history.back());
desk.watch(() => box.close());
