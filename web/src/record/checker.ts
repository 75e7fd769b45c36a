/** Checks the open record whenever it changes. No answer about an earlier text gets past this module. */

import { Abandoned, engine } from "../engine";
import { desk } from "./desk";
import { type GameRecord, isBlank } from "./record";
import type { Report } from "./report";

export type Check =
  | { kind: "blank" }
  | { kind: "waiting" }
  | { kind: "failed"; message: string }
  | { kind: "done"; record: GameRecord; report: Report };

// Slower questions wait for a pause in the typing, so that they do not hold up the next verdict.
const PAUSE_MS = 250;

const listeners: ((check: Check) => void)[] = [];
let latest: Check = { kind: "blank" };
let isBusy = false;

/** Tells the listener how the check stands now, and after each change. */
export function watchCheck(listener: (check: Check) => void): void {
  listeners.push(listener);
  listener(latest);
}

/** Python's answer, or nothing if the record is no longer the open one. Rejects with words for the user. */
export async function askAbout<T>(record: GameRecord, name: string, more = {}): Promise<T | undefined> {
  if (record !== desk.record) return undefined;
  try {
    const answer = await engine.call<T>(name, { record, ...more });
    return record === desk.record ? answer : undefined;
  } catch (error) {
    if (record === desk.record) throw error;
    return undefined;
  }
}

export async function askAfterPause<T>(record: GameRecord, name: string): Promise<T | undefined> {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  return askAbout<T>(record, name);
}

/** One check runs at a time, and the next takes the text as it is by then. */
export async function checkAgain(): Promise<void> {
  tell({ kind: isBlank(desk.record) ? "blank" : "waiting" });
  if (isBusy) return;
  isBusy = true;
  while (latest.kind === "waiting") {
    const record = desk.record;
    const check = await checked(record);
    if (record === desk.record) tell(check);
  }
  isBusy = false;
}

async function checked(record: GameRecord): Promise<Check> {
  try {
    return { kind: "done", record, report: await engine.call<Report>("checking.check", { record }) };
  } catch (error) {
    const advice = error instanceof Abandoned ? " Shorten the record, or try again." : "";
    return { kind: "failed", message: (error as Error).message + advice };
  }
}

function tell(check: Check): void {
  latest = check;
  for (const listener of listeners) listener(check);
}

desk.watch(checkAgain);
