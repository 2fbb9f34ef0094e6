// Reading a typed estimate.

/** The estimate as text that `Estimate.read` takes in one way only. Otherwise it throws. */
function tidyEstimate(typed, { unit, pool, poolText }) {
  const parts = typed
    .normalize("NFKC")
    .replace(/[\s$€£¥₹]/g, "")
    .match(/^([\d.,]+)([km%]?)$/i);
  if (!parts)
    throw new Error(typed.trim() ? "That isn't a number, such as 12.5." : "Type a number first.");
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
  if (!inPercent && unit === "money" && guess > pool)
    throw new Error(`Only ${poolText} is left to win.`);
  if (unit === "ratio" && guess > 1000) throw new Error("Give a ratio such as 1.5.");
  return `${Number(guess.toFixed(6))}${inPercent ? "%" : ""}`;
}
