// The three screens: the lesson, a question, and the summary from which it is handed in.

const byId = (id) => document.getElementById(id);
let progress = loadProgress();

const attempt = () => progress.attempts.at(-1);
const answeredCount = () => Object.keys(attempt().responses).length;
const isFinished = () => answeredCount() === pack.questions.length;
const currentIndex = () => attempt().order[attempt().at];

/** Null in an exam, and for a question with no answer yet. */
function markAt(index) {
  const response = attempt().responses[index];
  return pack.exam || response === undefined ? null : markOf(pack.questions[index], response);
}

function save() {
  byId("unkept").hidden = saveProgress(progress);
}

function fill(element, words) {
  for (const slot of element.querySelectorAll("[data-slot]"))
    slot.textContent = words[slot.dataset.slot];
}

function label(id, text) {
  byId(id).querySelector("span").textContent = text;
}

// Moving about

function go(screen, at = attempt().at) {
  progress.screen = screen;
  attempt().at = at;
  save();
  show();
}

/** To the first question with no answer, or else to the summary. */
function goOn() {
  const at = attempt().order.findIndex((index) => !(index in attempt().responses));
  if (at < 0) go("summary");
  else go("question", at);
}

function respond(response) {
  attempt().started ||= new Date().toISOString();
  attempt().responses[currentIndex()] = response;
  delete attempt().drafts[currentIndex()];
  if (pack.exam) goOn();
  else go("question");
}

function show() {
  for (const screen of document.querySelectorAll(".screen"))
    screen.hidden = screen.id !== progress.screen;
  const [size, answered] = [pack.questions.length, answeredCount()];
  byId("top").hidden = progress.screen === "lesson";
  byId("to-summary").style.visibility =
    progress.screen === "summary" || !canHandIn() ? "hidden" : "";
  byId("count").textContent =
    progress.screen === "question"
      ? `Question ${attempt().at + 1} of ${size}`
      : `${answered} of ${size} answered`;
  Object.assign(byId("answered"), { max: size, value: answered });
  label(
    "start",
    isFinished()
      ? "See your result"
      : answered
        ? `Carry on: ${answered} of ${size} answered`
        : "Start",
  );
  byId(progress.screen).focus();
  if (progress.screen === "question") showQuestion();
  if (progress.screen === "summary") showSummary();
  scrollTo(0, 0);
}

// A question

function showQuestion() {
  const index = currentIndex();
  const [question, response] = [pack.questions[index], attempt().responses[index]];
  const [card, mark] = [byId("card"), markAt(index)];
  card.replaceChildren(copyOf(`question-${index}`));
  byId("question").className = mark ? "screen judged" : "screen";
  byId("onward").hidden = !mark;
  byId("recall").hidden = !mark;
  byId("back").hidden = !pack.exam || attempt().at === 0;
  label("recall", "Show the table");
  label("next", isFinished() ? "See your result" : "Next");
  showUnits();
  for (const part of card.querySelectorAll(mark ? ".ask" : ".feedback, .working")) part.remove();
  if (mark) showVerdict(card.querySelector(".feedback"), question, response, mark);
  else ask(card.querySelector(".ask"), question, response);
}

/** `response` is the one given already, which an exam lets the student change. */
function ask(place, question, response) {
  const [index, form] = [currentIndex(), place.querySelector("form")];
  const draft = () => attempt().drafts[index] ?? response;
  const complain = (message) => (form.querySelector("[role=alert]").textContent = message);

  function keep(text) {
    attempt().drafts[index] = text;
    complain("");
    save();
  }

  if (question.way === "paint") {
    mountPainter(place.querySelector(".painter"), draft() ?? "", keep);
    place.querySelector(".grid").focus({ preventScroll: true });
    form.onsubmit = (event) => {
      event.preventDefault();
      if (draft()) respond(draft());
      else complain("Paint a hand first, or press Clear for none.");
    };
  } else if (question.way === "estimate") {
    const input = form.querySelector("input");
    input.value = draft() ?? "";
    input.oninput = () => keep(input.value);
    // On a phone the keyboard would hide the table.
    if (matchMedia("(hover: hover)").matches) input.focus({ preventScroll: true });
    form.onsubmit = (event) => {
      event.preventDefault();
      try {
        respond(tidyEstimate(input.value, question));
      } catch (error) {
        complain(error.message);
      }
    };
  } else {
    for (const button of place.querySelectorAll("button")) {
      if (response) button.setAttribute("aria-pressed", button.value === response);
      button.onclick = () => respond(button.value);
    }
  }
}

function showVerdict(place, question, response, mark) {
  for (const part of place.querySelectorAll("[data-response]")) {
    if (part.dataset.response !== response) part.remove();
  }
  fill(place, mark.words);
  place.querySelector(".verdict").classList.toggle("correct", mark.correct);
  const ranges = [mark.range ?? [], question.answer.ranges].flat();
  if (ranges.length) mountRanges(place.querySelector(".ranges"), ranges);
  place.focus({ preventScroll: true });
}

function showUnits() {
  document.body.classList.toggle("in-chips", progress.inChips);
  label("units", progress.inChips ? "Show big blinds" : "Show chips");
}

// The summary

const canHandIn = () => progress.attempts.some((each) => each.started);
let chat = null;

