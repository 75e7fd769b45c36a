// The card table, for the replay page and the site. Every deal is a list of steps, and the table shows
// what the steps so far add up to. It knows no rule, and text from the record is only ever set as text.

/**
 * What `table_data.py` gives. A place such as "play-1-2-7" is game 1, deal 2, step 7.
 * @typedef {object} TableData
 * @property {Deal[]} deals
 * @property {Record<string, Face>} faces
 * @property {string | null} opening The first deal with cards; null if the record has none.
 * @property {(string | null)[]} findings The place of each finding; null for one that is in no deal.
 *
 * @typedef {{rank: string, suit: string, look: string, name: string}} Face
 * @typedef {{tone: string, sign: string, title: string, subject: string, lines: string[]}} Note
 * @typedef {{side: string, before: number | null, points: number | null, after: number | null}} Score
 *
 * @typedef {object} Deal
 * @property {string} key
 * @property {string} title
 * @property {string[]} players
 * @property {string[]} whom
 * @property {number | null} dealer
 * @property {string | null} up
 * @property {string} trump
 * @property {string[][]} roles
 * @property {number[]} out
 * @property {boolean} long
 * @property {Score[]} scores
 * @property {Step[]} steps
 *
 * @typedef {object} Step The fields are explained in `steps.py`.
 * @property {string} text
 * @property {number} [seat]
 * @property {string[][]} [hands]
 * @property {string} [said]
 * @property {boolean} [down]
 * @property {boolean} [settles]
 * @property {string} [banner]
 * @property {number} [trick]
 * @property {string} [card]
 * @property {number} [slot]
 * @property {boolean} [outside]
 * @property {number} [winner]
 * @property {boolean} [flagged]
 * @property {boolean} [proves]
 * @property {[number | null, string][]} [proofs]
 * @property {Note[]} [notes]
 * @property {string[]} [comments]
 *
 * @typedef {object} TableOptions
 * @property {HTMLElement} [keys] Where the arrow keys are heard; by default in the table itself.
 * @property {(place: string, jumped: boolean) => void} [onMove] Told of each move by the table's own controls.
 *   A jump, to a finding or a chosen deal, is worth a place in the browser's history.
 *
 * @typedef {object} CardTable
 * @property {(place: string) => boolean} show False if there is no such place.
 * @property {(data: TableData) => void} update Takes new data, and stays as near its place as it can.
 * @property {() => string | null} place
 */

/**
 * Draws the table into `root`, which stays empty while there is no deal.
 * @param {HTMLElement} root
 * @param {TableData} data
 * @param {TableOptions} [options]
 * @returns {CardTable}
 */
