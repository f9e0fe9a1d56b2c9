// paint.js: draws the bars, marks, arrows and text of the timeline and its legend on a canvas.
/* exported BARS, MARKS, newPainter, paintBar, paintMark, paintArrow, paintText */

// For each kind of interval that is drawn: its bar's colour and pattern, its text in the legend, and the
// label on the bar. `brief` is a shorter label, for a narrow bar.
const BARS = {
  holding: { colour: "holding", pattern: "solid", legend: "holds a lock", label: "holds" },
  running: { colour: "idle", pattern: "solid", legend: "runs a job of the pool's", label: "runs" },
  spinning: { colour: "spinning", pattern: "zigzag", legend: "spins", label: "spins" },
  asleep: { colour: "asleep", pattern: "slanted", legend: "asleep on a lock's event", label: "asleep on", brief: "asleep" },
  waiting: { colour: "waiting", pattern: "upright", legend: "waits for a pulse or a signal", label: "waits on", brief: "waits" },
  joining: { colour: "idle", pattern: "dotted", legend: "joins or sleeps", label: "joins" },
  sleeping: { colour: "idle", pattern: "dotted", label: "sleeps" },
  idle: { colour: "idle", pattern: "dotted", label: "idle" },
  collecting: { colour: "ink", pattern: "solid", legend: "collects", label: "collects" },
};

// Most events are drawn as a dot, but these get a polygon. Its corners lie in a square from -1 to 1.
const CROSS = [[-1, -0.6], [-0.6, -1], [0, -0.4], [0.6, -1], [1, -0.6], [0.4, 0], [1, 0.6], [0.6, 1], [0, 0.4], [-0.6, 1], [-1, 0.6], [-0.4, 0]];
const MARKS = {
  inflated: { colour: "ink", legend: "inflates", corners: [[0, -1], [1, 0], [0, 1], [-1, 0]] },
  preempted: { colour: "cursor", legend: "is preempted", corners: [[-1, -0.9], [1, -0.9], [0, 1]] },
  failed: { colour: "cursor", legend: "fails", corners: CROSS },
  deadlocked: { colour: "cursor", legend: "deadlock", corners: CROSS },
};

// For each pattern, the lines of a tile of 8 by 8 pixels, which is repeated to fill a bar.
const TILES = {
  zigzag: [[[0, 6], [4, 2], [8, 6]]],
  slanted: [[[-2, 2], [2, -2]], [[0, 8], [8, 0]], [[6, 10], [10, 6]]],
  upright: [[[4, 0], [4, 8]]],
  dotted: [[[3.3, 4], [4.7, 4]]],
};

function makePath(context, points) {
  context.beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
}

/** Sizes the canvas for this screen. Returns a painter: the canvas's context, with the theme's colours and font. */
function newPainter(canvas, width, height) {
  const style = getComputedStyle(document.documentElement);
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(devicePixelRatio, devicePixelRatio);
  context.textBaseline = "middle";
  const names = ["panel", "page", "ink", "faint", "rule", "mark", "cursor", "on-solid", ...Object.values(BARS).map((bar) => bar.colour)];
  const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  const rem = parseFloat(style.fontSize);
  return { context, colours, rem, width, height, fills: new Map(), font: `${0.85 * rem}px ${style.fontFamily}` };
}

/** The canvas pattern for a kind of bar. It is made on first use. */
function fillFor({ context, colours, fills }, bar) {
  if (!fills.has(bar)) {
    const tile = new OffscreenCanvas(8, 8).getContext("2d");
    tile.fillStyle = colours.panel;
    tile.fillRect(0, 0, 8, 8);
    tile.strokeStyle = colours[bar.colour];
    tile.lineWidth = 1.4;
    for (const line of TILES[bar.pattern]) {
      makePath(tile, line);
      tile.stroke();
    }
    fills.set(bar, context.createPattern(tile.canvas, "repeat"));
  }
  return fills.get(bar);
}

/** Draws the first of the texts that is at most `room` pixels wide, if there is one. */
function paintText({ context, colours, font, rem }, texts, x, y, room, { colour = "ink", background, weight = 400 } = {}) {
  context.font = `${weight} ${font}`;
  const text = texts.find((candidate) => context.measureText(candidate).width <= room);
  if (text === undefined) return;
  if (background) {
    context.fillStyle = colours[background];
    context.fillRect(x - 4, y - 0.62 * rem, context.measureText(text).width + 8, 1.24 * rem);
  }
  context.fillStyle = colours[colour];
  context.fillText(text, x, y + 0.5);
}

function paintBar(painter, bar, x, y, width, height) {
  const { context, colours } = painter;
  const isSolid = bar.pattern === "solid" || width < 5;
  context.fillStyle = isSolid ? colours[bar.colour] : fillFor(painter, bar);
  context.fillRect(x, y, Math.max(width, 1), height);
  if (isSolid) return;
  context.strokeStyle = colours[bar.colour];
  context.lineWidth = 1.5;
  context.strokeRect(x, y, width, height);
}

function paintMark({ context, colours }, mark, x, y, size) {
  makePath(context, mark.corners.map(([across, down]) => [x + across * size, y + down * size]));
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
  makePath(context, [[fromX, fromY], back(5, 0)]);
  context.stroke();
  makePath(context, [back(3, 0), back(14, 0.35), back(14, -0.35)]);
  context.fill();
}
