/** Keeps a copy of the site on the device. It waits for Python, so as not to slow its download. */

import { engine } from "./engine";

let isRegistered = false;

engine.onState((state) => {
  if (state.kind !== "ready" || isRegistered) return;
  isRegistered = true;
  // Plain HTTP and some private windows have no service workers. The site then works online only.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
});
