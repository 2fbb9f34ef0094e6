// What the student has done, and where it is kept. `pack` is the data that Python wrote.

const pack = JSON.parse(document.getElementById("pack").textContent);
const [KEY] = pack.keys;
const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function newAttempt() {
  const order = pack.questions.map((_, index) => index);
  if (pack.shuffle) {
    const places = order.map(Math.random);
    order.sort((a, b) => places[a] - places[b]);
  }
  const id = hex(crypto.getRandomValues(new Uint8Array(6)));
  // `responses` and `drafts` go by a question's place in the pack, and `at` by its place in `order`.
  return { id, started: "", order, at: 0, responses: {}, drafts: {} };
}

function newProgress() {
  return {
    key: KEY,
    saves: 0,
    name: "",
    screen: "lesson",
    inChips: false,
    // While a long result is copied part by part: its time of export, and the part that is next.
    copying: null,
    attempts: [newAttempt()],
  };
}

// A browser that refuses storage still keeps the tab's history, which lasts through a reload.
const PLACES = [
  {
    read: () => JSON.parse(pack.keys.map((key) => localStorage.getItem(key)).find(Boolean)),
    write(progress) {
      localStorage.setItem(KEY, JSON.stringify(progress));
      for (const older of pack.keys.slice(1)) localStorage.removeItem(older);
    },
  },
  { read: () => history.state, write: (progress) => history.replaceState(progress, "") },
];

function loadProgress() {
  let newest = newProgress();
  for (const place of PLACES) {
    try {
      const kept = place.read();
      if (pack.keys.includes(kept.key) && kept.saves > newest.saves)
        newest = { ...newProgress(), ...kept, key: KEY };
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
function resultText(progress, exported = new Date().toISOString()) {
  const answered = (attempt) => attempt.order.filter((index) => index in attempt.responses);
  const attempts = progress.attempts.filter((attempt) => answered(attempt).length);
  const shown = [...new Set(attempts.flatMap(answered))];
  return JSON.stringify({
    ...pack.result,
    name: progress.name,
    exported,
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

// Discord takes 2,000 characters in a message.
const LONGEST_MESSAGE = 1900;

/** The same, as messages that a chat can't spoil: see packs/classes/chat.py. */
async function chatMessages(progress, exported) {
  const packed = new Blob([resultText(progress, exported)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const { start, end, word } = pack.chat;
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const words = letters.match(new RegExp(`.{1,${word}}`, "g"));
  const heading = `${progress.name}: ${pack.result.pack_title}\n${start}`;
  // The last bytes are a checksum, which tells this result's parts from any other's.
  const tag = hex(bytes.slice(-4));
  const room = LONGEST_MESSAGE - `${heading} part 999 of 999 ${tag} ${end}`.length;
  const each = Math.floor(room / (word + 1));
  const count = Math.ceil(words.length / each);
  return Array.from({ length: count }, (_, part) => {
    const label = count > 1 ? ` part ${part + 1} of ${count} ${tag}` : "";
    return `${heading}${label} ${words.slice(part * each, (part + 1) * each).join(" ")} ${end}`;
  });
}
