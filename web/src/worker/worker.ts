/** Loads Python, and then answers the page's calls one at a time. */

import { parseTar } from "nanotar";
import { loadPyodide, type PyodideAPI } from "pyodide";
import runtimeUrl from "pyodide/pyodide.asm.mjs?url";
import { info } from "pyodide/pyodide-lock.json";
import type { Call, Failure, Report } from "../messages";
import { type Downloads, download } from "./download";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

const report = (message: Report) => postMessage(message);

function fail(cause: Failure, error: unknown): void {
  report({ kind: "failed", cause, detail: String(error) });
}

async function startPython(files: Downloads, runtime: Options["createPyodideModule"]): Promise<PyodideAPI> {
  // Pyodide fetches these two by itself, and would wait for ever if that failed. It needs nothing else.
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(files.interpreter, { headers: { "Content-Type": "application/wasm" } })
      : new Response(files.stdlib);
  return loadPyodide({
    indexURL: "./",
    createPyodideModule: runtime,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    // The parsers' tables are there. Pyodide's home is open to all, so the package would not trust it.
    env: { XDG_CACHE_HOME: "/cache" },
    async fsInit(disk) {
      const archives = [files.libraries, files.package, files.parsers];
      for (const { name, data } of archives.flatMap((archive) => parseTar(archive))) {
        disk.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`, 0o755);
        disk.writeFile(`/${name}`, data ?? "");
      }
    },
  });
}

async function serve(): Promise<void> {
  let cause: Failure = "download";
  try {
    const [files, runtime] = await Promise.all([
      download((fraction) => report({ kind: "downloading", fraction })),
      import(/* @vite-ignore */ runtimeUrl),
    ]);
    cause = "browser";
    report({ kind: "starting" });
    if (!WebAssembly.validate(files.interpreter)) throw new Error("A feature of WebAssembly is missing");
    const python = await startPython(files, runtime.default);
    cause = "crash";
    const bridge = python.pyimport("bridge");
    bridge.warm_up();
    self.onmessage = ({ data }: MessageEvent<Call>) => {
      try {
        report({ kind: "answer", json: bridge.answer(data.name, data.args) });
      } catch (error) {
        fail("crash", error);
      }
    };
    report({ kind: "ready" });
  } catch (error) {
    fail(cause, error);
  }
}

serve();
