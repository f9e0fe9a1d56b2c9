// paint.js: the marks that the timeline and its legend are made of.
/* exported LOOKS, MARKS, newBrush, paintBar, paintMark, paintArrow, paintText */

// For each kind of stretch that is drawn: its colour, its pattern, and what it is called.
const LOOKS = {
  holding: { colour: "holding", pattern: "solid", legend: "holds a lock", label: "holds" },
  spinning: { colour: "spinning", pattern: "zigzag", legend: "spins", label: "spins" },
  asleep: { colour: "asleep", pattern: "slanted", legend: "asleep on a lock's event", label: "asleep on" },
  waiting: { colour: "waiting", pattern: "upright", legend: "waits for a pulse", label: "waits on" },
  joining: { colour: "idle", pattern: "dotted", legend: "joins or sleeps", label: "joins" },
  sleeping: { colour: "idle", pattern: "dotted", label: "sleeps" },
  idle: { colour: "idle", pattern: "dotted", label: "idle" },
  collecting: { colour: "ink", pattern: "solid", legend: "collects", label: "collects" },
};

// Events that get more than a dot: the corners of each one's shape, in a square from -1 to 1.
const CROSS = [[-1, -0.6], [-0.6, -1], [0, -0.4], [0.6, -1], [1, -0.6], [0.4, 0], [1, 0.6], [0.6, 1], [0, 0.4], [-0.6, 1], [-1, 0.6], [-0.4, 0]];
const MARKS = {
  inflated: { colour: "ink", legend: "inflates", corners: [[0, -1], [1, 0], [0, 1], [-1, 0]] },
  preempted: { colour: "cursor", legend: "is preempted", corners: [[-1, -0.9], [1, -0.9], [0, 1]] },
  failed: { colour: "cursor", legend: "fails", corners: CROSS },
  deadlocked: { colour: "cursor", legend: "deadlock", corners: CROSS },
};

// Each is the lines of a tile of 8 by 8.
const TILES = {
  zigzag: [[[0, 6], [4, 2], [8, 6]]],
  slanted: [[[-2, 2], [2, -2]], [[0, 8], [8, 0]], [[6, 10], [10, 6]]],
  upright: [[[4, 0], [4, 8]]],
  dotted: [[[3.3, 4], [4.7, 4]]],
};

function tracePath(context, points) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

/** Sizes the canvas for this screen, and looks up the theme's colours. */
function newBrush(canvas, width, height) {
  const style = getComputedStyle(document.documentElement);
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textBaseline = "middle";
  const names = ["panel", "page", "ink", "faint", "rule", "mark", "cursor", "on-solid", ...Object.values(LOOKS).map((look) => look.colour)];
  const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  const rem = parseFloat(style.fontSize);
  return { context, colours, rem, width, height, fills: new Map(), font: `${0.85 * rem}px ${style.fontFamily}` };
}

function fillFor({ context, colours, fills }, look) {
  if (!fills.has(look)) {
    const tile = new OffscreenCanvas(8, 8).getContext("2d");
    tile.fillStyle = colours.panel;
    tile.fillRect(0, 0, 8, 8);
    tile.strokeStyle = colours[look.colour];
    tile.lineWidth = 1.4;
    for (const line of TILES[look.pattern]) {
      tracePath(tile, line);
      tile.stroke();
    }
    fills.set(look, context.createPattern(tile.canvas, "repeat"));
  }
  return fills.get(look);
}

/** Draws the first of the texts that fits, if any does. */
function paintText({ context, colours, font, rem }, texts, x, y, room, { colour = "ink", plate, weight = 400 } = {}) {
  context.font = `${weight} ${font}`;
  const text = texts.find((candidate) => context.measureText(candidate).width <= room);
  if (text === undefined) return;
  if (plate) {
    context.fillStyle = colours[plate];
    context.fillRect(x - 4, y - 0.62 * rem, context.measureText(text).width + 8, 1.24 * rem);
  }
  context.fillStyle = colours[colour];
  context.fillText(text, x, y + 0.5);
}

function paintBar(brush, look, x, y, width, height) {
  const { context, colours } = brush;
  const isSolid = look.pattern === "solid" || width < 5;
  context.fillStyle = isSolid ? colours[look.colour] : fillFor(brush, look);
  context.fillRect(x, y, Math.max(width, 1), height);
  if (isSolid) return;
  context.strokeStyle = colours[look.colour];
  context.lineWidth = 1.5;
  context.strokeRect(x, y, width, height);
}

function paintMark({ context, colours }, mark, x, y, size) {
  tracePath(context, mark.corners.map(([across, down]) => [x + across * size, y + down * size]));
  context.closePath();
  context.strokeStyle = colours.panel;
  context.lineWidth = 3;
  context.stroke();
  context.fillStyle = colours[mark.colour];
  context.fill();
}

function paintArrow({ context, colours }, fromX, fromY, x, y) {
  const angle = Math.atan2(y - fromY, x - fromX);
  const back = (length, turn) => [x - length * Math.cos(angle + turn), y - length * Math.sin(angle + turn)];
  context.strokeStyle = context.fillStyle = colours.ink;
  context.lineWidth = 1.5;
  tracePath(context, [[fromX, fromY], back(5, 0)]);
  context.stroke();
  tracePath(context, [back(3, 0), back(14, 0.35), back(14, -0.35)]);
  context.fill();
}
