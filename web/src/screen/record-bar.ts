/** What stands round the editor: the record's name, and a word where it is a workbook or is not saved. */

import { desk } from "../record/desk";
import { part } from "./dom";
import { openRecord } from "./opening";

export function mountRecordBar(): void {
  const name = part<HTMLInputElement>("name");
  name.oninput = () => desk.change({ name: name.value });
  part("edit-copy").onclick = () => {
    const { record } = desk;
    openRecord({ ...record, name: `${record.name.replace(/\.\w+$/, "")}.tsv`, workbook: "" });
  };
  desk.watch((record, isOther) => {
    if (isOther) name.value = record.name;
    part("workbook").hidden = !record.workbook;
    part("unsaved").hidden = desk.drafts.isSaved;
  });
}
