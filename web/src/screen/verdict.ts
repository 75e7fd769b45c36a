/** One line that says how things stand: Python loading, a check under way, or the verdict. */

import { engine } from "../engine";
import { type Check, checkAgain, watchCheck } from "../record/checker";
import type { Report } from "../record/report";
import { button, type Child, element, fill, part } from "./dom";

const VERDICTS: Record<Report["verdict"], { sign: string; title: string }> = {
  valid: { sign: "✓", title: "Valid" },
  incomplete: { sign: "…", title: "Incomplete" },
  invalid: { sign: "✗", title: "Invalid" },
  unreadable: { sign: "?", title: "Not read" },
};
// A screen reader is told the verdict once the typing rests, and not at every letter.
const SPEAK_AFTER_MS = 700;

const bar = part("verdict");
const words = part("verdict-words");
const control = part("verdict-control");
const progress = element("progress", { ariaLabel: "Loading the checker" });
const stop = button("", () => engine.restart(), "Stop");
const retry = button("", tryAgain, "Try again");
const details = button("plain jump", showResults, "See why");
let speaking: number | undefined;

function showResults(): void {
  part("results").focus({ preventScroll: true });
  part("results").scrollIntoView();
}

function tryAgain(): void {
  if (engine.state.kind === "failed") engine.restart();
  checkAgain();
}

function draw(check: Check): void {
  const { state } = engine;
  if (state.kind === "failed") show("warning", retry, state.message);
  else if (state.kind === "slow") show("warning", stop, state.message);
  else if (check.kind === "failed") show("warning", retry, check.message);
  else if (check.kind === "done") showVerdict(check.report);
  else if (state.kind === "loading")
    show("loading", Object.assign(progress, { value: state.fraction }), state.message);
  else if (check.kind === "waiting") show("busy", undefined, "Checking…");
  else show("idle", undefined, "Ready for a game.");
}

function showVerdict({ verdict, summary }: Report): void {
  const { sign, title } = VERDICTS[verdict];
  const mark = element("span", { className: "sign", ariaHidden: "true" }, sign);
  const rest = verdict !== "unreadable" && `: ${summary}`;
  show(verdict, verdict === "valid" ? undefined : details, mark, element("strong", {}, title), rest);
}

function show(tone: string, means: HTMLElement | undefined, ...said: Child[]): void {
  bar.className = tone;
  fill(words, ...said);
  if (control.firstChild !== means) fill(control, means);
  window.clearTimeout(speaking);
  speaking = window.setTimeout(() => fill(part("spoken"), words.textContent), SPEAK_AFTER_MS);
}

export function mountVerdict(): void {
  let latest: Check;
  watchCheck((check) => {
    latest = check;
    draw(check);
  });
  engine.onState(() => draw(latest));
}
