/** The score, the trick and whose turn it is. Its height is fixed, so that the keys below it stay put. */

import type { View } from "./answers";
import { element, setText } from "./elements";

export class Board {
  #sides = element("ul", "tap-sides");
  #seats = element("ul", "tap-seats");
  #facts = element("p", "tap-facts");
  #news = element("p", "tap-news");
  #prompt = element("p", "tap-prompt");
  #felt = element("div", "tap-felt", this.#facts, this.#seats);
  #lines = element("div", "tap-lines", this.#prompt, this.#news);
  readonly root = element("div", "tap-board", this.#sides, this.#felt, this.#lines);
  #view: View | undefined;
  #complaint = "";

  constructor() {
    this.#sides.ariaLabel = "Score";
    this.#seats.ariaLabel = "Players";
    for (const live of [this.#facts, this.#prompt]) live.role = "status";
    this.#news.role = "alert";
  }

  show(view: View): void {
    this.#view = view;
    this.#sides.replaceChildren(...view.sides.map(side));
    this.#seats.replaceChildren(...view.seats.map((each) => seat(each, each.name === view.turn)));
    setText(this.#facts, view.winners ?? view.facts);
    this.#felt.classList.toggle("over", view.winners !== null);
    setText(this.#prompt, view.prompt);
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
  const words = element("span", "", element("bdi", "", name), element("small", "", taken));
  return element("li", "", words, element("b", "", String(score ?? "?")));
}

function seat({ name, shown, spoken, looks }: View["seats"][number], isDue: boolean): HTMLElement {
  const laid = element("span", ["tap-laid", ...looks].join(" "), shown);
  if (spoken) Object.assign(laid, { role: "img", ariaLabel: spoken });
  return element("li", isDue ? "due" : "", element("bdi", "", name), laid);
}
