// Numbers and files, as the reader gets them.

const grouped = count => count.toLocaleString("en");

// As `text::rounded` does it.
function rounded(value) {
  if (!Number.isFinite(value)) return "∞";
  if (Math.abs(value) > 2 ** 53) return value.toExponential(4).replace("+", "");
  if (Number.isInteger(value)) return String(value);
  const decimals = Math.abs(value) < 0.1 ? Math.min(20, 3 - Math.floor(Math.log10(Math.abs(value)))) : 4;
  // A tie goes to the even digit there, and upwards here.
  const options = { maximumFractionDigits: decimals, roundingMode: "halfEven", useGrouping: false };
  const isTie = Number.isInteger(value * 2 ** (decimals + 1));
  const short = Number(isTie ? value.toLocaleString("en", options) : value.toFixed(decimals));
  return Number(short.toPrecision(13)).toLocaleString("en", options);
}

function download(name, svg) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-")}.svg`;
  link.click();
}

