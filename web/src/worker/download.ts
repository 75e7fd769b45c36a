/** Fetches the files that Python needs, and says how far it has come. */

import interpreterUrl from "../../.cache/packed/interpreter.bin?url";
import librariesUrl from "../../.cache/packed/libraries.bin?url";
import packageUrl from "../../.cache/packed/package.bin?url";
import parsersUrl from "../../.cache/packed/parsers.bin?url";
import stdlibUrl from "../../.cache/packed/stdlib.bin?url";

const URLS = {
  interpreter: interpreterUrl,
  stdlib: stdlibUrl,
  libraries: librariesUrl,
  package: packageUrl,
  parsers: parsersUrl,
};
const STALLED_AFTER_MS = 30_000;

type Name = keyof typeof URLS;
export type Downloads = Record<Name, ArrayBuffer>;

/** Written in by the build. */
declare const DOWNLOAD_SIZES: Record<Name, number>;

export async function download(onProgress: (fraction: number) => void): Promise<Downloads> {
  const total = Object.values(DOWNLOAD_SIZES).reduce((sum, size) => sum + size);
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALLED_AFTER_MS);
  let watchdog = watch();
  let received = 0;

  function count(chunk: Uint8Array, stream: TransformStreamDefaultController): void {
    clearTimeout(watchdog);
    watchdog = watch();
    received += chunk.length;
    onProgress(Math.min(received / total, 1));
    stream.enqueue(chunk);
  }

  async function get(name: Name): Promise<ArrayBuffer> {
    const response = await fetch(URLS[name], { signal: stall.signal });
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const counted = response.body?.pipeThrough(new TransformStream({ transform: count }));
    const bytes = await new Response(counted).arrayBuffer();
    // A network's sign-in page, say, comes as a success too.
    if (bytes.byteLength !== DOWNLOAD_SIZES[name]) throw new Error(`${response.url}: not the right size`);
    return gunzip(bytes);
  }

  const names = Object.keys(URLS) as Name[];
  const files = await Promise.all(names.map(async (name) => [name, await get(name)]));
  clearTimeout(watchdog);
  return Object.fromEntries(files);
}

function gunzip(bytes: ArrayBuffer): Promise<ArrayBuffer> {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
