"use strict";
// The card table. Every deal is a list of steps, and the table shows what the steps so far add up to.
// Text from the record is only ever set as textContent.
const deals = JSON.parse(document.getElementById("deals").textContent);
const byId = (id) => document.getElementById(id);
let at = { deal: 0, step: 0 };

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function cardElement(card, state = "", spoken = "") {
  const face = byId(`face-${card}`).content.firstElementChild.cloneNode(true);
  face.className += ` ${state}`;
  if (spoken) face.setAttribute("aria-label", `${face.getAttribute("aria-label")}, ${spoken}`);
  return face;
}

function stateAt(deal, last) {
  const seats = deal.players.map(() => ({ hand: [], spent: new Set(), said: "", card: null, tricks: 0 }));
  const state = { seats, settled: false, trick: null, winner: null };
  for (const step of deal.steps.slice(0, last + 1)) {
    step.hands?.forEach((hand, seat) => Object.assign(seats[seat], { hand, said: "" }));
    state.settled ||= Boolean(step.settles);
    if ((step.trick ?? null) !== state.trick) {
      seats.forEach((seat) => (seat.card = null));
      Object.assign(state, { trick: step.trick ?? null, winner: null, leader: step.seat, unseated: [] });
    }
    const seat = seats[step.seat];
    if (seat && step.said) seat.said = step.said;
    if (step.card && (!seat || seat.card)) state.unseated.push(step.card);
    else if (step.card) Object.assign(seat, { card: step.card, flagged: step.flagged });
    if (step.slot !== undefined) seat.spent.add(step.slot);
    if (step.winner !== undefined) seats[(state.winner = step.winner)].tricks += 1;
  }
  return state;
}

function seatElement(deal, state, index, step) {
  const seat = state.seats[index];
  const out = state.settled && deal.out.includes(index);
  const roles = [index === deal.dealer && "dealer", ...(state.settled ? deal.roles[index] : [])];
  if (seat.tricks) roles.push(`${seat.tricks} ${seat.tricks === 1 ? "trick" : "tricks"}`);
  const tags = roles.filter(Boolean).map((role) => element("span", "role", role));
  if (seat.said) tags.push(element("span", "said", seat.said));
  const cards = seat.hand.map((card, slot) =>
    seat.spent.has(slot) ? cardElement(card, "spent", "played") : cardElement(card),
  );
  const beside = (2 * index) % deal.players.length !== 0;
  const box = element(
    "div",
    `seat at-${index}${beside ? " beside" : ""}${out ? " out" : ""}${step.seat === index ? " active" : ""}`,
    element("bdi", "name", deal.players[index]),
    element("div", "roles", ...tags),
    element("div", "hand", ...cards),
  );
  box.setAttribute("role", "group");
  box.setAttribute("aria-label", deal.players[index]);
  return box;
}

function centreElement(deal, state, step) {
  const centre = element("div", "centre");
  state.seats.forEach((seat, index) => {
    if (!seat.card) return;
    const won = index === state.winner;
    const led = index === state.leader;
    const spoken = `${led ? "led" : "played"} by ${deal.whom[index]}${won ? ", takes the trick" : ""}`;
    const look = `laid at-${index}${won ? " won" : ""}${seat.flagged ? " flagged" : ""}`;
    const card = centre.appendChild(cardElement(seat.card, look, spoken));
    if (led) card.append(element("span", "led", "led"));
  });
  if (state.trick !== null) {
    centre.append(element("div", "middle hand", ...state.unseated.map((card) => cardElement(card))));
  } else if (step.banner) {
    centre.append(element("div", "middle banner", ...step.banner.map((line) => element("div", "", line))));
  } else if (deal.up) {
    const up = cardElement(deal.up, `large${step.down ? " spent" : ""}`);
    centre.append(element("div", "middle", up, element("div", "", step.down ? "turned down" : "turned up")));
  }
  return centre;
}

// A copy of what the page says elsewhere, less what would be doubled or lead back here.
function noteElement(id) {
  const copy = byId(id).cloneNode(true);
  copy.removeAttribute("id");
  copy.querySelectorAll(".detail").forEach((part) => part.remove());
  return copy;
}

function show(dealIndex, stepIndex) {
  at = { deal: dealIndex, step: stepIndex };
  const deal = deals[dealIndex];
  const step = deal.steps[stepIndex];
  const state = stateAt(deal, stepIndex);
  byId("felt").className = `felt seats-${deal.players.length}${deal.long ? " long" : ""}`;
  byId("felt").replaceChildren(
    ...deal.players.map((_, index) => seatElement(deal, state, index, step)),
    centreElement(deal, state, step),
  );
  byId("trump").textContent = state.settled ? deal.trump : "";
  byId("caption").textContent = step.text;
  byId("step-notes").replaceChildren(
    ...(step.comments ?? []).map((text) => element("li", "comment", text)),
    ...(step.notes ?? []).map(noteElement),
  );
  byId("deal").selectedIndex = dealIndex;
  Object.assign(byId("step"), { max: deal.steps.length - 1, value: stepIndex });
  byId("step").setAttribute("aria-valuetext", `Step ${stepIndex + 1} of ${deal.steps.length}`);
  for (const [id, move] of Object.entries(moves)) byId(id).setAttribute("aria-disabled", !move());
  document.querySelector("tr.current")?.classList.remove("current");
  byId(`row-${deal.key}`).classList.add("current");
}

// Where each button leads; nothing at the ends of the record.
const moves = {
  "previous-deal": () => (at.step > 0 ? [at.deal, 0] : at.deal > 0 && [at.deal - 1, 0]),
  "next-deal": () => at.deal + 1 < deals.length && [at.deal + 1, 0],
  back: () =>
    at.step > 0 ? [at.deal, at.step - 1] : at.deal > 0 && [at.deal - 1, deals[at.deal - 1].steps.length - 1],
  forward: () => (at.step + 1 < deals[at.deal].steps.length ? [at.deal, at.step + 1] : moves["next-deal"]()),
};

function go(id) {
  const place = moves[id]();
  if (place) show(...place);
}

function onKey(event) {
  const [stepMove, dealMove] =
    { ArrowLeft: ["back", "previous-deal"], ArrowRight: ["forward", "next-deal"] }[event.key] ?? [];
  if (!stepMove || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  go(event.shiftKey ? dealMove : stepMove);
}

// A link such as #play-1-2-7 means game 1, deal 2, step 7.
function showLinked(hash) {
  const [, key, step] = /^#play-(\d+-\d+)-(\d+)$/.exec(hash) ?? [];
  const index = deals.findIndex((deal) => deal.key === key);
  if (!deals[index]?.steps[step]) return false;
  show(index, Number(step));
  byId("replay").focus({ preventScroll: true });
  byId("replay").scrollIntoView({ block: "nearest" });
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

if (deals.length) {
  document.body.classList.add("scripted");
  for (const id of Object.keys(moves)) byId(id).addEventListener("click", () => go(id));
  byId("deal").addEventListener("change", (event) => show(event.target.selectedIndex, 0));
  byId("step").addEventListener("input", (event) => show(at.deal, Number(event.target.value)));
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", onClick);
  window.addEventListener("hashchange", onAddress);
  show(0, 0);
  window.addEventListener("load", () => setTimeout(onAddress));
}
