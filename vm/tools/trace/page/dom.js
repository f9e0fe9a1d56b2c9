// dom.js: helpers that make HTML and SVG elements.
// A string always becomes a text node, so text from the traced program is never parsed as markup.
/* exported byId, element, shape, arrow */

const byId = (id) => document.getElementById(id);

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** An SVG element. */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** An SVG line through the [x, y] points, with an arrowhead at the last point. */
function arrow(points, className = "") {
  const [[fromX, fromY], [x, y]] = points.slice(-2);
  const angle = Math.atan2(y - fromY, x - fromX);
  const barb = (turn) => [x - 10 * Math.cos(angle + turn), y - 10 * Math.sin(angle + turn)];
  const line = (through, style) => shape("polyline", { class: `arrow ${style}`, points: through.join(" ") });
  return shape("g", {}, line(points, className), line([barb(0.5), [x, y], barb(-0.5)], `${className} head`));
}
