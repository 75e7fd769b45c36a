
// The replay page, which follows table.js in one script. It keeps the table's place in the address and
// in the browser's history, so that Back, Forward and a reload return to it.
const replay = document.getElementById("replay");
const data = JSON.parse(document.getElementById("table-data").textContent);
const table = mountTable(replay, data, { keys: document.documentElement, onMove });

// Browsers refuse changes of the history that come much faster than this, as they do from a held key.
const PAUSE_MS = 350;
let pause = null;
let unsaved = null;

function onMove(place, jumped) {
  markRow();
  if (jumped) {
    save();
    if (place !== history.state) history.pushState(place, "", `#${place}`);
    return;
  }
  unsaved = place;
  if (!pause) saveAndPause();
}

function saveAndPause() {
  pause = unsaved && setTimeout(saveAndPause, PAUSE_MS);
  save();
}

function save() {
  if (unsaved) history.replaceState(unsaved, "", `#${unsaved}`);
  unsaved = null;
}

function markRow() {
  document.querySelector("tr.current")?.classList.remove("current");
  document.getElementById(table.place().replace(/^play-(.*)-\d+$/, "row-$1")).classList.add("current");
}

function bringIntoView() {
  const { top } = replay.getBoundingClientRect();
  replay.focus({ preventScroll: true });
  if (top < 0 || top > innerHeight / 3) replay.scrollIntoView();
}

// An entry that was visited before has its place as its state, and the browser restores its scrolling.
function onAddress() {
  unsaved = null;
  if (history.state) table.show(history.state);
  else if (table.show(location.hash.slice(1))) bringIntoView();
  history.replaceState(table.place(), "");
  markRow();
}

// A link to the place in the address changes nothing, yet the table may be out of sight.
function onClick(event) {
  const link = event.target.closest("a")?.getAttribute("href");
  if (!link) return;
  save();
  if (link === `#${table.place()}`) bringIntoView();
}

// Without scripts, a link to a play leads to the written deal. With them, the table takes its place.
document.querySelectorAll('[id^="play-"]').forEach((written) => written.removeAttribute("id"));
document.body.classList.add("scripted");
document.addEventListener("click", onClick);
window.addEventListener("popstate", onAddress);
onAddress();
