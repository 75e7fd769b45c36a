/** The record that is open. Every change goes through here, and is saved before anybody hears of it. */

import { Drafts } from "./drafts";
import { type GameRecord, recordOf } from "./record";

/** `isOther` says that another record was opened, and not this one changed. */
type Listener = (record: GameRecord, isOther: boolean) => void;

class Desk {
  readonly drafts = new Drafts();
  #record = this.drafts.record ?? recordOf();
  #listeners: Listener[] = [];

  get record(): GameRecord {
    return this.#record;
  }

  /** Tells the listener of the record now, and after each change. */
  watch(listener: Listener): void {
    this.#listeners.push(listener);
    listener(this.#record, true);
  }

  /** The record that was open stays among the drafts. */
  open(record: GameRecord): void {
    this.drafts.open(record);
    this.#show({ ...record }, true);
  }

  change(parts: Partial<GameRecord>): void {
    const record = { ...this.#record, ...parts };
    this.drafts.save(record);
    this.#show(record, false);
  }

  #show(record: GameRecord, isOther: boolean): void {
    this.#record = record;
    for (const listener of this.#listeners) listener(record, isOther);
  }
}

export const desk = new Desk();
