/** The records that the browser keeps. Each has a key of its own, so that saving one cannot harm another. */

import { fieldsOf, type GameRecord, isBlank, isSame, recordOf } from "./record";
import { stored } from "./storage";

export interface Draft {
  id: string;
  changed: number;
  record: GameRecord;
}

const DRAFT = "draft/";
const OPEN = "open";

export class Drafts {
  #id = stored.tab.get(OPEN) ?? stored.device.get(OPEN) ?? newId();
  // The open draft as this tab last read or wrote it.
  #known: Draft | undefined;
  // What the browser had no room for. It lasts as long as the tab.
  #unsaved = new Map<string, Draft>();

  constructor() {
    this.#known = this.#read(this.#id);
    stored.tab.set(OPEN, this.#id);
    window.addEventListener("storage", () => this.#keepOwnCopy());
    window.addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  get openId(): string {
    return this.#id;
  }

  get record(): GameRecord | undefined {
    return this.#known?.record;
  }

  get isSaved(): boolean {
    return !this.#unsaved.has(this.#id);
  }

  /** The latest first. */
  all(): Draft[] {
    const ids = new Set([...stored.device.keysUnder(DRAFT), ...this.#unsaved.keys()]);
    return [...ids].flatMap((id) => this.#read(id) ?? []).sort((one, other) => other.changed - one.changed);
  }

  /** Leaves the open draft as it is, and goes on with another. */
  open(record: GameRecord): void {
    this.#moveTo(record, Date.now());
    stored.device.set(OPEN, this.#id);
  }

  /** Writes over the open draft, unless another tab has done so meanwhile. */
  save(record: GameRecord): void {
    if (this.#isTaken()) this.#id = newId();
    this.#write(record, Date.now());
    stored.device.set(OPEN, this.#id);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    stored.device.remove(DRAFT + id);
  }

  /** When another tab changes this tab's draft, both versions are kept. */
  #keepOwnCopy(): void {
    if (this.#known && this.#isTaken()) this.#moveTo(this.#known.record, this.#known.changed);
  }

  #isTaken(): boolean {
    return !isSame(this.#read(this.#id)?.record, this.record);
  }

  #moveTo(record: GameRecord, changed: number): void {
    const twin = this.all().find((draft) => isSame(draft.record, record));
    this.#id = twin?.id ?? newId();
    this.#write(record, twin?.changed ?? changed);
  }

  #write(record: GameRecord, changed: number): void {
    const id = this.#id;
    this.#known = isBlank(record) ? undefined : { id, changed, record };
    if (!this.#known) this.remove(id);
    else if (stored.device.set(DRAFT + id, JSON.stringify({ changed, record }))) this.#unsaved.delete(id);
    else this.#unsaved.set(id, this.#known);
    stored.tab.set(OPEN, id);
  }

  #read(id: string): Draft | undefined {
    if (this.#unsaved.has(id)) return this.#unsaved.get(id);
    try {
      const { changed, record } = fieldsOf(JSON.parse(stored.device.get(DRAFT + id) ?? "null"));
      return record ? { id, changed: Number(changed) || 0, record: recordOf(record) } : undefined;
    } catch {
      return undefined;
    }
  }
}

// `crypto.randomUUID` is missing over plain HTTP.
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