export function mountTable(root, data, { keys = root, onMove = () => {} } = {}) {
  const parts = tableParts();
  /** @type {Stop[]} */
  let stops = [];
  /** @type {Stop | undefined} */
  let at;

  /** @param {Stop | undefined} stop */
  function draw(stop) {
    at = stop;
    if (!stop) return;
    drawStop(parts, data, stop);
    for (const [name, move] of Object.entries(MOVES)) {
      parts.buttons[/** @type {Move} */ (name)].setAttribute("aria-disabled", String(!move(stops, stop)));
    }
  }

  /** @param {Stop | undefined} stop @param {boolean} jumped */
  function moveTo(stop, jumped) {
    if (!stop) return;
    draw(stop);
    onMove(stop.place, jumped);
  }

  /** @param {Move} name */
  const go = (name) => at && moveTo(MOVES[name](stops, at), name === "next-finding");

  /** @param {TableData} next */
  function update(next) {
    const before = at;
    data = next;
    stops = stopsOf(data);
    parts.picker.replaceChildren(...data.deals.map((deal) => element("option", "", deal.title)));
    if (!stops.length) root.replaceChildren();
    else if (!root.contains(parts.felt)) root.replaceChildren(...parts.all);
    const passed = stops.filter((stop) => stop.deal.key === before?.deal.key && stop.number <= before.number);
    parts.buttons["next-finding"].hidden = !stops.some((stop) => stop.hasFinding);
    draw(passed.at(-1) ?? stops.find((stop) => stop.place === data.opening) ?? stops[0]);
  }

  /** @param {string} place */
  function show(place) {
    const stop = stops.find((each) => each.place === place);
    if (stop) draw(stop);
    return Boolean(stop);
  }

  root.classList.add("card-table");
  root.tabIndex = -1;
  root.setAttribute("role", "region");
  root.setAttribute("aria-label", "Card table");
  for (const [name, button] of Object.entries(parts.buttons)) {
    button.addEventListener("click", () => go(/** @type {Move} */ (name)));
  }
  parts.picker.addEventListener("change", () => {
    moveTo(stops.find((stop) => stop.deal === data.deals[parts.picker.selectedIndex]), true);
  });
  parts.slider.addEventListener("input", () => {
    moveTo(at && stops[at.index - at.number + Number(parts.slider.value)], false);
  });
  keys.addEventListener("keydown", (event) => {
    const name = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
    if (!name || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(name);
  });
  update(data);
  return { show, update, place: () => at?.place ?? null };
}

/**
 * A step among those of the whole record: its `index` there, and its `number` in its deal.
 * @typedef {{index: number, number: number, place: string, hasFinding: boolean, deal: Deal, step: Step}} Stop
 * @typedef {keyof typeof MOVES} Move
 */

/** @param {TableData} data @returns {Stop[]} */
function stopsOf(data) {
  const findings = new Set(data.findings);
  return data.deals
    .flatMap((deal) => deal.steps.map((step, number) => ({ deal, step, number, place: `play-${deal.key}-${number}` })))
    .map((stop, index) => ({ ...stop, index, hasFinding: findings.has(stop.place) }));
}

/**
 * Where each button leads; nowhere at the ends of the record. The last finding leads round to the first.
 * @satisfies {Record<string, (stops: Stop[], at: Stop) => Stop | undefined>}
 */
const MOVES = {
  "previous-deal": (stops, at) => stops[at.index - 1 - (stops[at.index - 1]?.number ?? 0)],
  back: (stops, at) => stops[at.index - 1],
  forward: (stops, at) => stops[at.index + 1],
  "next-deal": (stops, at) => stops[at.index - at.number + at.deal.steps.length],
  "next-finding": (stops, at) => [...stops.slice(at.index + 1), ...stops].find((stop) => stop.hasFinding),
};

/** @type {Record<string, Move>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  "Shift+ArrowLeft": "previous-deal",
  "Shift+ArrowRight": "next-deal",
  n: "next-finding",
};

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @template {HTMLElement} Part @param {string} label @param {Part} part */
function labelled(label, part) {
  part.setAttribute("aria-label", label);
  return part;
}

/** The parts that stay while the table changes, so that the focus stays too. */
function tableParts() {
  /** @param {string} name @param {string} label @param {(Node | string)[]} content */
  const button = (name, label, ...content) =>
    labelled(label, Object.assign(element("button", name, ...content), { type: "button" }));
  /** @param {string} text */
  const word = (text) => element("span", "word", text);
  const buttons = {
    "previous-deal": button("previous-deal", "Start of the deal, or previous deal", "«", word(" Deal")),
    back: button("back", "Back", "←", word(" Back")),
    forward: button("forward", "Next", word("Next "), "→"),
    "next-deal": button("next-deal", "Next deal", word("Deal "), "»"),
    "next-finding": button("next-finding", "Next finding", "Next finding"),
  };
  const picker = labelled("Deal", element("select", ""));
  const slider = labelled("Step of the deal", Object.assign(element("input", ""), { type: "range", min: "0" }));
  const trump = element("span", "table-trump");
  const score = element("span", "table-score");
  const felt = element("div", "felt");
  const caption = element("p", "table-caption");
  const notes = element("ul", "table-notes");
  const told = element("div", "", caption, notes);
  told.setAttribute("aria-live", "polite");
  const steering = [buttons["previous-deal"], buttons.back, slider, buttons.forward, buttons["next-deal"]];
  const all = [
    element("div", "table-picker", picker, buttons["next-finding"]),
    element("p", "table-status", score, trump),
    felt,
    element("div", "table-controls", ...steering),
    told,
    element("p", "table-keys", "← and → step through a deal; with Shift, from deal to deal. N goes to the next finding."),
  ];
  return { all, buttons, picker, slider, score, trump, felt, caption, notes };
}

/** @param {ReturnType<typeof tableParts>} parts @param {TableData} data @param {Stop} stop */
function drawStop(parts, data, { deal, step, number }) {
  const scene = { deal, step, faces: data.faces, ...stateAt(deal, number) };
  parts.felt.className = `felt seats-${deal.players.length}${deal.long ? " long" : ""}`;
  parts.felt.replaceChildren(...scene.seats.map((seat) => seatElement(scene, seat)), centreElement(scene));
  parts.score.replaceChildren(...deal.scores.map((score) => scoreElement(score, step === deal.steps.at(-1))));
  parts.trump.textContent = scene.settled ? deal.trump : "";
  parts.caption.textContent = step.text;
  parts.notes.replaceChildren(
    ...(step.comments ?? []).map((text) => element("li", "comment", text)),
    ...(step.notes ?? []).map(noteElement),
  );
  parts.picker.selectedIndex = data.deals.indexOf(deal);
  Object.assign(parts.slider, { max: deal.steps.length - 1, value: number });
  parts.slider.setAttribute("aria-valuetext", `Step ${number + 1} of ${deal.steps.length}`);
}

/**
 * @typedef {{index: number, name: string, hand: string[], spent: Set<number>, said: string, tricks: number}} Seat
 * @typedef {{seats: Seat[], settled: boolean, trick: Step[]}} State `trick` holds the steps of the open trick.
 * @typedef {State & {deal: Deal, step: Step, faces: Record<string, Face>}} Scene
 */

/** @param {Deal} deal @param {number} last @returns {State} */
function stateAt(deal, last) {
  const steps = deal.steps.slice(0, last + 1);
  const dealt = steps.filter((step) => step.hands).at(-1);
  const since = steps.slice(dealt ? steps.indexOf(dealt) : 0);
  const seats = deal.players.map((name, index) => {
    const own = since.filter((step) => step.seat === index);
    return {
      index,
      name,
      hand: dealt?.hands?.[index] ?? [],
      spent: new Set(own.flatMap((step) => step.slot ?? [])),
      said: own.flatMap((step) => step.said ?? []).at(-1) ?? "",
      tricks: steps.filter((step) => step.winner === index).length,
    };
  });
  const trick = steps.filter((step) => step.trick && step.trick === deal.steps[last]?.trick);
  return { seats, trick, settled: steps.some((step) => step.settles) };
}

/** @param {Scene} scene @param {string} card @param {string[]} states @param {string[]} spoken */
function cardElement(scene, card, states = [], spoken = []) {
  const { rank, suit, look, name } = /** @type {Face} */ (scene.faces[card]);
  const face = element("span", ["card", look, ...states].join(" "), element("span", "rank", rank));
  if (suit) face.append(element("span", "", suit));
  face.setAttribute("role", "img");
  return labelled([name, ...spoken].join(", "), face);
}

/** The names of those that hold. @param {Record<string, unknown>} conditions */
function which(conditions) {
  return Object.keys(conditions).filter((name) => conditions[name]);
}

/** @param {Step} step @param {number | null | undefined} seat @param {string} card */
function isProof(step, seat, card) {
  return (step.proofs ?? []).some(([holder, proof]) => holder === seat && proof === card);
}

/** @param {Score} score @param {boolean} dealIsOver */
function scoreElement({ side, before, points, after }, dealIsOver) {
  const total = element("b", "", String((dealIsOver ? after : before) ?? "?"));
  const made = element("span", "", element("bdi", "", side), "\u00a0", total);
  if (dealIsOver && points) made.append("\u00a0", element("small", "", `(${points > 0 ? "+" : ""}${points})`));
  return made;
}

/** @param {Scene} scene @param {Seat} seat */
function seatElement(scene, seat) {
  const { deal, step, settled } = scene;
  const roles = [
    ...which({ dealer: seat.index === deal.dealer }),
    ...(settled ? (deal.roles[seat.index] ?? []) : []),
    ...which({ "1 trick": seat.tricks === 1, [`${seat.tricks} tricks`]: seat.tricks > 1 }),
  ];
  const tags = roles.map((role) => element("span", "role", role));
  if (scene.trick.some((play) => play.outside && play.seat === seat.index)) {
    tags.push(element("span", "said", "not from hand"));
  }
  if (seat.said) tags.push(element("span", "said", seat.said));
  const cards = seat.hand.map((card, slot) => {
    const spent = seat.spent.has(slot);
    const proof = isProof(step, seat.index, card);
    return cardElement(scene, card, which({ spent, proof }), which({ played: spent, "proves the finding": proof }));
  });
  const states = which({
    beside: (2 * seat.index) % deal.players.length,
    out: settled && deal.out.includes(seat.index),
    active: step.seat === seat.index,
  });
  const box = element(
    "div",
    ["seat", `at-${seat.index}`, ...states].join(" "),
    element("bdi", /\S{11}/.test(seat.name) ? "name lengthy" : "name", seat.name),
    element("div", "roles", ...tags),
    element("div", "hand", ...cards),
  );
  box.setAttribute("role", "group");
  return labelled(seat.name, box);
}

/** @param {Scene} scene */
function centreElement(scene) {
  const { deal, step } = scene;
  if (scene.trick.length) return trickElement(scene);
  const middle = element("div", "middle");
  if (step.banner) {
    middle.classList.add("banner");
    middle.append(step.banner);
  } else if (deal.up) {
    const proof = step.proofs?.some(([, card]) => card === deal.up);
    const up = cardElement(scene, deal.up, which({ large: true, spent: step.down, proof }));
    middle.append(up, element("div", "", step.down ? "turned down" : "turned up"));
  }
  return element("div", "centre", middle);
}

/** A card lies before its player. One with no known player, or a player's second, lies in the middle. @param {Scene} scene */
function trickElement(scene) {
  const middle = element("div", "middle hand");
  const centre = element("div", "centre", middle);
  for (const play of scene.trick) {
    if (!play.card) continue;
    const marks = which({ flagged: play.flagged, proof: play.proves, outside: play.outside });
    if (play.seat === undefined || play !== scene.trick.find((each) => each.seat === play.seat)) {
      middle.append(cardElement(scene, play.card, marks));
      continue;
    }
    const led = play === scene.trick[0];
    const won = play.seat === scene.step.winner;
    const states = ["laid", `at-${play.seat}`, ...which({ won }), ...marks];
    const spoken = [
      `${led ? "led" : "played"} by ${scene.deal.whom[play.seat]}`,
      ...which({ "not from the hand": play.outside, "proves a finding": play.proves, "takes the trick": won }),
    ];
    const card = centre.appendChild(cardElement(scene, play.card, states, spoken));
    if (led) card.append(element("span", "led", "led"));
  }
  return centre;
}

/** @param {Note} note */
function noteElement({ tone, sign, title, subject, lines }) {
  const heading = element("p", "", element("strong", "", title), " ", subject);
  if (sign) heading.prepend(element("span", "sign", sign), " ");
  return element("li", tone, heading, ...lines.map((line) => element("p", "", line)));
}
