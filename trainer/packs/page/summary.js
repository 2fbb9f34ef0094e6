// The list of answers, and the summary from which they are handed in.

const canHandIn = () => progress.attempts.some((each) => Object.keys(each.responses).length);
let chat = null;

/** A half goes to the even number, as it does in the coach's report. */
function percentText(share) {
  const up = Math.round(100 * share);
  return `${up - 100 * share === 0.5 ? up - (up % 2) : up}%`;
}

/** The mark that the coach will see: each first answer, out of all the questions that are graded. */
function markText() {
  const graded = [...pack.questions.keys()].filter((index) => pack.questions[index].answer.graded);
  const marks = graded.flatMap((index) => {
    const first = progress.attempts.find((each) => index in each.responses);
    return first ? [markOf(pack.questions[index], first.responses[index])] : [];
  });
  const right = marks.filter((mark) => mark.correct).length;
  const ungraded = pack.questions.length - graded.length;
  return [
    `${right} of ${graded.length} right (${percentText(right / (graded.length || 1))})`,
    `${total(marks.map((mark) => mark.cost)).toFixed(2)} bb's worth lost.`,
    "This is the mark that your coach will see: your first answer to each question counts.",
    ungraded && `${ungraded} ${ungraded > 1 ? "questions are" : "question is"} not graded.`,
  ];
}

function showSummary() {
  const [size, answered] = [pack.questions.length, answeredCount()];
  const [score, ...notes] = pack.exam
    ? [`${answered} of ${size} answered`, "Once you have sent an answer, it stands."]
    : markText();
  byId("score").textContent = score;
  byId("score-note").textContent = [
    ...notes,
    progress.attempts.length > 1 && `Below is attempt ${progress.attempts.length}.`,
    answered < size && `${size - answered} still to answer.`,
  ]
    .filter(Boolean)
    .join(" ");
  byId("carry-on").hidden = answered === size;
  byId("again").hidden = pack.exam || !answered;
  const roster = byId("roster");
  const place = [...roster.options].findIndex((option) => option.value === progress.name);
  roster.hidden = roster.length === 2;
  roster.selectedIndex = place < 0 ? roster.length - 1 : place;
  byId("name").value = progress.name;
  nameChanged();
}

function showAnswers(list) {
  list.replaceChildren(...attempt().order.map((index, at) => answerRow(index, at, markAt(index))));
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
  const isJudged = mark && question.answer.graded;
  const sign = isJudged ? (mark.correct ? "✓" : "✕") : response === undefined ? "○" : "●";
  fill(row, {
    sign,
    title: `${at + 1}. ${question.title}`,
    said: mark ? `${said} · ${mark.words.label}` : said,
  });
  if (isJudged) row.querySelector("b").className = mark.correct ? "good" : "bad";
  row.querySelector("button").onclick = () => go("question", at);
  return row;
}

function tell(message, style = "note") {
  Object.assign(byId("handed"), { textContent: message, className: style });
}

function nameChanged() {
  const roster = byId("roster");
  byId("name").hidden = !roster.hidden && roster.selectedIndex < roster.length - 1;
  const name = byId("name")
    .value.replace(/[\s\p{Cc}\p{Cs}\u200b\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .trim();
  if (name !== progress.name) Object.assign(progress, { name, copying: null });
  byId("chat").hidden = true;
  tell("Send your coach the file, or paste the text into a chat.");
  // Started now, since Safari closes the clipboard to a click that has had to wait.
  // A browser too old to compress gives the file's own text.
  const exported = progress.copying?.exported ?? new Date().toISOString();
  const messages = chatMessages(progress, exported).catch(() => [resultText(progress)]);
  chat = { exported, messages };
  messages.then(labelCopy);
}

function labelCopy({ length }) {
  const part = (progress.copying?.next ?? 0) + 1;
  label("copy", length > 1 ? `Copy part ${part} of ${length}` : "Copy as text");
}

function hasName() {
  if (/[\p{L}\p{N}]/u.test(progress.name)) return true;
  const isPicked = byId("name").hidden;
  tell(`${isPicked ? "Pick" : "Type"} your name first.`, "bad");
  byId(isPicked ? "roster" : "name").focus();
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
  const [messages, part] = [await chat.messages, progress.copying?.next ?? 0];
  const next = (part + 1) % messages.length;
  // A phone may reload the page while the student is in the chat, and the parts must still fit.
  progress.copying = next ? { exported: chat.exported, next } : null;
  save();
  labelCopy(messages);
  const more = next ? ` Then come back for part ${next + 1} of ${messages.length}.` : "";
  Object.assign(byId("chat"), { value: messages[part], hidden: false });
  try {
    await navigator.clipboard.writeText(messages[part]);
    tell(`Copied. Paste all of it into a message to your coach.${more}`, "good");
  } catch {
    byId("chat").select();
    tell(`Copy all of the text below, and paste it into a message to your coach.${more}`);
  }
}
