/** The form for a new game. A tap on the first dealer starts it. */

import { engine } from "../engine";
import { stored } from "../record/storage";
import { button, element } from "../screen/dom";
import type { Answer, Company, Form, Rules } from "./answers";
import { optionField, titled } from "./options";
import { setChildren, setText } from "./updates";

const COMPANY = "company";
const COMMON_OPTIONS = ["stick-the-dealer", "target"];

interface Actions {
  start(company: Company, dealer: number): Promise<boolean>;
  convert(): void;
  cancel(): void;
}

interface Seat {
  input: HTMLInputElement;
  deals: HTMLButtonElement;
}

export class Setup {
  #note = element("p", { className: "tap-note" });
  #convert: HTMLButtonElement;
  #cancel: HTMLButtonElement;
  #seating = element("legend");
  #names = element("div", { className: "tap-names" });
  #preset = element("select", { name: "preset" });
  #summary = element("small");
  #common = element("div");
  #others = element("div");
  #problem = element("p", { className: "tap-news", role: "alert" });
  #dealers = element("div", { className: "tap-keys" });
  readonly root = element("div", { className: "tap-setup" });
  #actions: Actions;
  #seats: Seat[] = [];
  #rules: Rules = {};
  #fields = new Map<string, { shows: string; field: HTMLElement }>();
  #isStarting = false;

  constructor(actions: Actions) {
    this.#actions = actions;
    this.#convert = button("tap-key", actions.convert, "Go on with a copy of it");
    this.#cancel = button("tap-key", actions.cancel, "Back to the game");
    this.#preset.addEventListener("change", () => void this.#setRules({ preset: this.#preset.value }));
    this.root.append(
      this.#note,
      element("div", { className: "tap-keys" }, this.#convert, this.#cancel),
      element("fieldset", {}, this.#seating, this.#names),
      element("label", { className: "tap-option" }, element("span", {}, "Game", this.#summary), this.#preset),
      this.#common,
      element("details", {}, element("summary", {}, "More house rules"), this.#others),
      this.#problem,
      element(
        "fieldset",
        { className: "tap-start" },
        element("legend", {}, "To start, tap who deals"),
        this.#dealers,
      ),
    );
  }

  /** Fills the form with those who played last, and the rules that the user has chosen for the record. */
  async open(answer: Answer, chosen: Rules): Promise<void> {
    const { players, rules } = answer.last ?? remembered();
    await this.#setRules(chosen.preset ? chosen : { ...rules, ...chosen });
    if (this.#seats.length === 0) await this.#setRules({});
    this.#seats.forEach(({ input }, at) => {
      const name = players[at] ?? "";
      input.value = name === input.placeholder ? "" : name;
    });
    this.#nameDealers();
  }

  show(answer: Answer): void {
    setText(this.#note, answer.obstacle ?? "The new game is written below the last.");
    this.#convert.hidden = !answer.canConvert;
    this.#cancel.hidden = answer.view === null;
  }

  complain(message: string): void {
    setText(this.#problem, message);
  }

  focus(): void {
    this.#preset.focus({ preventScroll: true });
  }

  async #setRules(rules: Rules): Promise<void> {
    this.#rules = rules;
    try {
      const form = await engine.call<Form>("tapping.form", { rules });
      if (this.#rules === rules) this.#showForm(form);
    } catch (error) {
      this.complain((error as Error).message);
    }
  }

  #showForm(form: Form): void {
    this.complain("");
    this.#rules = form.rules;
    if (!this.#preset.length)
      this.#preset.append(...form.presets.map(({ name }) => new Option(titled(name), name)));
    this.#preset.selectedIndex = Math.max(
      0,
      form.presets.findIndex(({ name }) => name === form.rules.preset),
    );
    setText(this.#summary, form.presets[this.#preset.selectedIndex]?.summary ?? "");
    const fields = (isCommon: boolean) =>
      form.options
        .filter(({ name }) => COMMON_OPTIONS.includes(name) === isCommon)
        .map((each) => this.#field(each));
    setChildren(this.#common, fields(true));
    setChildren(this.#others, fields(false));

    const seats = form.seats.map((name, at) => {
      this.#seats[at] ??= this.#newSeat(at);
      Object.assign(this.#seats[at].input, { placeholder: name, maxLength: form.longestName });
      return this.#seats[at];
    });
    setChildren(
      this.#names,
      seats.map((seat) => seat.input),
    );
    setChildren(
      this.#dealers,
      seats.map((seat) => seat.deals),
    );
    const hasPartners = form.sides < seats.length;
    setText(this.#seating, hasPartners ? "Names clockwise, partners in a column" : "Names, clockwise");
    this.#nameDealers();
  }

  /** A field is made anew only if it shows another value, so that it keeps the focus. */
  #field(option: Form["options"][number]): HTMLElement {
    const known = this.#fields.get(option.name);
    if (known?.shows === String(option.value)) return known.field;
    const field = optionField(option, (value) => {
      this.#fields.set(option.name, { shows: String(value), field });
      void this.#setRules({ ...this.#rules, [option.name]: value });
    });
    this.#fields.set(option.name, { shows: String(option.value), field });
    return field;
  }

  #newSeat(at: number): Seat {
    const input = element("input", {
      ariaLabel: `Player ${at + 1}`,
      autocomplete: "off",
      enterKeyHint: "next",
      autocapitalize: "words",
      spellcheck: false,
    });
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", () => this.#nameDealers());
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      ((input.nextElementSibling ?? this.#dealers.firstElementChild) as HTMLElement).focus();
    });
    return { input, deals: button("tap-key main", () => void this.#start(at)) };
  }

  #nameDealers(): void {
    for (const { input, deals } of this.#seats) setText(deals, input.value.trim() || input.placeholder);
  }

  async #start(dealer: number): Promise<void> {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const players = this.#seats.filter(({ input }) => input.isConnected).map(({ input }) => input.value);
    const company = { players, rules: this.#rules };
    if (await this.#actions.start(company, dealer)) stored.device.set(COMPANY, JSON.stringify(company));
    this.#isStarting = false;
  }
}

function remembered(): Company {
  try {
    return { players: [], rules: {}, ...JSON.parse(stored.device.get(COMPANY) ?? "{}") };
  } catch {
    return { players: [], rules: {} };
  }
}
