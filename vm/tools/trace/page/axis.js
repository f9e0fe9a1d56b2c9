// axis.js: where along the timeline each event and interval lies.
//
// The axis has two modes. In "time" it is to scale, so a spin of 8 µs cannot be seen beside a sleep of 100 ms.
// In "steps" the steps, which are the events that pass the filter, are evenly spaced. In both modes, the dropped
// part of a run is drawn as a narrow band, the gap. A position on the axis is called a place.
/* exported layOut, ticksBetween */
/* global trace, eventNumbered, duration, lastAtOrBefore */

const GAP_SHARE = 0.03; // The width of the gap, as a fraction of the rest of the axis.

/** Puts the steps 1 apart. The events that are filtered out share the room between the steps on either side. */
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

/**
 * Sets the place of each event, `at`, and the places of each interval's ends, `left` and `right`. Returns the axis, in
 * which `gap` is the places of the gap's two edges, if there is one, and `shift` how far the places after it have moved.
 */
function layOut(mode, steps) {
  const { events, intervals, afterGap } = trace;
  const { places, length } = mode === "steps" ? spaceEvenly(steps)
    : { places: events.map((event) => event.ns), length: Math.max(trace.endNs, 1) };
  // The events after the gap are shifted, so that the gap has its fixed width however long it lasted.
  const skipped = afterGap < 0 ? 0 : places[afterGap] - places[afterGap - 1];
  const shift = afterGap < 0 ? 0 : (length - skipped) * GAP_SHARE - skipped;
  for (const event of events) event.at = places[event.index] + (event.index >= afterGap ? shift : 0);

  const gap = afterGap < 0 ? undefined : [events[afterGap - 1].at, events[afterGap].at];
  const lastNumber = events.at(-1)?.number ?? 0;
  // An interval that began or ended among the dropped events reaches to the edge of the gap.
  for (const interval of intervals) {
    interval.left = eventNumbered(interval.from)?.at ?? gap[1];
    interval.right = interval.to > lastNumber ? length + shift : eventNumbered(interval.to)?.at ?? gap[0];
  }
  return { mode, steps, length: length + shift, gap, shift };
}

/** The ruler's ticks between two places: about `most` [place, label] pairs, at round values. */
function ticksBetween({ mode, steps, gap, shift }, from, to, most) {
  const rough = Math.max((to - from) / most, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const spacing = power * [1, 2, 5, 10].find((factor) => factor * power >= rough);
  const ticks = []; // Each is [place, value]. The parts of the axis before and after the gap are done in turn.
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
