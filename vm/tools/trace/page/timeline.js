// timeline.js: a lane for each thread. What it is doing is on its line, and what it holds is below.
//
// Only what is in view is drawn, and of the things that fall on one pixel, only the first.
/* exported timeline */
/* global trace, byId, element, eventNumbered, lastAtOrBefore, duration, count, phraseFor, layOut, ticksBetween,
   LOOKS, MARKS, newBrush, paintBar, paintMark, paintArrow, paintText */

const timeline = (() => {
  // In rem.
  const NAMES_WIDTH = 9, MARGIN = 0.8, RULER = 1.4, LINE = 1.6, HOLD = 1.25, LANE_GAP = 0.4, REMARK = 1.1;
  const MOST_HOLD_ROWS = 4;

  const canvas = byId("canvas"), scroller = byId("lanes");
  let brush, axis, lanes, laneOf, cursor, isDue;
  let from = 0, to = 1; // The part of the axis that is in view.

  const left = () => NAMES_WIDTH * brush.rem;
  const scale = () => (brush.width - left() - 2 * MARGIN * brush.rem) / (to - from);
  const placeAt = (x) => from + (x - left() - MARGIN * brush.rem) / scale();
  const xOf = (place) => left() + MARGIN * brush.rem + (place - from) * scale();
  const topOf = (lane) => (RULER + lane.top) * brush.rem - scroller.scrollTop;
  const lineOf = (lane) => topOf(lane) + (LANE_GAP + LINE / 2) * brush.rem;
  const eventLane = (event) => laneOf.get(event.thread || (event.kind === "thread started" ? event.detail : 0));

  /** Row 0 is the thread's line. Each lock that it holds gets the first free row under that. */
  function makeLanes(showsHold) {
    laneOf = new Map([...trace.threads.values()].map((thread) => [thread.id, { thread, rows: [[]], events: [] }]));
    for (const stretch of trace.stretches) {
      const lane = laneOf.get(stretch.thread);
      if (!lane) continue;
      if (stretch.kind === "alive") lane.life = stretch;
      if (!LOOKS[stretch.kind] || (stretch.kind === "holding" && !showsHold(stretch.object))) continue;
      let row = stretch.kind === "holding" ? 1 : 0;
      while (row > 0 && lane.rows[row]?.at(-1).to > stretch.from) row++;
      if (row <= MOST_HOLD_ROWS) (lane.rows[row] ??= []).push(stretch);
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

  /** Calls `visit` for the items in view, but after each skips those that end within `pixels` of it. */
  function inView(items, startOf, endOf, pixels, visit) {
    const last = placeAt(brush.width);
    let i = lastAtOrBefore(items, placeAt(left()), endOf) + 1;
    while (i < items.length && startOf(items[i]) <= last) {
      visit(items[i]);
      i = Math.max(i, lastAtOrBefore(items, endOf(items[i]) + pixels / scale(), endOf) - 1) + 1;
    }
  }

  function labelsOf({ kind, about, object, fromNs, toNs }) {
    const { label } = LOOKS[kind];
    const name = object?.label ?? about?.name;
    const full = name && kind !== "spinning" ? `${label} ${name}` : label;
    const timed = trace.summary.clock === "real" ? [`${full} · ${duration(toNs - fromNs)}`] : [];
    return [...timed, full, kind === "holding" ? name : label.split(" ")[0]];
  }

  function paintStretches(stretches, y, height) {
    inView(stretches, (stretch) => stretch.left, (stretch) => stretch.right, 1, (stretch) => {
      const look = LOOKS[stretch.kind];
      const x = Math.round(Math.max(xOf(stretch.left), left() - 2));
      const width = Math.round(Math.min(xOf(stretch.right), brush.width + 2)) - x;
      paintBar(brush, look, x, y, width, height);
      const style = look.pattern === "solid" ? { colour: "on-solid", weight: 600 } : { plate: "panel" };
      const inset = look.pattern === "solid" ? 4 : 10;
      if (width > 24) paintText(brush, labelsOf(stretch), x + inset, y + height / 2, width - inset - 4, style);
    });
  }

  function paintEvents(lane) {
    const { context, colours, rem } = brush;
    const y = lineOf(lane), placeOf = (event) => event.at;
    const isRoomy = axis.steps.length / axis.length / scale() < 0.15; // Events to a pixel, on average.
    context.fillStyle = colours.ink;
    inView(lane.events, placeOf, placeOf, 2, (event) => {
      if (!isRoomy) {
        context.fillRect(Math.round(xOf(event.at)), y - 2, 2, 4);
      } else if (!MARKS[event.kind]) {
        context.beginPath();
        context.arc(xOf(event.at), y, 0.2 * rem, 0, 2 * Math.PI);
        context.fill();
      }
    });
    lane.marks ??= lane.events.filter((event) => MARKS[event.kind]);
    inView(lane.marks, placeOf, placeOf, 6, ({ kind, at }) => {
      const lift = kind === "inflated" ? 0.7 * rem : 0; // Clear of the label of the spin that it is in.
      paintMark(brush, MARKS[kind], xOf(at), y - lift, 0.45 * rem);
    });

    // Remarks take turns between two rows, so that each has the room up to the next but one.
    lane.remarks.forEach((event, i) => {
      const x = xOf(event.at) - 4, end = lane.remarks[i + 2] ? xOf(lane.remarks[i + 2].at) - 10 : brush.width;
      const text = phraseFor(event), row = y + (LINE / 2 + ((i % 2) + 0.35) * REMARK) * rem;
      if (x > left() && end - x > 24) paintText(brush, [text, text.split(" ")[0]], x, row, end - x, { weight: event === cursor ? 700 : 400 });
    });
  }

  function paintLane(lane) {
    const { context, colours, rem } = brush;
    context.fillStyle = colours.rule;
    context.fillRect(0, Math.round(topOf(lane)), brush.width, 1);
    if (lane.life) {
      const x = Math.max(xOf(lane.life.left), 0);
      context.fillStyle = colours.faint;
      context.fillRect(x, lineOf(lane) - 1, Math.min(xOf(lane.life.right), brush.width) - x, 2);
    }
    lane.rows.forEach((stretches, row) => {
      if (row === 0) paintStretches(stretches, lineOf(lane) - 0.68 * rem, 1.36 * rem);
      else paintStretches(stretches, topOf(lane) + (lane.holdsTop + (row - 1) * HOLD) * rem, (HOLD - 0.1) * rem);
    });
    paintEvents(lane);
  }

  function paintWakeUps(shown) {
    let lastX = -Infinity;
    for (const { cause, woken } of axis.wakeUps) {
      const fromX = xOf(cause.at), x = xOf(woken.at), ends = [eventLane(cause), eventLane(woken)];
      if (x < left() || fromX > brush.width || Math.abs(x - lastX) < 14) continue;
      if (ends.some((lane) => lane?.top === undefined) || !ends.some((lane) => shown.includes(lane))) continue;
      paintArrow(brush, fromX, lineOf(ends[0]), x, lineOf(ends[1]));
      lastX = x;
    }
  }

  function paintGap() {
    const { context, colours, height, rem } = brush;
    const x = Math.max(xOf(axis.gap[0]), 0), width = Math.min(xOf(axis.gap[1]), brush.width) - x;
    if (width <= 0) return;
    context.fillStyle = colours.rule;
    context.fillRect(x, 0, width, height);
    context.save();
    context.translate(x + width / 2, height - 0.4 * rem);
    context.rotate(-Math.PI / 2);
    paintText(brush, [`${count(trace.summary.dropped, "event")} dropped`, "dropped"], 0, 0, height - RULER * rem);
    context.restore();
  }

  function paintCursor() {
    const { context, colours, rem } = brush;
    const x = xOf(cursor.at), lane = eventLane(cursor);
    context.fillStyle = context.strokeStyle = colours.cursor;
    context.fillRect(x - 1, 0, 2, brush.height);
    if (lane?.top === undefined) return;
    context.lineWidth = 3;
    context.beginPath();
    context.arc(x, lineOf(lane), 0.72 * rem, 0, 2 * Math.PI);
    context.stroke();
  }

  function paintNamesAndRuler(shown) {
    const { context, colours, rem } = brush;
    for (const lane of shown) {
      const isCurrent = cursor && lane === eventLane(cursor), letters = [...lane.thread.label];
      context.fillStyle = colours[isCurrent ? "mark" : "panel"];
      context.fillRect(0, Math.round(topOf(lane)) + 1, left(), Math.floor(lane.height * rem) - 1);
      const cuts = [18, 15, 12, 9].map((length) => `${letters.slice(0, length).join("")}…`);
      paintText(brush, [lane.thread.label, ...cuts], 4, lineOf(lane), left() - 8, { weight: isCurrent ? 700 : 500 });
    }
    context.fillStyle = colours.panel;
    context.fillRect(0, 0, brush.width, RULER * rem);
    const title = axis.mode === "steps" ? "event" : trace.summary.clock === "real" ? "time" : "virtual time";
    paintText(brush, [title], 4, 0.65 * rem, left(), { colour: "faint" });
    for (const [place, label] of ticksBetween(axis, from, to, brush.width / (6.5 * rem))) {
      context.fillStyle = colours.faint;
      context.fillRect(xOf(place), 0.3 * rem, 1, (RULER - 0.3) * rem);
      paintText(brush, [label], xOf(place) + 4, 0.65 * rem, brush.width - xOf(place) - 4, { colour: "faint" });
    }
  }

  function paint() {
    isDue = false;
    brush.context.clearRect(0, 0, brush.width, brush.height);
    const shown = lanes.filter((lane) => topOf(lane) < brush.height && topOf(lane) + lane.height * brush.rem > 0);
    shown.forEach(paintLane);
    if (axis.gap) paintGap();
    paintWakeUps(shown);
    if (cursor) paintCursor();
    paintNamesAndRuler(shown);
    canvas.dataset.view = `${from} ${to}`;
  }

  function repaint() {
    if (!isDue) requestAnimationFrame(paint);
    isDue = true;
  }

  function paintLegend() {
    const present = new Set();
    for (const items of [axis.steps, ...lanes.flatMap((lane) => lane.rows)]) items.forEach((item) => present.add(item.kind));
    if (present.has("sleeping") || present.has("idle")) present.add("joining");
    const entry = (text, draw) => {
      const swatch = element("canvas");
      draw(newBrush(swatch, 28, 14));
      return element("span", "", swatch, text);
    };
    const listed = (table) => Object.entries(table).filter(([kind, row]) => row.legend && present.has(kind)).map(([, row]) => row);
    byId("legend").replaceChildren(
      ...listed(LOOKS).map((look) => entry(look.legend, (small) => paintBar(small, look, 1, 1, 26, 12))),
      ...listed(MARKS).map((mark) => entry(mark.legend, (small) => paintMark(small, mark, 21, 7, 6))),
      ...(axis.wakeUps.length > 0 ? [entry("wakes", (small) => paintArrow(small, 0, 7, 30, 7))] : []));
  }

  /** Call this when the window's size or the theme has changed. */
  function refresh() {
    canvas.style.height = "0";
    const { clientWidth, clientHeight } = scroller;
    canvas.style.height = `${clientHeight}px`;
    brush = newBrush(canvas, clientWidth, clientHeight);
    paintLegend();
    repaint();
  }

  function setView(start, length) {
    const width = Math.min(Math.max(length, axis.mode === "steps" ? 4 : 200), axis.length);
    from = Math.min(Math.max(start, 0), axis.length - width);
    to = from + width;
    repaint();
  }

  function zoom(factor, about = cursor && cursor.at >= from && cursor.at <= to ? cursor.at : (from + to) / 2) {
    const width = Math.max((to - from) / factor, axis.mode === "steps" ? 4 : 200);
    setView(about - ((about - from) * width) / (to - from), width);
  }

  /** The nearest in the lane that was clicked, or if that has none nearby, in any. */
  function eventAt(x, y) {
    const nearestIn = (events) => {
      const i = lastAtOrBefore(events, placeAt(x), (event) => event.at);
      return events.slice(Math.max(i, 0), i + 2).sort((a, b) => Math.abs(xOf(a.at) - x) - Math.abs(xOf(b.at) - x))[0];
    };
    const own = nearestIn(lanes.findLast((lane) => topOf(lane) <= y)?.events ?? []);
    return own && Math.abs(xOf(own.at) - x) < brush.rem ? own : nearestIn(axis.steps);
  }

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

  function arrange(mode, steps, showsHold) {
    axis = layOut(mode, steps);
    axis.wakeUps = steps.filter(({ cause }) => cause).map((woken) => ({ cause: eventNumbered(woken.cause), woken })).filter(({ cause }) => cause);
    makeLanes(showsHold);
    refresh();
    setView(0, axis.length);
  }

  /** Moves the cursor, and the view as far as it must to keep it in sight. */
  function show(event) {
    cursor = event;
    if (event.at < from || event.at > to) setView(event.at - (to - from) / 2, to - from);
    const lane = eventLane(event), ruler = RULER * brush.rem;
    if (lane?.top !== undefined && (topOf(lane) < ruler - 1 || topOf(lane) + lane.height * brush.rem > brush.height + 1)) {
      scroller.scrollTop = lane.top * brush.rem - (brush.height - ruler) / 3;
    }
    repaint();
  }

  return { arrange, show, zoom, listen, refresh, fit: () => setView(0, axis.length) };
})();
