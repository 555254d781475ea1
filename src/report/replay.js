"use strict";
const slider = document.getElementById("frame");
const button = document.getElementById("play");
const frames = [0, ...JSON.parse(slider.dataset.frames)];
// One hue from light to dark, which reads the same with any colour vision.
const EARLY = [247, 233, 142], LATE = [217, 115, 26];
let panels = [], timer = null;

// The image has a pixel for each square; its grey level is the frame of the first expansion there.
async function load(figure) {
  const image = new Image();
  await new Promise(loaded => { image.onload = loaded; image.src = figure.dataset.order; });
  const canvas = figure.querySelector("canvas");
  [canvas.width, canvas.height] = [image.width, image.height];
  const context = canvas.getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const order = pixels.data.filter((_, at) => at % 4 === 0);
  const last = order.reduce((a, b) => Math.max(a, b), 2);
  order.forEach((frame, at) => {
    const share = (frame - 1) / (last - 1);
    pixels.data.set(EARLY.map((early, channel) => early + (LATE[channel] - early) * share), 4 * at);
  });
  return { figure, context, pixels, order };
}

function show() {
  const now = slider.valueAsNumber;
  const clock = `${frames[now].toLocaleString("en")} expansions`;
  document.getElementById("clock").textContent = clock;
  slider.setAttribute("aria-valuetext", clock);
  for (const { figure, context, pixels, order } of panels) {
    order.forEach((frame, at) => { pixels.data[4 * at + 3] = frame > 0 && frame <= now ? 225 : 0; });
    context.putImageData(pixels, 0, 0);
    const total = Number(figure.dataset.expanded);
    const finished = figure.classList.toggle("finished", frames[now] >= total);
    const expanded = Math.min(total, frames[now]).toLocaleString("en");
    figure.querySelector(".status").textContent =
      `${expanded} expanded, ${finished ? figure.dataset.ending : "searching"}`;
  }
}

function pause() {
  clearInterval(timer);
  timer = null;
  button.textContent = "Play";
}

button.addEventListener("click", () => {
  if (timer !== null) return pause();
  if (slider.value === slider.max) slider.value = 0;
  button.textContent = "Pause";
  show();
  timer = setInterval(() => {
    slider.stepUp();
    show();
    if (slider.value === slider.max) pause();
  }, Math.min(250, 10000 / frames.length));
});
slider.addEventListener("input", () => { pause(); show(); });

Promise.all([...document.querySelectorAll("figure")].map(load)).then(loaded => {
  panels = loaded;
  show();
});
