/** Records a game by tapping. The editor's text is all the state there is, so a reload resumes the game. */

import { engine } from "../engine";
import { button, element } from "../screen/dom";
import type { Answer } from "./answers";
import { stayAwake } from "./awake";
import { Board } from "./board";
import { Pad } from "./pad";
import { Queue, type Text } from "./queue";
import { Setup } from "./setup";
import { setChildren, setText } from "./updates";
import "./tapping.css";
import "./board.css";
import "./keys.css";
import "./pad.css";
import "./setup.css";

export function mountTapping(root: HTMLElement, text: Text): void {
  const tapping = new Tapping(text);
  root.append(tapping.root);

  // Reading the text costs time, which is spent only while the keys are on the screen.
  const refresh = () => {
    if (root.offsetWidth > 0 && engine.state.kind !== "failed") tapping.queue.refresh();
  };
  text.onChange(refresh);
  engine.onState(refresh);
  new ResizeObserver(refresh).observe(root);
}

class Tapping {
  #waiting = element("p", { className: "tap-note" }, "The keys come as soon as the checker has loaded.");
  #board = new Board();
  #pad = new Pad((key) => this.#ask(key.label, "tap", { key: key.id }));
  #newGame = button("tap-link", () => void this.#openSetup(), "New game, with other players or rules");
  #game = element("div", { className: "tap-game" }, this.#board.root, this.#pad.root, this.#newGame);
  #setup = new Setup({
    start: (company, dealer) => this.#leaveSetup(this.#ask("a new game", "start", { ...company, dealer })),
    convert: () => void this.#leaveSetup(this.#ask("the record", "convert")),
    cancel: () => this.#turnTo(this.#game, true),
  });
  readonly root = element("div", { className: "tapping" }, this.#waiting);
  readonly queue: Queue;
  #text: Text;
  #answer: Answer | undefined;
  #wantsSetup = false;

  constructor(text: Text) {
    this.#text = text;
    this.queue = new Queue(text, {
      show: (answer) => this.#show(answer),
      complain: (message) => this.#complain(message),
      setBusy: (busy) => this.root.setAttribute("aria-busy", String(busy)),
    });
  }

  #ask(...job: Parameters<Queue["add"]>): Promise<boolean> {
    this.#complain("");
    void stayAwake();
    return this.queue.add(...job);
  }

  #complain(message: string): void {
    this.#board.complain(message);
    this.#setup.complain(message);
    if (message) setText(this.#waiting, message);
  }

  #show(answer: Answer): void {
    this.#answer = answer;
    this.#setup.show(answer);
    if (!answer.view) {
      if (!this.#setup.root.isConnected) void this.#openSetup(false);
      return;
    }
    this.#board.show(answer.view);
    this.#pad.show(answer.view);
    if (!this.#wantsSetup) this.#turnTo(this.#game, false);
  }

  async #openSetup(isWanted = true): Promise<void> {
    if (!this.#answer) return;
    this.#wantsSetup = isWanted;
    await this.#setup.open(this.#answer, this.#text.chosenRules());
    if (this.#wantsSetup || !this.#answer.view) this.#turnTo(this.#setup.root, isWanted);
  }

  async #leaveSetup(request: Promise<boolean>): Promise<boolean> {
    const accepted = await request;
    if (accepted && this.#answer?.view) this.#turnTo(this.#game, true);
    return accepted;
  }

  /** The page scrolls only for the user's own tap, and never from under somebody who is typing. */
  #turnTo(part: HTMLElement, isAsked: boolean): void {
    if (part === this.#game) this.#wantsSetup = false;
    const follows = isAsked || (!part.isConnected && this.root.contains(document.activeElement));
    setChildren(this.root, [part]);
    if (!follows) return;
    (part === this.#game ? this.#pad : this.#setup).focus();
    const { top, bottom } = this.root.getBoundingClientRect();
    if (top < 0 || bottom > window.innerHeight) this.root.scrollIntoView();
  }
}
