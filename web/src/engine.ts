/** The page's line to Python, which runs in a worker so that nothing it does can freeze the page. */

import type { Answer, Call, Failure, Report } from "./messages";

/** Each `message` is a sentence for the user. "slow" and "failed" are ended by `engine.restart()`. */
export type EngineState =
  | { kind: "loading"; fraction: number; message: string }
  | { kind: "ready" }
  | { kind: "slow"; message: string }
  | { kind: "failed"; message: string };

/** A call that gave no result. The message is for the user. */
export class EngineError extends Error {}

/** A call that was given up by `engine.restart()`. */
export class Abandoned extends EngineError {}

const SLOW_AFTER_MS = 4000;
const DOWNLOAD_SHARE = 0.8;
const FAILURES: Record<Failure, string> = {
  download: "The checker could not be downloaded. Check your connection, and try again.",
  browser: "This browser cannot run the checker. Try a recent Chrome, Edge, Firefox or Safari.",
  crash: "The checker stopped, perhaps for lack of memory. Try again, or with a shorter record.",
};

interface Pending extends Call {
  resolve(value: unknown): void;
  reject(error: EngineError): void;
}

class Engine {
  #state: EngineState = downloading(0);
  #listeners = new Set<(state: EngineState) => void>();
  #worker: Worker | undefined;
  // The worker has the first of these, unless it is still loading.
  #pending: Pending[] = [];
  #slowTimer: number | undefined;

  constructor() {
    this.#start();
  }

  get state(): EngineState {
    return this.#state;
  }

  /** Tells the listener the state now, and each later one. */
  onState(listener: (state: EngineState) => void): void {
    this.#listeners.add(listener);
    listener(this.#state);
  }

  /**
   * Calls "module.function" of web/python/, with `args` as its keywords. Calls wait for Python to load,
   * and are answered in order.
   */
  call<T>(name: string, args: object = {}): Promise<T> {
    if (this.#state.kind === "failed") return Promise.reject(new EngineError(this.#state.message));
    return new Promise((resolve, reject) => {
      this.#pending.push({ name, args: JSON.stringify(args), resolve, reject });
      if (this.#state.kind === "ready" && this.#pending.length === 1) this.#sendNext();
    });
  }

  /** Gives up every open call, and loads Python anew. */
  restart(): void {
    this.#stop(new Abandoned("The check was stopped."));
    this.#start();
  }

  #start(): void {
    this.#setState(downloading(0));
    try {
      this.#worker = new Worker(new URL("./worker/worker.ts", import.meta.url), { type: "module" });
    } catch (error) {
      this.#fail("browser", String(error));
      return;
    }
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#receive(data);
    this.#worker.onerror = (event) => {
      // Only a script that ran has a message; one that never came has none.
      this.#fail(event.message ? "crash" : "download", event.message ?? "The worker did not load");
      event.preventDefault();
    };
  }

  #receive(report: Report): void {
    if (report.kind === "failed") {
      this.#fail(report.cause, report.detail);
    } else if (report.kind === "downloading") {
      this.#setState(downloading(report.fraction));
    } else if (report.kind === "starting") {
      this.#setState({ kind: "loading", fraction: DOWNLOAD_SHARE, message: "Starting the checker…" });
    } else {
      if (report.kind === "answer") this.#settle(JSON.parse(report.json));
      this.#sendNext();
      if (this.#state.kind !== "ready") this.#setState({ kind: "ready" });
    }
  }

  #sendNext(): void {
    const [next] = this.#pending;
    if (!next) return;
    this.#worker?.postMessage({ name: next.name, args: next.args } satisfies Call);
    const slow: EngineState = { kind: "slow", message: "This is taking a while. You can wait, or stop it." };
    this.#slowTimer = window.setTimeout(() => this.#setState(slow), SLOW_AFTER_MS);
  }

  #settle(answer: Answer): void {
    window.clearTimeout(this.#slowTimer);
    const call = this.#pending.shift();
    if ("value" in answer) {
      call?.resolve(answer.value);
    } else {
      if (answer.traceback) console.error(answer.traceback);
      call?.reject(new EngineError(answer.error));
    }
  }

  #fail(cause: Failure, detail: string): void {
    console.error(detail);
    this.#stop(new EngineError(FAILURES[cause]));
    this.#setState({ kind: "failed", message: FAILURES[cause] });
  }

  #stop(reason: EngineError): void {
    window.clearTimeout(this.#slowTimer);
    this.#worker?.terminate();
    for (const call of this.#pending.splice(0)) call.reject(reason);
  }

  #setState(state: EngineState): void {
    this.#state = state;
    for (const listener of this.#listeners) listener(state);
  }
}

function downloading(fraction: number): EngineState {
  return { kind: "loading", fraction: fraction * DOWNLOAD_SHARE, message: "Loading the checker…" };
}

export const engine = new Engine();

declare global {
  interface Window {
    engine: Engine;
  }
}
// For the browser's console, the tests and the benchmark.
window.engine = engine;
