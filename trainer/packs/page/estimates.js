// Reading a typed estimate.

const NO_NUMBER = "that isn't a number, such as 12.5";

/** The estimate as text that `Estimate.read` takes in one way only. Otherwise it throws. */
function tidyEstimate(typed, { unit, limit }) {
  const parts = typed
    .normalize("NFKC")
    .replace(/[\s$€£¥₹]/g, "")
    .match(/^([\d.,]+)([km%]?)$/i);
  if (!parts)
    throw new Error(typed.trim() ? NO_NUMBER : pack.complaints.empty);
  const [, digits, suffix] = parts;
  if (unit === "money" && /^[1-9]\d{0,2}\.\d00$/.test(digits)) {
    throw new Error(`type ${digits.replace(".", "")} or ${Number(digits)}, whichever you mean`);
  }
  // Many phones offer only a comma for the decimal point.
  const hasThousands = unit === "money" && /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits);
  const scale = { k: 1e3, m: 1e6 }[suffix.toLowerCase()] ?? 1;
  let guess = scale * Number(hasThousands ? digits.replaceAll(",", "") : digits.replace(",", "."));
  if (Number.isNaN(guess)) throw new Error(NO_NUMBER);
  if (unit === "percent" && suffix !== "%" && guess < 1) guess *= 100;
  const inPercent = suffix === "%" || unit === "percent";
  if (inPercent && unit === "ratio") throw new Error(pack.complaints.ratio);
  const [most, complaint] = inPercent ? [100, pack.complaints.over100] : limit;
  if (guess > most) throw new Error(complaint);
  return `${Number(guess.toFixed(6))}${inPercent ? "%" : ""}`;
}
