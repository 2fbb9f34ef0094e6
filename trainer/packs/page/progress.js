// What the student has done, and where it is kept. `pack` is the data that Python wrote.

const pack = JSON.parse(document.getElementById("pack").textContent);

function newAttempt() {
  const order = pack.questions.map((_, index) => index);
  if (pack.shuffle) {
    const places = order.map(Math.random);
    order.sort((a, b) => places[a] - places[b]);
  }
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  const id = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // `responses` and `drafts` go by a question's place in the pack, and `at` by its place in `order`.
  return { id, started: "", order, at: 0, responses: {}, drafts: {} };
}

function newProgress() {
  return {
    key: pack.key,
    saves: 0,
    name: "",
    screen: "lesson",
    inChips: false,
    attempts: [newAttempt()],
  };
}

// A browser that refuses storage still keeps the tab's history, which lasts through a reload.
const PLACES = [
  {
    read: () => JSON.parse(localStorage.getItem(pack.key)),
    write: (progress) => localStorage.setItem(pack.key, JSON.stringify(progress)),
  },
  { read: () => history.state, write: (progress) => history.replaceState(progress, "") },
];

function loadProgress() {
  let newest = newProgress();
  for (const place of PLACES) {
    try {
      const kept = place.read();
      if (kept.key === pack.key && kept.saves > newest.saves) newest = kept;
    } catch {
      // Refused, or nothing is there yet.
    }
  }
  return newest;
}

/** Whether it will outlast the tab. */
function saveProgress(progress) {
  progress.saves += 1;
  const [stored] = PLACES.map((place) => {
    try {
      place.write(progress);
      return true;
    } catch {
      return false;
    }
  });
  return stored;
}

/** The file that the app exports: see packs/classes/result.py. */
function resultText(progress) {
  const answered = (attempt) => attempt.order.filter((index) => index in attempt.responses);
  const attempts = progress.attempts.filter((attempt) => answered(attempt).length);
  const shown = [...new Set(attempts.flatMap(answered))];
  return JSON.stringify({
    ...pack.result,
    name: progress.name,
    exported: new Date().toISOString(),
    questions: shown.map((index) => pack.questions[index].record),
    attempts: attempts.map((attempt) => ({
      id: attempt.id,
      version: pack.version,
      started: attempt.started,
      out_of: pack.questions.length,
      answers: answered(attempt).map((index) => ({
        question: index + 1,
        asked: pack.questions[index].fingerprint,
        response: attempt.responses[index],
      })),
      shown: answered(attempt).map((index) => shown.indexOf(index)),
    })),
  });
}

/** The same, as a message that a chat can't spoil: see packs/classes/chat.py. */
async function chatText(progress) {
  const packed = new Blob([resultText(progress)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const words = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).match(
    /.{1,40}/g,
  );
  return `${progress.name}: ${pack.result.pack_title}\n${pack.chat.start} ${words.join(" ")} ${pack.chat.end}`;
}
