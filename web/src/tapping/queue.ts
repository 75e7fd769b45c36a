/** Serves taps one by one and in order, each on the text that the one before it left. */

import { engine } from "../engine";
import type { Answer, Rules } from "./answers";

export interface Text {
  get(): string;
  set(text: string): void;
  /** Opens a text as a record of its own, and keeps the one that was open. */
  open(text: string): void;
  chosenRules(): Rules;
  onChange(listener: () => void): void;
}

interface Job {
  /** What the user did, for a message if it cannot be entered. Empty for a mere look. */
  label: string;
  name: "look" | "tap" | "start" | "convert";
  args: object;
  done(accepted: boolean): void;
}

/** All that an answer depends on. */
interface Source {
  text: string;
  chosen: string;
}

interface Display {
  show(answer: Answer): void;
  complain(message: string): void;
  setBusy(busy: boolean): void;
}

const MAIN_PAGE = "main";

export class Queue {
  #text: Text;
  #display: Display;
  #jobs: Job[] = [];
  #page = MAIN_PAGE;
  #shown: Source | undefined;

  constructor(text: Text, display: Display) {
    this.#text = text;
    this.#display = display;
  }

  /** Catches up with the editor. A job that is under way does that by itself. */
  refresh(): void {
    if (this.#jobs.length === 0 && !this.#isOpen(this.#shown)) void this.add("", "look");
  }

  /** Resolves to whether it was entered. */
  add(label: string, name: Job["name"], args: object = {}): Promise<boolean> {
    return new Promise((done) => {
      this.#jobs.push({ label, name, args, done });
      if (this.#jobs.length === 1) void this.#serveAll();
    });
  }

  async #serveAll(): Promise<void> {
    this.#display.setBusy(true);
    for (let job = this.#jobs[0]; job; job = this.#jobs[0]) {
      const refusal = await this.#serve(job).catch((error: Error) => error.message);
      if (refusal) this.#giveUp(refusal);
      else this.#jobs.shift()?.done(true);
    }
    this.#display.setBusy(false);
  }

  async #serve(job: Job): Promise<string | null> {
    const source = this.#source();
    if (!this.#isOpen(this.#shown)) this.#page = MAIN_PAGE;
    const place = job.name === "tap" ? { ...source, page: this.#page } : source;
    const answer = await engine.call<Answer>(`tapping.${job.name}`, { ...place, ...job.args });
    // The answer would overwrite what was typed while it was on its way.
    if (!this.#isOpen(source)) return this.#serve(job);
    if (answer.isNew) this.#text.open(answer.text);
    else if (answer.text !== source.text) this.#text.set(answer.text);
    this.#shown = this.#source();
    this.#page = answer.page;
    this.#display.show(answer);
    return answer.refusal;
  }

  #source(): Source {
    const rules = Object.entries(this.#text.chosenRules()).map(([name, value]) => `${name}=${value}`);
    return { text: this.#text.get(), chosen: rules.join(", ") };
  }

  #isOpen(source: Source | undefined): boolean {
    const { text, chosen } = this.#source();
    return source?.text === text && source.chosen === chosen;
  }

  /** The taps behind one that failed would go to the wrong players. */
  #giveUp(reason: string): void {
    const dropped = this.#jobs.splice(0);
    const labels = dropped.map((job) => job.label).filter(Boolean);
    this.#display.complain(labels.length ? `Not entered: ${labels.join(", ")}. ${reason}` : reason);
    for (const job of dropped) job.done(false);
  }
}
