// axis.js: where along the timeline each event and stretch lies.
//
// To scale, a spin of 8 µs cannot be seen beside a sleep of 100 ms. Evenly spaced, every event that
// is stepped through has the same room. Either way the dropped part of a run gets only a narrow band.
/* exported layOut, ticksBetween */
/* global trace, eventNumbered, duration, lastAtOrBefore */

const GAP_SHARE = 0.03;

/** Those that are not stepped through share the room between their neighbours. */
function spaceEvenly(steps) {
  const { events } = trace;
  const places = new Float64Array(events.length);
  let start = -1;
  [...steps.map((event) => event.index), events.length].forEach((end, step) => {
    for (let i = start + 1; i <= end && i < events.length; i++) places[i] = step + (i - start) / (end - start);
    start = end;
  });
  return { places, length: steps.length + 1 };
}

/** Sets `at` in each event, and `left` and `right` in each stretch. Returns the axis. */
function layOut(mode, steps) {
  const { events, stretches, afterGap } = trace;
  const { places, length } = mode === "steps" ? spaceEvenly(steps)
    : { places: events.map((event) => event.ns), length: Math.max(trace.endNs, 1) };
  const skipped = afterGap < 0 ? 0 : places[afterGap] - places[afterGap - 1];
  const shift = afterGap < 0 ? 0 : (length - skipped) * GAP_SHARE - skipped;
  for (const event of events) event.at = places[event.index] + (event.index >= afterGap ? shift : 0);

  const gap = afterGap < 0 ? undefined : [events[afterGap - 1].at, events[afterGap].at];
  const lastNumber = events.at(-1)?.number ?? 0;
  for (const stretch of stretches) {
    stretch.left = eventNumbered(stretch.from)?.at ?? gap[1];
    stretch.right = stretch.to > lastNumber ? length + shift : eventNumbered(stretch.to)?.at ?? gap[0];
  }
  return { mode, steps, length: length + shift, gap, shift };
}

/** About `most` round [place, label] pairs. */
function ticksBetween({ mode, steps, gap, shift }, from, to, most) {
  const rough = Math.max((to - from) / most, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const spacing = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const ticks = [];
  for (const [low, high, offset] of gap ? [[0, gap[0], 0], [gap[1], to, shift]] : [[0, to, 0]]) {
    const first = Math.ceil((Math.max(from, low) - offset) / spacing) * spacing;
    for (let value = first; value + offset <= Math.min(to, high); value += spacing) ticks.push([value + offset, value]);
  }
  if (mode === "steps") {
    return ticks.flatMap(([place]) => {
      const event = steps[lastAtOrBefore(steps, place + 1e-6, (step) => step.at)];
      return event && place - event.at < 0.5 ? [[event.at, `${event.number}`]] : [];
    });
  }
  // Far into a long run, the times of neighbouring ticks differ only in their last digits.
  const isFar = ticks.length > 0 && ticks.at(-1)[1] > 500 * spacing;
  return ticks.map(([place, ns], i) => [place, isFar && i > 0 ? `+${duration(ns - ticks[0][1])}` : duration(ns)]);
}
