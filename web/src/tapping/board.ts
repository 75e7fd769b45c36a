/** The score, the trick and whose turn it is. Its height is fixed, so that the keys below it stay put. */

import { element } from "../screen/dom";
import type { View } from "./answers";
import { setText } from "./updates";

export class Board {
  #sides = element("ul", { className: "tap-sides", ariaLabel: "Score" });
  #seats = element("ul", { className: "tap-seats", ariaLabel: "Players" });
  #facts = element("p", { className: "tap-facts", role: "status" });
  #news = element("p", { className: "tap-news", role: "alert" });
  #prompt = element("p", { className: "tap-prompt", role: "status" });
  #hint = element("small", { className: "tap-hint" });
  #felt = element("div", { className: "tap-felt" }, this.#facts, this.#seats);
  #lines = element("div", { className: "tap-lines" }, this.#prompt, this.#news, this.#hint);
  readonly root = element("div", { className: "tap-board" }, this.#sides, this.#felt, this.#lines);
  #view: View | undefined;
  #complaint = "";

  show(view: View): void {
    this.#view = view;
    this.#sides.replaceChildren(...view.sides.map(side));
    this.#seats.replaceChildren(...view.seats.map((each) => seat(each, each.name === view.turn)));
    setText(this.#facts, view.winners ?? view.facts);
    this.#felt.classList.toggle("over", view.winners !== null);
    setText(this.#prompt, view.prompt);
    setText(this.#hint, view.hint);
    this.complain(this.#complaint);
  }

  /** A complaint about a tap goes before the deal's flags, until it is taken back with "". */
  complain(message: string): void {
    this.#complaint = message;
    setText(this.#news, message || (this.#view?.flags.join(" ") ?? ""));
  }
}

function side({ name, score, tricks }: View["sides"][number]): HTMLElement {
  const taken = tricks === null ? "" : `${tricks} ${tricks === 1 ? "trick" : "tricks"}`;
  const words = element("span", {}, element("bdi", {}, name), element("small", {}, taken));
  return element("li", {}, words, element("b", {}, String(score ?? "?")));
}

function seat({ name, shown, spoken, looks }: View["seats"][number], isDue: boolean): HTMLElement {
  const laid = element("span", { className: ["tap-laid", ...looks].join(" ") }, shown);
  if (spoken) Object.assign(laid, { role: "img", ariaLabel: spoken });
  return element("li", { className: isDue ? "due" : "" }, element("bdi", {}, name), laid);
}
