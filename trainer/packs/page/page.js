// Moving between the screens, asking a question, and the keys.

const byId = (id) => document.getElementById(id);
const DOUBLE_TAP_MS = 400;
let progress = loadProgress();
let waking;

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

/** To the next question with no answer, round to those that were skipped, or else to the summary. */
function goOn(from = attempt().at) {
  const { order, responses } = attempt();
  const places = order.map((_, step) => (from + step) % order.length);
  const at = places.find((place) => !(order[place] in responses));
  if (at === undefined) go("summary");
  else go("question", at);
}

/** An empty response takes the answer back. */
function record(index, response) {
  attempt().started ||= new Date().toISOString();
  if (response) attempt().responses[index] = response;
  else delete attempt().responses[index];
  progress.copying = null;
}

function respond(response) {
  record(currentIndex(), response);
  delete attempt().drafts[currentIndex()];
  if (pack.exam) goOn();
  else go("question");
}

/** In an exam, a range or an estimate is the answer just as it is shown, with or without Done. */
function keepDraft(index, text) {
  attempt().drafts[index] = text;
  if (!pack.exam) return;
  const question = pack.questions[index];
  try {
    record(index, question.way === "estimate" ? tidyEstimate(text, question) : text);
  } catch {
    record(index, "");
  }
}

/** Or the second tap of a double tap would land on whatever has just taken the first one's place. */
function ignoreTapsBriefly() {
  document.body.classList.add("deaf");
  clearTimeout(waking);
  waking = setTimeout(() => document.body.classList.remove("deaf"), DOUBLE_TAP_MS);
}

function show() {
  ignoreTapsBriefly();
  for (const screen of document.querySelectorAll(".screen"))
    screen.hidden = screen.id !== progress.screen;
  showPlace();
  byId(progress.screen).focus();
  if (progress.screen === "question") showQuestion();
  if (progress.screen === "summary") showSummary();
  const list = byId(progress.screen).querySelector(".answers");
  if (list) showAnswers(list);
  scrollTo(0, 0);
}

function showPlace() {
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
  label("skip", currentIndex() in attempt().responses ? "Forward" : "Skip");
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
  byId("back").hidden = byId("skip").hidden = !pack.exam;
  byId("back").disabled = attempt().at === 0;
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
    keepDraft(index, text);
    complain("");
    save();
    showPlace();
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
        complain(`${error.message[0].toUpperCase()}${error.message.slice(1)}.`);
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
  for (const part of byId("card").querySelectorAll("[data-response]")) {
    if (part.dataset.response !== response) part.remove();
  }
  fill(place, mark.words);
  place.querySelector(".verdict").classList.toggle("correct", mark.correct);
  place.querySelector(".verdict").classList.toggle("ungraded", !question.answer.graded);
  const ranges = [mark.range ?? [], question.answer.ranges].flat();
  if (ranges.length) mountRanges(place.querySelector(".ranges"), ranges);
  place.focus({ preventScroll: true });
}

function showUnits() {
  document.body.classList.toggle("in-chips", progress.inChips);
  label("units", progress.inChips ? "Show big blinds" : "Show chips");
}

// Buttons, and their keys

const CLICKS = {
  start: () => goOn(),
  next: () => goOn(),
  "carry-on": () => goOn(),
  resume: () => go("question"),
  "to-list": () => go("list"),
  skip() {
    const at = attempt().at + 1;
    if (at < pack.questions.length) go("question", at);
    else go(canHandIn() ? "summary" : "list");
  },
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
        "Start over, for practice? Your first answer to each question is still the one that counts.",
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
byId("name").oninput = byId("roster").onchange = ({ target }) => {
  if (target.id === "roster") byId("name").value = target.value;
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
  const isTyping = event.target.matches("#name, select, textarea") && key !== "Ctrl+s";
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
  if (event.key !== KEY) return;
  progress = loadProgress();
  show();
});

// Progress of format 1 may hold a change that was shown, but not taken as the answer.
for (const [index, text] of Object.entries(attempt().drafts))
  if (!progress.copying) keepDraft(index, text);
byId("preview").hidden = true;
byId("start").hidden = false;
save();
show();
