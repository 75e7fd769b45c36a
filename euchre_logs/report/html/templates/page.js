
// The replay page. It follows table.js in one script.
const replay = document.getElementById("replay");
const data = JSON.parse(document.getElementById("table-data").textContent);
const table = mountTable(replay, data, { keys: document.documentElement, onMove: markRow });

function markRow(place) {
  document.querySelector("tr.current")?.classList.remove("current");
  document.getElementById(place.replace(/^play-(.*)-\d+$/, "row-$1")).classList.add("current");
}

function showLinked(hash) {
  if (!table.show(hash.slice(1))) return false;
  markRow(table.place());
  replay.focus({ preventScroll: true });
  replay.scrollIntoView({ block: "nearest" });
  return true;
}

// The browser has already scrolled to the link's place among the written deals.
function onAddress() {
  if (showLinked(location.hash)) document.querySelector(".overview").scrollIntoView();
}

function onClick(event) {
  const target = event.target.closest("a")?.getAttribute("href");
  if (target && !event.ctrlKey && !event.metaKey && showLinked(target)) event.preventDefault();
}

if (table.place()) {
  document.body.classList.add("scripted");
  markRow(table.place());
  document.addEventListener("click", onClick);
  window.addEventListener("hashchange", onAddress);
  window.addEventListener("load", () => setTimeout(onAddress));
}
