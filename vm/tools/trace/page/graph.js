// graph.js: draws the wait-for graph. A thread points to what it is blocked on, and a lock points to its owner.
// No node has more than one arrow out, so following the arrows from each node finds every cycle.
/* exported showGraph */
/* global byId, shape, arrow, threadNumbered, count */

const MOST_NODES = 12;
const MOST_ALIKE = 3; // If more threads than this wait for the same thing, they are drawn as one node.
const NODE_HEIGHT = 34;
const WAIT_LABELS = { asleep: "waits to enter", waiting: "waits for a pulse", joining: "joins" };

/** Returns a map from each thread or object to its arrow: {to, label, kind}. `open` is the intervals at the cursor,
 * and `now` the number of its event. */
function edgesOf(open, now) {
  const edges = new Map();
  for (const { kind, thread, subject, object } of open) {
    if (!WAIT_LABELS[kind] || !subject) continue;
    const label = kind === "waiting" && object?.noun ? "waits for" : WAIT_LABELS[kind];
    edges.set(threadNumbered(thread), { to: object ?? threadNumbered(subject.thread), label, kind });
  }
  const entered = new Set([...edges.values()].filter((edge) => edge.kind === "asleep").map((edge) => edge.to));
  const alive = new Set(open.filter((interval) => interval.kind === "alive").map((interval) => interval.thread));
  for (const { kind, thread, object } of open) {
    if (kind !== "holding" || !entered.has(object)) continue;
    edges.set(object, { to: threadNumbered(thread), label: alive.has(thread) ? "held by" : "left held by", kind });
  }
  // Who holds a semaphore is recorded each time that a thread leaves the monitor inside it.
  for (const { kind, object } of open) {
    const holder = kind === "waiting" && object?.events.findLast((event) => event.number <= now && event.kind === "released")?.holder;
    if (holder && !edges.has(object)) edges.set(object, { to: threadNumbered(holder), label: "held by", kind: "holding" });
  }
  return edges;
}

/** Makes one node of many threads that wait for the same thing, and that nothing waits for. */
function mergeAlikeWaiters(edges) {
  const awaited = new Set([...edges.values()].map((edge) => edge.to));
  const groups = new Map();
  for (const [node, { to, kind }] of edges) {
    if (awaited.has(node)) continue;
    if (!groups.has(to)) groups.set(to, { asleep: [], waiting: [], joining: [] });
    groups.get(to)[kind].push(node);
  }
  for (const group of [...groups.values()].flatMap(Object.values).filter(({ length }) => length > MOST_ALIKE)) {
    edges.set({ groupSize: group.length }, edges.get(group[0]));
    group.forEach((thread) => edges.delete(thread));
  }
  return edges;
}

/** Returns the set of nodes that are on a cycle. A wait for a pulse does not count, since any thread might pulse. */
function findCycles(edges) {
  const seen = new Set(), inCycle = new Set();
  for (const start of edges.keys()) {
    const path = [];
    let node = start;
    for (; node && !seen.has(node); node = edges.get(node)?.to) {
      seen.add(node);
      path.push(node);
    }
    const closesAt = path.indexOf(node);
    if (closesAt >= 0 && path.slice(closesAt).every((member) => edges.get(member).kind !== "waiting")) {
      path.slice(closesAt).forEach((member) => inCycle.add(member));
    }
  }
  return inCycle;
}

/** The nodes are drawn on an ellipse. Each is followed by those that point to it, so that no two arrows cross. */
function inRingOrder(edges, inCycle) {
  const leadingTo = new Map();
  for (const [node, { to }] of edges) leadingTo.set(to, (leadingTo.get(to) ?? new Set()).add(node));
  const ends = [...leadingTo.keys()].filter((node) => !edges.has(node));
  const ordered = new Set();
  for (const pending = [...inCycle, ...ends, ...edges.keys()].reverse(); pending.length > 0;) {
    const node = pending.pop();
    if (ordered.has(node)) continue;
    ordered.add(node);
    for (const before of leadingTo.get(node) ?? []) if (!inCycle.has(before)) pending.push(before);
  }
  return [...ordered];
}

function boxFor(node, angle, across, down) {
  const letters = [...(node.isObject ? node.label : node.groupSize ? `each of ${node.groupSize} threads` : `thread ${node.label}`)];
  const text = letters.length > 24 ? `${letters.slice(0, 23).join("")}…` : letters.join("");
  return { text, x: across * Math.cos(angle), y: down * Math.sin(angle), width: 26 + 9.4 * Math.min(letters.length, 24) };
}

/** Where the line from the box's middle towards `other` leaves it. */
function borderPoint(box, other) {
  const dx = other.x - box.x, dy = other.y - box.y;
  const share = Math.min((box.width / 2 + 5) / Math.abs(dx), (NODE_HEIGHT / 2 + 5) / Math.abs(dy));
  return [box.x + dx * share, box.y + dy * share];
}

/** `open` is the intervals that are open at the cursor. */
function showGraph(open, now) {
  const edges = mergeAlikeWaiters(edgesOf(open, now));
  const inCycle = findCycles(edges);
  const nodes = inRingOrder(edges, inCycle);
  const shown = nodes.slice(0, MOST_NODES);
  const across = 150 + 24 * Math.max(shown.length, 3), down = shown.length <= 2 ? 0 : Math.max(105, 21 * shown.length);
  const boxes = new Map(shown.map((node, i) => [node, boxFor(node, (2 * Math.PI * i) / shown.length, across, down)]));

  const lines = [], labels = [], descriptions = [];
  for (const [node, box] of boxes) {
    const edge = edges.get(node), target = boxes.get(edge?.to);
    if (target && target !== box) {
      const [start, end] = [borderPoint(box, target), borderPoint(target, box)];
      const style = inCycle.has(node) ? "circle" : edge.kind === "waiting" ? "dashed" : "";
      lines.push(arrow([start, end], style));
      const x = (start[0] + end[0]) / 2, y = (start[1] + end[1]) / 2, width = 10 + 7.4 * edge.label.length;
      labels.push(shape("rect", { class: "label-background", x: x - width / 2, y: y - 10, width, height: 20 }),
        shape("text", { class: "edge-label", x, y }, edge.label));
    }
    if (target) descriptions.unshift(`${box.text} ${edge.label} ${target.text}`); // For screen readers.
    labels.push(shape("g", { class: node.isObject ? "node lock" : "node thread" },
      shape("rect", { x: box.x - box.width / 2, y: box.y - NODE_HEIGHT / 2, width: box.width, height: NODE_HEIGHT, rx: node.isObject ? 3 : 17 }),
      shape("text", { x: box.x, y: box.y }, box.text)));
  }
  const graph = byId("graph");
  graph.replaceChildren(...lines, ...labels);
  graph.setAttribute("viewBox", `${-across - 125} ${-down - 28} ${2 * across + 250} ${shown.length ? 2 * down + 56 : 0}`);
  graph.setAttribute("aria-label", descriptions.join("; "));
  graph.style.height = shown.length ? `${(2 * down + 56) / 14}rem` : "0";
  byId("graph-note").textContent = [
    nodes.length === 0 && "no thread is asleep for a lock, a pulse or another thread",
    inCycle.size > 0 && "the thick arrows go round in a circle",
    nodes.length > shown.length && `${count(nodes.length - shown.length, "more node")} left out`,
  ].filter(Boolean).join("; ");
}
