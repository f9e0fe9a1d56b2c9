// graph.js: works out the wait-for graph. A thread points to what it is blocked on, and a lock points to its owner.
// No node has more than one arrow out, so following the arrows from each node finds every cycle.
/* exported showGraph */
/* global byId, threadNumbered, count, drawGraph */

const MOST_NODES = 60;
const LONGEST_CYCLE = 40; // In nodes.
const MOST_ALIKE = 3; // If more threads than this wait for the same thing, they are drawn as one node.
const WAIT_LABELS = { asleep: "waits to enter", waiting: "waits for a pulse", joining: "joins" };

/** Returns a map from each thread or object to its arrow: {to, label, kind}. `open` is the intervals at the cursor,
 * and `now` the number of its event. */
function edgesOf(open, now) {
  const edges = new Map();
  const queued = new Set(open.filter((interval) => interval.kind === "queued").map((interval) => interval.thread));
  for (const { kind, thread, subject, object } of open) {
    if (!WAIT_LABELS[kind] || !subject) continue;
    let label = WAIT_LABELS[kind];
    if (kind === "waiting" && object?.noun) label = "waits for"; // A semaphore, a task or the like.
    else if (kind === "waiting" && !queued.has(thread)) label = "is pulsed, but still asleep";
    edges.set(threadNumbered(thread), { to: object ?? threadNumbered(subject.thread), label, kind });
  }
  // A lock gets an arrow to its owner only if some thread is asleep for it.
  const contended = new Set([...edges.values()].filter((edge) => edge.kind === "asleep").map((edge) => edge.to));
  const alive = new Set(open.filter((interval) => interval.kind === "alive").map((interval) => interval.thread));
  for (const { kind, thread, object } of open) {
    if (kind !== "holding" || !contended.has(object)) continue;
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
  for (const [node, { to, label }] of edges) {
    if (awaited.has(node)) continue;
    if (!groups.has(to)) groups.set(to, {});
    (groups.get(to)[label] ??= []).push(node);
  }
  for (const group of [...groups.values()].flatMap(Object.values).filter(({ length }) => length > MOST_ALIKE)) {
    edges.set({ label: `each of ${group.length} threads` }, edges.get(group[0]));
    group.forEach((thread) => edges.delete(thread));
  }
  return edges;
}

/** Returns the graph's cycles, each as a list of nodes in the order of its arrows. */
function findCycles(edges) {
  const seen = new Set(), cycles = [];
  for (const start of edges.keys()) {
    const path = [];
    let node = start;
    for (; node && !seen.has(node); node = edges.get(node)?.to) {
      seen.add(node);
      path.push(node);
    }
    if (path.includes(node)) cycles.push(path.slice(path.indexOf(node)));
  }
  return cycles;
}

/** Replaces the middle of a cycle that is too long to draw by one node, so that the cycle is still seen to close. */
function shorten(cycle, edges) {
  if (cycle.length <= LONGEST_CYCLE) return cycle;
  const kept = cycle.slice(0, LONGEST_CYCLE - 1), rest = cycle.slice(kept.length);
  const standIn = { label: `${rest.length} more, each waiting for the next`, standsFor: rest.length };
  edges.set(kept.at(-1), { ...edges.get(kept.at(-1)), to: standIn });
  edges.set(standIn, { ...edges.get(rest.at(-1)) });
  return [...kept, standIn];
}

/**
 * Splits the graph into its connected parts. The `roots` of a part are a cycle, or else the one node with no arrow out.
 * Each is a tree, {node, waiters, height}, whose waiters are the trees that point to it, the highest first.
 */
function partsOf(edges) {
  const total = new Set([...edges].flatMap(([node, { to }]) => [node, to])).size;
  // A wait for a pulse does not make a deadlock, since any thread might pulse.
  const cycles = findCycles(edges).map((nodes) => ({ nodes, isCycle: true, isDeadlock: nodes.every((node) => edges.get(node).kind !== "waiting") }))
    .sort((a, b) => b.isDeadlock - a.isDeadlock);
  const inCycle = new Set(cycles.flatMap(({ nodes }) => nodes));
  const waitersOf = new Map();
  for (const [node, { to }] of edges) {
    if (!waitersOf.has(to)) waitersOf.set(to, []);
    if (!inCycle.has(node)) waitersOf.get(to).push(node);
  }
  const ends = [...waitersOf.keys()].filter((node) => !edges.has(node)).map((node) => ({ nodes: [node] }));

  let drawn = 0, leftOut = total;
  const treeOf = (node) => {
    leftOut -= node.standsFor ?? 1;
    const waiters = [];
    for (const waiter of waitersOf.get(node) ?? []) if (drawn++ < MOST_NODES) waiters.push(treeOf(waiter));
    waiters.sort((a, b) => b.height - a.height);
    return { node, waiters, height: 1 + (waiters[0]?.height ?? 0) };
  };
  const parts = [];
  for (const part of [...cycles, ...ends]) {
    if (drawn + 1 >= MOST_NODES) break;
    const nodes = shorten(part.nodes, edges);
    drawn += nodes.length;
    parts.push({ ...part, roots: nodes.map(treeOf) });
  }
  return { parts, leftOut };
}

/** `open` is the intervals that are open at the cursor, and `now` the number of its event. */
function showGraph(open, now) {
  const edges = mergeAlikeWaiters(edgesOf(open, now));
  const { parts, leftOut } = partsOf(edges);
  drawGraph(parts, edges);
  byId("graph-note").textContent = [
    edges.size === 0 && "no thread is asleep for a lock, a pulse or another thread",
    parts.some((part) => part.isDeadlock) && "the thick arrows go round in a circle",
    leftOut > 0 && `${count(leftOut, "more node")} left out`,
  ].filter(Boolean).join("; ");
}
