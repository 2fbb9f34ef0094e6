// Marking a response from the figures in questions.py. An exam's page has neither those nor this.
// The coach's report marks everything afresh.

function scored(credit, cost, words) {
  const { label, correct } = pack.grades.find((grade) => credit >= grade.least);
  return { correct, cost, words: { ...words, label, score: `${Math.round(100 * credit)}%` } };
}

function markEstimate(response, { unit, limit: [pool], answer: { value, near, far } }) {
  const guess =
    parseFloat(response) * (unit === "money" && response.endsWith("%") ? pool / 100 : 1);
  const credit = (far - Math.abs(guess - value)) / (far - near);
  return scored(Math.min(1, Math.max(0, credit)), 0, { guess: response });
}

/** `gains` is what each hand adds to the range, per hand dealt; 0 if it is too close to grade. */
function markRange(response, { answer: { gains, yardstick } }) {
  const [painted, costs] = [rangeOf(response), gains.map(Math.abs)];
  const missed = [...costs.keys()].filter(
    (hand) => costs[hand] && painted[hand] !== gains[hand] > 0,
  );
  missed.sort((a, b) => costs[b] - costs[a]);
  const costOf = (hands) => total(hands.map((hand) => costs[hand]));

  function named(hands) {
    const more = hands.length > 9 ? ` and ${hands.length - 9} more` : "";
    const names = hands.slice(0, 9).map((hand) => pack.hands[hand]);
    return hands.length
      ? `${names.join(" ")}${more}: ${(100 * costOf(hands)).toFixed(1)} bb per 100`
      : "No hand";
  }

  const cost = costOf(missed);
  const share = `${percentOf(painted).toFixed(1)}%`;
  const mark = scored(Math.max(0, 1 - Math.sqrt(cost / yardstick)), cost, {
    share,
    loss: (100 * cost).toFixed(1),
    loose: named(missed.filter((hand) => painted[hand])),
    tight: named(missed.filter((hand) => !painted[hand])),
  });
  const look = (isIn, hand) =>
    missed.includes(hand) ? (isIn ? "loose" : "tight") : isIn ? "always" : "";
  const legend = { always: "painted", loose: "+ too loose", tight: "− too tight" };
  return { ...mark, range: { title: `You painted ${share}`, legend, cells: painted.map(look) } };
}

/** Whether it is correct, what it cost, and words for the verdict's slots. */
function markOf(question, response) {
  const marker = { paint: markRange, estimate: markEstimate }[question.way];
  const mark = marker ? marker(response, question) : question.answer.marks[response];
  if (question.answer.graded) return mark;
  return { ...mark, correct: false, cost: 0, words: { ...mark.words, label: pack.ungraded } };
}
