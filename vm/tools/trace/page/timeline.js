// timeline.js: draws the timeline, and handles the mouse in it.
//
// Each thread has a lane. What the thread is doing is drawn on the lane's line, and the locks that it holds are
// bars below that. To keep a long trace fast, only what is in view is drawn, and most of the items that would
// fall on the same pixel are skipped.
/* exported timeline */
/* global trace, byId, element, isolateWords, threadNumbered, eventNumbered, lastAtOrBefore, duration, count, phraseFor, layOut, ticksBetween,
   BARS, MARKS, newPainter, paintBar, paintMark, paintArrow, paintText */

const timeline = (() => {
  // Sizes in rem. LINE, HOLD and REMARK are the heights of a lane's line, of a held lock and of a row of remarks.
  const NAMES_WIDTH = 9, MARGIN = 0.8, RULER = 1.4, LINE = 1.6, HOLD = 1.25, LANE_GAP = 0.4, REMARK = 1.1;
  const NAMES_SHARE = 0.3; // The most of a narrow canvas that the names may take.
  const MOST_HOLD_ROWS = 4;
  const SMALLEST_VIEW = { steps: 4, time: 200 }; // The limit on zooming in, in events or in nanoseconds.

  const canvas = byId("canvas"), scroller = byId("lanes");
  let painter, axis, lanes, laneOf, cursor, isPaintScheduled;
  let from = 0, to = 1; // The part of the axis that is in view.

  // These convert between places on the axis (see axis.js) and pixels on the canvas.
  const left = () => Math.min(NAMES_WIDTH * painter.rem, NAMES_SHARE * painter.width);
  const scale = () => (painter.width - left() - 2 * MARGIN * painter.rem) / (to - from);
  const placeAt = (x) => from + (x - left() - MARGIN * painter.rem) / scale();
  const xOf = (place) => left() + MARGIN * painter.rem + (place - from) * scale();
  const topOf = (lane) => (RULER + lane.top) * painter.rem - scroller.scrollTop;
  const lineOf = (lane) => topOf(lane) + (LANE_GAP + LINE / 2) * painter.rem;
  // The start of a thread by the runtime itself, which is "thread 0", is drawn in the new thread's lane.
  const eventLane = (event) => laneOf.get(event.thread || (event.kind === "thread started" ? event.detail : 0));

  /** Row 0 is the thread's line. Each lock that it holds, and a pool's job, gets the first free row under that. */
  function makeLanes(showsHold) {
    laneOf = new Map([...trace.threads.values()].map((thread) => [thread.id, { thread, rows: [[]], events: [] }]));
    for (const interval of trace.intervals) {
      const lane = laneOf.get(interval.thread);
      if (!lane) continue;
      if (interval.kind === "alive") lane.life = interval;
      if (!BARS[interval.kind] || (interval.kind === "holding" && !showsHold(interval.object))) continue;
      let row = interval.kind === "holding" || interval.kind === "running" ? 1 : 0;
      while (row > 0 && lane.rows[row]?.at(-1).to > interval.from) row++;
      if (row <= MOST_HOLD_ROWS) (lane.rows[row] ??= []).push(interval);
    }
    for (const event of axis.steps) eventLane(event)?.events.push(event);
    lanes = [...laneOf.values()].filter((lane) => lane.life || lane.events.length > 0 || lane.rows[0].length > 0)
      .sort((a, b) => (a.thread.id || Infinity) - (b.thread.id || Infinity));
    let top = 0;
    for (const lane of lanes) {
      lane.remarks = lane.events.filter((event) => event.kind === "remark");
      lane.top = top;
      lane.holdsTop = LANE_GAP + LINE + (lane.remarks.length > 0 ? 2 * REMARK : 0);
      top += lane.height = lane.holdsTop + (lane.rows.length - 1) * HOLD + LANE_GAP;
    }
    byId("lanes-height").style.height = `${RULER + top}rem`;
  }

  /** Calls `visit` for the sorted items in view. Of those that end within `pixels` of each other, it skips most. */
  function inView(items, startOf, endOf, pixels, visit) {
    const last = placeAt(painter.width);
    let i = lastAtOrBefore(items, placeAt(left()), endOf) + 1;
    while (i < items.length && startOf(items[i]) <= last) {
      visit(items[i]);
      i = Math.max(i, lastAtOrBefore(items, endOf(items[i]) + pixels / scale(), endOf) - 1) + 1;
    }
  }

  /** The texts that could label an interval's bar, the longest first. */
  function labelsOf({ kind, subject, object, fromNs, toNs }) {
    const { label, brief = label } = kind === "waiting" && object?.noun ? { label: "waits for", brief: "waits" } : BARS[kind];
    const name = object?.label ?? (subject?.thread ? threadNumbered(subject.thread).name : subject && isolateWords(subject.name));
    if (kind === "running") return [`${label} ${name}`, name.split(" ").at(-1), label];
    const full = name && kind !== "spinning" && kind !== "idle" ? `${label} ${name}` : label;
    const timed = trace.summary.clock === "real" ? [`${full} · ${duration(toNs - fromNs)}`] : [];
    return [...timed, full, kind === "holding" ? name : brief];
  }

  function paintIntervals(intervals, y, height) {
    inView(intervals, (interval) => interval.left, (interval) => interval.right, 1, (interval) => {
      const bar = BARS[interval.kind];
      const x = Math.round(Math.max(xOf(interval.left), left() - 2));
      const width = Math.round(Math.min(xOf(interval.right), painter.width + 2)) - x;
      paintBar(painter, bar, x, y, width, height);
      const style = bar.pattern === "solid" ? { colour: "on-solid", weight: 600 } : { background: "panel" };
      const inset = bar.pattern === "solid" ? 4 : 10;
      if (width > 24) paintText(painter, labelsOf(interval), x + inset, y + height / 2, width - inset - 4, style);
    });
  }

  function paintEvents(lane) {
    const { context, colours, rem } = painter;
    const y = lineOf(lane), at = (event) => event.at;
    const isSparse = axis.steps.length / axis.length / scale() < 0.15; // Events to a pixel, on average.
    context.fillStyle = colours.ink;
    inView(lane.events, at, at, 2, (event) => {
      if (!isSparse) {
        context.fillRect(Math.round(xOf(event.at)), y - 2, 2, 4);
      } else if (!MARKS[event.kind]) {
        context.beginPath();
        context.arc(xOf(event.at), y, 0.2 * rem, 0, 2 * Math.PI);
        context.fill();
      }
    });
    lane.marks ??= lane.events.filter((event) => MARKS[event.kind]);
    inView(lane.marks, at, at, 6, (event) => {
      const lift = event.kind === "inflated" ? 0.7 * rem : 0; // An inflation is raised, so as not to cover a spin's label.
      paintMark(painter, MARKS[event.kind], xOf(event.at), y - lift, 0.45 * rem);
    });

    // Remarks (the reads and writes that `explore` reports) alternate between two rows, so that each has more room.
    lane.remarks.forEach((event, i) => {
      const x = xOf(event.at) - 4, end = lane.remarks[i + 2] ? xOf(lane.remarks[i + 2].at) - 10 : painter.width;
      const text = phraseFor(event), row = y + (LINE / 2 + ((i % 2) + 0.35) * REMARK) * rem;
      if (x > left() && end - x > 24) paintText(painter, [text, text.split(" ")[0]], x, row, end - x, { weight: event === cursor ? 700 : 400 });
    });
  }

  function paintLane(lane) {
    const { context, colours, rem } = painter;
    context.fillStyle = colours.rule;
    context.fillRect(0, Math.round(topOf(lane)), painter.width, 1);
    if (lane.life) {
      const x = Math.max(xOf(lane.life.left), 0);
      context.fillStyle = colours.faint;
      context.fillRect(x, lineOf(lane) - 1, Math.min(xOf(lane.life.right), painter.width) - x, 2);
    }
    lane.rows.forEach((intervals, row) => {
      if (row === 0) paintIntervals(intervals, lineOf(lane) - 0.68 * rem, 1.36 * rem);
      else paintIntervals(intervals, topOf(lane) + (lane.holdsTop + (row - 1) * HOLD) * rem, (HOLD - 0.1) * rem);
    });
    paintEvents(lane);
  }

  /** An arrow to each wake-up from its cause, but for those that would crowd the one before. `shown` is the lanes in view. */
  function paintWakeUps(shown) {
    let lastX = -Infinity;
    for (const { cause, woken } of axis.wakeUps) {
      const fromX = xOf(cause.at), x = xOf(woken.at), ends = [eventLane(cause), eventLane(woken)];
      if (x < left() || fromX > painter.width || Math.abs(x - lastX) < 14) continue;
      if (ends.some((lane) => lane?.top === undefined) || !ends.some((lane) => shown.includes(lane))) continue;
      paintArrow(painter, fromX, lineOf(ends[0]), x, lineOf(ends[1]));
      lastX = x;
    }
  }

  /** The band that stands for the dropped events. */
  function paintGap() {
    const { context, colours, height, rem } = painter;
    const x = Math.max(xOf(axis.gap[0]), 0), width = Math.min(xOf(axis.gap[1]), painter.width) - x;
    if (width <= 0) return;
    context.fillStyle = colours.rule;
    context.fillRect(x, 0, width, height);
    context.save();
    context.translate(x + width / 2, height - 0.4 * rem);
    context.rotate(-Math.PI / 2);
    paintText(painter, [`${count(trace.summary.dropped, "event")} dropped`, "dropped"], 0, 0, height - RULER * rem);
    context.restore();
  }

  function paintCursor() {
    const { context, colours, rem } = painter;
    const x = xOf(cursor.at), lane = eventLane(cursor);
    context.fillStyle = context.strokeStyle = colours.cursor;
    context.fillRect(x - 1, 0, 2, painter.height);
    if (lane?.top === undefined) return;
    context.lineWidth = 3;
    context.beginPath();
    context.arc(x, lineOf(lane), 0.72 * rem, 0, 2 * Math.PI);
    context.stroke();
  }

  function paintNamesAndRuler(shown) {
    const { context, colours, rem } = painter;
    for (const lane of shown) {
      const isCurrent = cursor && lane === eventLane(cursor), letters = [...lane.thread.label];
      context.fillStyle = colours[isCurrent ? "mark" : "panel"];
      context.fillRect(0, Math.round(topOf(lane)) + 1, left(), Math.floor(lane.height * rem) - 1);
      const cuts = [18, 15, 12, 9, 6, 3].map((length) => `${letters.slice(0, length).join("")}…`);
      paintText(painter, [lane.thread.label, ...cuts], 4, lineOf(lane), left() - 8, { weight: isCurrent ? 700 : 500 });
    }
    context.fillStyle = colours.panel;
    context.fillRect(0, 0, painter.width, RULER * rem);
    const title = axis.mode === "steps" ? "event" : trace.summary.clock === "real" ? "time" : "virtual time";
    paintText(painter, [title], 4, 0.65 * rem, left(), { colour: "faint" });
    for (const [place, label] of ticksBetween(axis, from, to, painter.width / (6.5 * rem))) {
      context.fillStyle = colours.faint;
      context.fillRect(xOf(place), 0.3 * rem, 1, (RULER - 0.3) * rem);
      paintText(painter, [label], xOf(place) + 4, 0.65 * rem, painter.width - xOf(place) - 4, { colour: "faint" });
    }
  }

  function paint() {
    isPaintScheduled = false;
    painter.context.clearRect(0, 0, painter.width, painter.height);
    const shown = lanes.filter((lane) => topOf(lane) < painter.height && topOf(lane) + lane.height * painter.rem > 0);
    shown.forEach(paintLane);
    if (axis.gap) paintGap();
    paintWakeUps(shown);
    if (cursor) paintCursor();
    paintNamesAndRuler(shown);
    canvas.dataset.view = `${from} ${to}`; // For the tests, which cannot read a canvas.
  }

  function repaint() {
    if (!isPaintScheduled) requestAnimationFrame(paint);
    isPaintScheduled = true;
  }

  function paintLegend() {
    const present = new Set();
    for (const items of [axis.steps, ...lanes.flatMap((lane) => lane.rows)]) items.forEach((item) => present.add(item.kind));
    if (present.has("sleeping") || present.has("idle")) present.add("joining"); // The three look alike, and share an entry.
    const entry = (text, draw) => {
      const swatch = element("canvas");
      draw(newPainter(swatch, 28, 14));
      return element("span", "", swatch, text);
    };
    const listed = (table) => Object.entries(table).filter(([kind, row]) => row.legend && present.has(kind)).map(([, row]) => row);
    byId("legend").replaceChildren(
      ...listed(BARS).map((bar) => entry(bar.legend, (small) => paintBar(small, bar, 1, 1, 26, 12))),
      ...listed(MARKS).map((mark) => entry(mark.legend, (small) => paintMark(small, mark, 21, 7, 6))),
      ...(axis.wakeUps.length > 0 ? [entry("wakes", (small) => paintArrow(small, 0, 7, 30, 7))] : []));
  }

  /** Call this when the window's size or the theme has changed. */
  function refresh() {
    canvas.style.height = "0"; // So that its old height does not count in the measurement.
    const { clientWidth, clientHeight } = scroller;
    canvas.style.height = `${clientHeight}px`;
    painter = newPainter(canvas, clientWidth, clientHeight);
    paintLegend();
    repaint();
  }

  /** Shows this part of the axis, as far as the ends of the axis and the limit on zooming allow. */
  function setView(start, length) {
    const width = Math.min(Math.max(length, SMALLEST_VIEW[axis.mode]), axis.length);
    from = Math.min(Math.max(start, 0), axis.length - width);
    to = from + width;
    repaint();
  }

  /** The place `about` stays where it is on the screen. By default that is the cursor, if it is in view. */
  function zoom(factor, about = cursor && cursor.at >= from && cursor.at <= to ? cursor.at : (from + to) / 2) {
    const width = Math.max((to - from) / factor, SMALLEST_VIEW[axis.mode]);
    setView(about - ((about - from) * width) / (to - from), width);
  }

  /** The event nearest to a click: one in the clicked lane if that has one nearby, and otherwise one in any lane. */
  function eventAt(x, y) {
    const nearestIn = (events) => {
      const i = lastAtOrBefore(events, placeAt(x), (event) => event.at);
      return events.slice(Math.max(i, 0), i + 2).sort((a, b) => Math.abs(xOf(a.at) - x) - Math.abs(xOf(b.at) - x))[0];
    };
    const own = nearestIn(lanes.findLast((lane) => topOf(lane) <= y)?.events ?? []);
    return own && Math.abs(xOf(own.at) - x) < painter.rem ? own : nearestIn(axis.steps);
  }

  /** Installs the mouse handlers. `pick` is called with the event that the user clicks. */
  function listen(pick) {
    let drag;
    canvas.addEventListener("pointerdown", ({ clientX, pointerId }) => {
      drag = { x: clientX, from, hasMoved: false };
      canvas.setPointerCapture(pointerId);
    });
    canvas.addEventListener("pointermove", ({ clientX }) => {
      if (drag && (drag.hasMoved ||= Math.abs(clientX - drag.x) > 4)) setView(drag.from - (clientX - drag.x) / scale(), to - from);
    });
    canvas.addEventListener("pointerup", ({ offsetX, offsetY }) => {
      if (drag && !drag.hasMoved && offsetX > left()) pick(eventAt(offsetX, offsetY));
      drag = undefined;
    });
    canvas.addEventListener("pointercancel", () => (drag = undefined));
    canvas.addEventListener("wheel", (wheel) => {
      if (wheel.offsetX < left()) return; // Over the names, it scrolls the lanes.
      wheel.preventDefault();
      const unit = wheel.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      const across = wheel.shiftKey ? wheel.deltaX + wheel.deltaY : wheel.deltaX;
      if (wheel.shiftKey || Math.abs(across) > Math.abs(wheel.deltaY)) setView(from + (across * unit) / scale(), to - from);
      else zoom(2 ** ((-wheel.deltaY * unit) / 200), placeAt(wheel.offsetX));
    }, { passive: false });
    scroller.addEventListener("scroll", repaint);
  }

  /** Lays out the timeline. `showsHold` says for each object whether to draw bars for holding its lock. */
  function arrange(mode, steps, showsHold) {
    axis = layOut(mode, steps);
    axis.wakeUps = steps.filter(({ cause }) => cause).map((woken) => ({ cause: eventNumbered(woken.cause), woken })).filter(({ cause }) => cause);
    makeLanes(showsHold);
    refresh();
    setView(0, axis.length);
  }

  /** Moves the cursor to the event, and scrolls if the event is out of view. */
  function show(event) {
    cursor = event;
    if (event.at < from || event.at > to) setView(event.at - (to - from) / 2, to - from);
    const lane = eventLane(event), ruler = RULER * painter.rem;
    if (lane?.top !== undefined && (topOf(lane) < ruler - 1 || topOf(lane) + lane.height * painter.rem > painter.height + 1)) {
      scroller.scrollTop = lane.top * painter.rem - (painter.height - ruler) / 3;
    }
    repaint();
  }

  return { arrange, show, zoom, listen, refresh, fit: () => setView(0, axis.length) };
})();
