// Reading a typed estimate, and marking a response from the figures that Python worked out.
// An exam's page has none of those figures. The coach's report marks everything afresh.

/** The estimate as text that `Estimate.read` takes in one way only. Otherwise it throws. */
function tidyEstimate(typed, { unit, pool, poolText }) {
  const parts = typed.normalize("NFKC").replace(/[\s$€£¥₹]/g, "").match(/^([\d.,]+)([km%]?)$/i);
  if (!parts) throw new Error(typed.trim() ? "That isn't a number, such as 12.5." : "Type a number first.");
  const [, digits, suffix] = parts;
  if (unit === "money" && /^[1-9]\d{0,2}\.\d00$/.test(digits)) {
    throw new Error(`Type ${digits.replace(".", "")} or ${Number(digits)}, whichever you mean.`);
  }
  // Many phones offer only a comma for the decimal point.
  const hasThousands = unit === "money" && /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits);
  const scale = { k: 1e3, m: 1e6 }[suffix.toLowerCase()] ?? 1;
  let guess = scale * Number(hasThousands ? digits.replaceAll(",", "") : digits.replace(",", "."));
  if (Number.isNaN(guess)) throw new Error("That isn't a number, such as 12.5.");
  if (unit === "percent" && suffix !== "%" && guess < 1) guess *= 100;
  const inPercent = suffix === "%" || unit === "percent";
  if (inPercent && unit === "ratio") throw new Error("Give a ratio such as 1.5, not a percent.");
  if (inPercent && guess > 100) throw new Error("That is over 100%.");
  if (!inPercent && unit === "money" && guess > pool) throw new Error(`Only ${poolText} is left to win.`);
  if (unit === "ratio" && guess > 1000) throw new Error("Give a ratio such as 1.5.");
  return `${Number(guess.toFixed(6))}${inPercent ? "%" : ""}`;
}

function scored(credit, cost, words) {
  const { label, correct } = pack.grades.find((grade) => credit >= grade.least);
  return { correct, cost, words: { ...words, label, score: `${Math.round(100 * credit)}%` } };
}

function markEstimate(response, { unit, pool, answer: { value, near, far } }) {
  const guess = parseFloat(response) * (unit === "money" && response.endsWith("%") ? pool / 100 : 1);
  const credit = (far - Math.abs(guess - value)) / (far - near);
  return scored(Math.min(1, Math.max(0, credit)), 0, { guess: response });
}

/** `gains` is what each hand adds to the range, per hand dealt; 0 if it is too close to grade. */
function markRange(response, { answer: { gains, yardstick } }) {
  const [painted, costs] = [rangeOf(response), gains.map(Math.abs)];
  const missed = [...costs.keys()].filter((hand) => costs[hand] && painted[hand] !== (gains[hand] > 0));
  missed.sort((a, b) => costs[b] - costs[a]);
  const costOf = (hands) => total(hands.map((hand) => costs[hand]));

  function named(hands) {
    const more = hands.length > 9 ? ` and ${hands.length - 9} more` : "";
    const names = hands.slice(0, 9).map((hand) => pack.hands[hand]);
    return hands.length ? `${names.join(" ")}${more}: ${(100 * costOf(hands)).toFixed(1)} bb per 100` : "No hand";
  }

  const cost = costOf(missed);
  const share = `${percentOf(painted).toFixed(1)}%`;
  const mark = scored(Math.max(0, 1 - Math.sqrt(cost / yardstick)), cost, {
    share,
    loss: (100 * cost).toFixed(1),
    loose: named(missed.filter((hand) => painted[hand])),
    tight: named(missed.filter((hand) => !painted[hand])),
  });
  const look = (isIn, hand) => (missed.includes(hand) ? (isIn ? "loose" : "tight") : isIn ? "always" : "");
  const legend = { always: "painted", loose: "+ too loose", tight: "− too tight" };
  return { ...mark, range: { title: `You painted ${share}`, legend, cells: painted.map(look) } };
}

/** Whether it is correct, what it cost, and words for the verdict's slots. Nothing in an exam. */
function markOf(question, response) {
  if (pack.exam || response === undefined) return null;
  if (question.way === "paint") return markRange(response, question);
  if (question.way === "estimate") return markEstimate(response, question);
  return question.answer.marks[response];
}
