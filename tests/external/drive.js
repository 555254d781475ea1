// Works the report's controls as a reader would, and leaves what it saw in a hidden <pre>.
const errors = [];
addEventListener("error", event => errors.push(event.message ?? "a resource failed"), true);
addEventListener("unhandledrejection", event => errors.push(String(event.reason)));

addEventListener("load", async () => {
  const [range, play] = ["input[type=range]", "button"].map(name => document.querySelector(name));
  const until = async done => { while (!done()) await new Promise(next => setTimeout(next, 50)); };
  const shaded = canvas => {
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    return pixels.filter((value, at) => at % 4 === 3 && value > 0).length;
  };
  const look = () => ({
    shaded: [...document.querySelectorAll("canvas")].map(shaded),
    routes: [...document.querySelectorAll(".route")].filter(g => getComputedStyle(g).display !== "none").length,
  });
  const slide = value => {
    range.value = value;
    range.dispatchEvent(new Event("input"));
    return look();
  };

  await until(() => document.querySelector(".status").textContent !== "");
  const seen = { atStart: slide(0), afterTwo: slide(2) };
  slide(range.max - 5);
  play.click();
  await until(() => play.textContent === "Play");
  seen.afterPlaying = look();
  slide(Math.ceil(range.max / 2));

  const result = Object.assign(document.createElement("pre"), { hidden: true });
  result.textContent = JSON.stringify({
    ...seen,
    errors,
    fetched: performance.getEntriesByType("resource").length,
    focusable: [range, play].every(control => control.tabIndex >= 0),
    heading: [...document.querySelector("h1").textContent].map(letter => letter.codePointAt(0)),
  });
  document.body.append(result);
});
