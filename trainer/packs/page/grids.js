// The 13 × 13 grid: one to paint on, and one that turns through the ranges of a verdict.

const SIDE = 13;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const copyOf = (id) => document.getElementById(id).content.cloneNode(true);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const onGrid = (place) => Math.min(SIDE - 1, Math.max(0, Math.floor(place)));

// A painted range is a true or false for each of `pack.hands`.
const rangeText = (painted) => pack.hands.filter((_, hand) => painted[hand]).join(",") || "none";
const rangeOf = (text) => pack.hands.map((hand) => text.split(",").includes(hand));
const percentOf = (painted) =>
  (100 * total(pack.combos.filter((_, hand) => painted[hand]))) / total(pack.combos);
const topHands = (count) => pack.ranks.map((rank) => rank < count);

/** `changed` hears the range as text after each stroke. */
function mountPainter(place, text, changed) {
  place.append(copyOf("painter"));
  const [grid, slider, share] = [".grid", "input", "output"].map((part) =>
    place.querySelector(part),
  );
  const cells = [...grid.querySelectorAll("td")];
  let painted = rangeOf(text);
  let cursor = 0;
  let stroke = null;
  const undo = place.parentNode.querySelector(".undo");
  const earlier = [];

  function draw() {
    cells.forEach((cell, hand) => {
      cell.setAttribute("aria-selected", painted[hand]);
      cell.classList.toggle("cursor", hand === cursor);
    });
    grid.setAttribute("aria-activedescendant", cells[cursor].id);
    slider.value = total(painted);
    undo.disabled = !earlier.length;
    share.value = `${percentOf(painted).toFixed(1)}%`;
  }

  function finish(range = painted) {
    if (rangeText(range) !== text) earlier.push(text);
    showRange(rangeText(range));
  }

  function showRange(range) {
    [text, painted] = [range, rangeOf(range)];
    draw();
    changed(text);
  }

  function pointAt(event) {
    const box = grid.getBoundingClientRect();
    return [
      (SIDE * (event.clientX - box.left)) / box.width,
      (SIDE * (event.clientY - box.top)) / box.height,
    ];
  }

  const handAt = (x, y) => SIDE * onGrid(y) + onGrid(x);

  // A finger paints nothing until it lifts or moves sideways, since it may be about to scroll.
  grid.onpointerdown = (event) => {
    if (event.button || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    const from = pointAt(event);
    cursor = handAt(...from);
    stroke = { from, brush: !painted[cursor], isSure: event.pointerType === "mouse" };
  };
  grid.onpointermove = (event) => {
    if (!stroke || !event.isPrimary) return;
    stroke.isSure ||= Math.abs(pointAt(event)[0] - stroke.from[0]) > 0.5;
    if (!stroke.isSure) return;
    painted[cursor] = stroke.brush;
    // A quick finger is several cells on by the next event, so the way there is painted too.
    const [[x, y], to] = [stroke.from, pointAt(event)];
    const steps = Math.ceil(Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y)));
    for (let step = 1; step <= steps; step++) {
      cursor = handAt(x + ((to[0] - x) * step) / steps, y + ((to[1] - y) * step) / steps);
      painted[cursor] = stroke.brush;
    }
    stroke.from = to;
    draw();
  };
  grid.onpointerup = (event) => {
    if (!stroke || !event.isPrimary) return;
    painted[cursor] = stroke.brush;
    stroke = null;
    finish();
  };
  // The browser has taken the touch for a scroll.
  grid.onpointercancel = () => {
    [stroke, painted] = [null, rangeOf(text)];
    draw();
  };
  grid.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in ARROWS) {
      const [[across, down], brush] = [ARROWS[event.key], painted[cursor]];
      cursor = handAt((cursor % SIDE) + across, Math.floor(cursor / SIDE) + down);
      if (event.shiftKey) painted[cursor] = brush;
    } else if (event.key === " " && !event.repeat) {
      painted[cursor] = !painted[cursor];
    } else {
      return;
    }
    event.preventDefault();
    if (event.key === " " || event.shiftKey) finish();
    else draw();
  };

  /** Paint the best hands that are out, or rub out the worst that are in: 1% or more. */
  function nudge(brush) {
    const before = percentOf(painted);
    const best = [...cells.keys()].sort((a, b) => pack.ranks[a] - pack.ranks[b]);
    for (const hand of brush ? best : best.reverse()) {
      if (Math.abs(percentOf(painted) - before) < 1) painted[hand] = brush;
    }
    finish();
  }

  // One drag of the slider is one step to undo.
  slider.oninput = () => {
    painted = topHands(slider.value);
    draw();
  };
  slider.onchange = () => finish();
  place.querySelector(".wider").onclick = () => nudge(true);
  place.querySelector(".narrower").onclick = () => nudge(false);
  undo.onclick = () => showRange(earlier.pop());
  place.parentNode.querySelector(".clear").onclick = () => finish(topHands(0));

  cells.forEach((cell, hand) => (cell.id = `hand-${pack.hands[hand]}`));
  Object.assign(grid, {
    tabIndex: 0,
    role: "grid",
    ariaLabel: "Your range",
    ariaMultiSelectable: true,
  });
  draw();
}

/** Each range has a title, a legend, and a class for each hand: see questions.py. */
function mountRanges(place, ranges) {
  place.append(copyOf("ranges"));
  const cells = place.querySelectorAll("td");
  const mix = place.querySelector(".mix");
  let [page, isExact] = [0, false];

  function turn(step) {
    page = (page + step + ranges.length) % ranges.length;
    const range = (isExact && ranges[page].exact) || ranges[page];
    mix.hidden = !ranges[page].exact;
    mix.querySelector("span").textContent = isExact ? "Rule" : "Exact mix";
    place.querySelector("b").textContent = `${range.title} (${page + 1}\u00a0of\u00a0${ranges.length})`;
    const legend = Object.entries(
      range.held ? { ...range.legend, held: "your hand" } : range.legend,
    );
    const entry = ([className, textContent]) =>
      Object.assign(document.createElement("span"), { className, textContent });
    place.querySelector(".legend").replaceChildren(...legend.map(entry));
    place.classList.toggle("lettered", "letters" in range);
    cells.forEach((cell, hand) => {
      cell.className = range.cells[hand];
      cell.dataset.letters = range.letters?.[hand] ?? "";
      cell.classList.toggle("held", pack.hands[hand] === range.held);
    });
  }

  place.querySelector(".earlier").onclick = () => turn(-1);
  place.querySelector(".later").onclick = () => turn(1);
  mix.onclick = () => {
    isExact = !isExact;
    turn(0);
  };
  turn(0);
}
