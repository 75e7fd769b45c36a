/** Some of the project's samples. The texts are part of the script, so they open before Python has loaded. */

import league from "../../../samples/friday-league.euchre?raw";
import houseRule from "../../../samples/house-rule.euchre?raw";
import note from "../../../samples/lines/phone-note.txt?raw";
import story from "../../../samples/prose/forum-renege.txt?raw";
import renege from "../../../samples/renege.euchre?raw";
import cards from "../../../samples/season/2026-01-16.csv?raw";
import slips from "../../../samples/three-slips.euchre?raw";
import { recordOf } from "../record/record";
import { button, dialog, element, fill, part } from "./dom";
import { openRecord } from "./opening";

const SAMPLES = [
  {
    title: "A renege",
    about: "One deal, where a later card gives it away",
    name: "renege.euchre",
    text: renege,
  },
  {
    title: "Three slips",
    about: "A winner, a card and a score to repair",
    name: "three-slips.euchre",
    text: slips,
  },
  { title: "A whole game", about: "Ten deals without a fault", name: "friday-league.euchre", text: league },
  { title: "A house rule", about: "Legal at some tables", name: "house-rule.euchre", text: houseRule },
  { title: "A note on a phone", about: "Jotted down in no fixed form", name: "phone-note.txt", text: note },
  { title: "A forum post", about: "A deal told in plain English", name: "forum-renege.txt", text: story },
  { title: "A league night", about: "Tally cards, with standings", name: "2026-01-16.csv", text: cards },
];
const ON_WELCOME = 3;

const box = dialog("samples-dialog");

function item({ title, about, name, text }: (typeof SAMPLES)[number]): HTMLElement {
  const open = () => {
    box.close();
    openRecord(recordOf({ name, text }));
  };
  const words = [element("b", {}, title), " ", element("span", { className: "quiet" }, about)];
  return element("li", {}, button("entry", open, ...words));
}

export function mountSamples(): void {
  fill(part("samples"), ...SAMPLES.map(item));
  fill(part("first-samples"), ...SAMPLES.slice(0, ON_WELCOME).map(item));
  part("open-samples").onclick = () => box.showModal();
}
