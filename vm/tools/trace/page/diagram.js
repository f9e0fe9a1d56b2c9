// diagram.js: draws the wait-for graph that graph.js has worked out.
//
// The browser lays out the boxes and labels as ordinary text, in columns, so they cannot overlap and never shrink. The
// arrows are added afterwards, in lanes that page.css keeps free of labels. A cycle goes down one column and up a second.
//
//     [thread 2]                       A node's waiters come before it in its column.
//      | waits to enter                The first is straight in line,
//      |  +- [thread 3]                and any others are indented.
//      v  v   waits to enter
//     [gate]
/* exported drawGraph */
/* global byId, element, shape, arrow, titleOf */

// In rem: how far from a box's left edge the two lanes are, and how far beyond the columns a cycle turns.
const STRAIGHT_LANE = 0.8, INDENTED_LANE = 1.9, TURN = 0.2;

/**
 * Returns the elements of a tree, in the order of its arrows. It adds {node, box, isIndented} to `placed` for each node.
 * If the tree's root is on a cycle, the place straight in line with it is taken, and all of its waiters are indented.
 */
function elementsOf({ node, waiters }, edges, placed, { isIndented = false, isOnCycle = false } = {}) {
  const before = waiters.flatMap((waiter, i) => (i === 0 && !isOnCycle ? elementsOf(waiter, edges, placed)
    : element("div", "column indented", ...elementsOf(waiter, edges, placed, { isIndented: true }))));
  const box = element("div", node.isObject ? "node lock" : "node thread", titleOf(node));
  placed.push({ node, box, isIndented });
  return [...before, box, ...(edges.has(node) ? [element("div", "edge-label", edges.get(node).label)] : [])];
}

/** Returns the arrows of a part whose elements are in the page. */
function arrowsOf({ part, frame, columns, placed }, edges) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize), origin = frame.getBoundingClientRect();
  const measure = (item) => {
    const { left, top, bottom } = item.getBoundingClientRect();
    return { left: left - origin.left, top: top - origin.top, bottom: bottom - origin.top, goesUp: Boolean(item.closest(".up")) };
  };
  const boxes = new Map(placed.map(({ node, box }) => [node, measure(box)]));
  const roots = part.roots.map((root) => root.node);
  const [down, up] = columns.map(measure), lane = (box) => box.left + STRAIGHT_LANE * rem;
  const bottomTurn = up && [down, up].map((column) => [lane(column), down.bottom + TURN * rem]);
  const topTurn = up && [up, down].map((column) => [lane(column), down.top - TURN * rem]);

  return placed.filter(({ node }) => edges.has(node)).map(({ node, isIndented }) => {
    const { to, kind } = edges.get(node), box = boxes.get(node), target = boxes.get(to);
    const end = target.goesUp ? target.bottom + 2 : target.top - 2;
    const style = part.isDeadlock && roots.includes(node) ? "deadlock" : kind === "waiting" ? "dashed" : "";
    if (isIndented) {
      const x = target.left + INDENTED_LANE * rem, middle = (box.top + box.bottom) / 2;
      return arrow([[box.left, middle], [x, middle], [x, end]], style);
    }
    const turns = to === node ? [...bottomTurn, ...topTurn] : box.goesUp === target.goesUp ? [] : box.goesUp ? topTurn : bottomTurn;
    return arrow([[lane(box), box.goesUp ? box.top : box.bottom], ...turns, [lane(target), end]], style);
  });
}

/** `parts` are as partsOf in graph.js returns them, and `edges` maps each node to its arrow. */
function drawGraph(parts, edges) {
  const drawings = parts.map((part) => {
    const placed = [], half = Math.ceil(part.roots.length / 2);
    const column = (style, roots) => element("div", style, ...roots.flatMap((root) => elementsOf(root, edges, placed, { isOnCycle: part.isCycle })));
    const columns = part.isCycle ? [column("column", part.roots.slice(0, half)), column("column up", part.roots.slice(half))]
      : [column("column", part.roots)];
    return { part, columns, placed, frame: element("div", part.isCycle ? "part cycle" : "part", ...columns) };
  });
  byId("graph").replaceChildren(...drawings.map(({ frame }) => frame));
  const arrows = drawings.map((drawing) => arrowsOf(drawing, edges));
  drawings.forEach(({ frame }, i) => frame.append(shape("svg", { class: "arrows" }, ...arrows[i])));

  const waiting = drawings.flatMap(({ placed }) => placed).filter(({ node }) => edges.has(node));
  byId("graph").setAttribute("aria-label", waiting.map(({ node }) => `${titleOf(node)} ${edges.get(node).label} ${titleOf(edges.get(node).to)}`).join("; "));
}
