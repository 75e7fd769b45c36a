/** What the page and the worker say to each other. Arguments and results travel as JSON. */

export interface Call {
  name: string;
  args: string;
}

export type Report =
  | { kind: "downloading"; fraction: number }
  | { kind: "starting" }
  | { kind: "ready" }
  | { kind: "answer"; json: string }
  | { kind: "failed"; cause: Failure; detail: string };

export type Failure = "download" | "browser" | "crash";

export type Answer = { value: unknown } | { error: string; traceback?: string };