function showSummary() {
  const { order } = attempt();
  const marks = order.map(markAt);
  const [answered, left] = [answeredCount(), order.length - answeredCount()];
  const judged = marks.filter(Boolean);
  const right = judged.filter((mark) => mark.correct).length;
  byId("score").textContent = judged.length
    ? `${right} of ${answered} right (${Math.round((100 * right) / answered)}%)`
    : `${answered} of ${order.length} answered`;
  byId("score-note").textContent = [
    judged.length && `${total(judged.map((mark) => mark.cost)).toFixed(2)} bb's worth lost.`,
    left && `${left} still to answer.`,
    pack.exam && "To change an answer, open it below. Once you have sent it, it stands.",
    progress.attempts.length > 1 &&
      `This is attempt ${progress.attempts.length}; all are handed in.`,
  ]
    .filter(Boolean)
    .join(" ");
  byId("carry-on").hidden = !left;
  byId("again").hidden = pack.exam || !answered;
  byId("answers").replaceChildren(...order.map((index, at) => answerRow(index, at, marks[at])));
  byId("name").value = progress.name;
  nameChanged();
}

function answerRow(index, at, mark) {
  const [row, question, response] = [
    copyOf("answer-row"),
    pack.questions[index],
    attempt().responses[index],
  ];
  let said = "Not answered";
  if (response !== undefined) {
    const share = question.way === "paint" && `Painted ${percentOf(rangeOf(response)).toFixed(1)}%`;
    said = share || (question.choices?.[response] ?? `Estimated ${response}`);
  }
  const sign = mark ? (mark.correct ? "✓" : "✕") : response === undefined ? "○" : "●";
  fill(row, {
    sign,
    title: `${at + 1}. ${question.title}`,
    said: mark ? `${said} · ${mark.words.label}` : said,
  });
  if (mark) row.querySelector("b").className = mark.correct ? "good" : "bad";
  row.querySelector("button").onclick = () => go("question", at);
  return row;
}

function tell(message, style = "note") {
  Object.assign(byId("handed"), { textContent: message, className: style });
}

function nameChanged() {
  progress.name = byId("name")
    .value.replace(/[\s\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
  byId("chat").hidden = true;
  tell("Send your coach the file, or paste the text into a chat.");
  // Started now, since Safari closes the clipboard to a click that has had to wait.
  // A browser too old to compress gives the file's own text.
  chat = chatText(progress).catch(() => resultText(progress));
}

function hasName() {
  if (/[\p{L}\p{N}]/u.test(progress.name)) return true;
  tell("Type your name first.", "bad");
  byId("name").focus();
  return false;
}

function saveFile(event) {
  event.preventDefault();
  if (!hasName()) return;
  const words = `result ${pack.result.pack_id.slice(0, 40)} ${progress.name.slice(0, 30)}`;
  const link = Object.assign(document.createElement("a"), {
    download: `${words
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      .join("-")}.json`,
    href: URL.createObjectURL(new Blob([resultText(progress)], { type: "application/json" })),
  });
  link.click();
  tell(`Look for ${link.download} in your downloads, and send it to your coach.`, "good");
  byId("save").focus();
}

async function copyText() {
  if (!hasName()) return;
  Object.assign(byId("chat"), { value: await chat, hidden: false });
  try {
    await navigator.clipboard.writeText(byId("chat").value);
    tell("Copied. Paste all of it into a message to your coach.", "good");
  } catch {
    byId("chat").select();
    tell("Copy all of the text below, and paste it into a message to your coach.");
  }
}

// Buttons, and their keys

const CLICKS = {
  start: goOn,
  next: goOn,
  "carry-on": goOn,
  "to-lesson": () => go("lesson"),
  "to-summary": () => go("summary"),
  back: () => go("question", attempt().at - 1),
  copy: copyText,
  recall() {
    label(
      "recall",
      byId("question").classList.toggle("recalled") ? "Hide the table" : "Show the table",
    );
    byId("question").focus();
    scrollTo(0, 0);
  },
  units() {
    progress.inChips = !progress.inChips;
    save();
    showUnits();
  },
  again() {
    if (
      !confirm(
        "Start over from the first question? Your answers so far are kept, and handed in too.",
      )
    )
      return;
    progress.attempts.push(newAttempt());
    goOn();
  },
  erase() {
    if (!confirm("Erase your name and all your answers from this browser? Hand them in first."))
      return;
    progress = { ...newProgress(), saves: progress.saves };
    go("lesson");
  },
};
for (const [id, click] of Object.entries(CLICKS)) byId(id).onclick = click;
byId("hand-in").onsubmit = saveFile;
byId("name").oninput = () => {
  nameChanged();
  save();
};

// A click leaves the focus where it was, so that Space still goes on and the arrows still paint.
addEventListener("mousedown", (event) => {
  if (event.target.closest("#question button")) event.preventDefault();
});

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || event.isComposing || !event.key) return;
  const name =
    event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const key = event.ctrlKey || event.metaKey ? `Ctrl+${name}` : name;
  const isTyping = event.target.matches("#name, textarea") && !key.startsWith("Ctrl+");
  const isPressing = event.target.matches("button") && ["Space", "Enter"].includes(key);
  const isVisible = (button) => button.offsetParent && !button.style.visibility;
  const button = [...document.querySelectorAll("[data-keys]")].find(
    (each) => each.dataset.keys.split(" ").includes(key) && isVisible(each),
  );
  if (isTyping || isPressing || !button) return;
  event.preventDefault();
  // A key that is held down must not answer the next question too.
  if (!event.repeat || button.closest(".slider")) button.click();
});

// The same page in another tab.
addEventListener("storage", (event) => {
  if (event.key !== pack.key) return;
  progress = loadProgress();
  show();
});

byId("preview").hidden = true;
byId("start").hidden = false;
save();
show();
