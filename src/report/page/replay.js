// The panels, kept in step with the player. The section is `aria-busy` until they have caught up.

const section = document.getElementById("replay");
const tip = document.getElementById("tip");
const runs = readData("runs");
const timeline = new Timeline(runs.map(run => run.steps));
const panels = [];
// Loading and resizing that are under way.
let chores = 0;
let isScheduled = false;
// The panel that is pointed at, and where.
let pointer = null;

function refresh() {
  section.setAttribute("aria-busy", true);
  if (isScheduled) return;
  isScheduled = true;
  requestAnimationFrame(() => {
    const deadline = performance.now() + 150;
    // The panels that can be seen catch up first, and are shown as they do.
    const inView = panels.filter(panel => panel.isInView);
    while (performance.now() < deadline && panels.some(panel => panel.isBehind)) {
      const urgent = inView.some(panel => panel.isBehind) ? inView : panels;
      urgent.filter(panel => panel.isBehind).forEach(panel => panel.advance());
    }
    panels.filter(panel => inView.includes(panel) || !panel.isBehind).forEach(panel => panel.paint());
    showTip();
    isScheduled = false;
    if (panels.some(panel => panel.isBehind)) refresh(); else section.setAttribute("aria-busy", chores > 0);
  });
}

async function chore(work) {
  chores++;
  refresh();
  await work();
  chores--;
  refresh();
}

function showTip() {
  const text = pointer?.panel.describe(pointer.x, pointer.y);
  tip.hidden = !text;
  if (!text) return;
  tip.textContent = text;
  const { clientWidth, clientHeight } = document.documentElement;
  const isLow = pointer.y + 18 + tip.offsetHeight > clientHeight;
  tip.style.left = `${Math.max(0, Math.min(pointer.x + 14, clientWidth - tip.offsetWidth - 4))}px`;
  tip.style.top = `${Math.max(0, isLow ? pointer.y - 10 - tip.offsetHeight : pointer.y + 18)}px`;
}

function point(at) {
  pointer = at;
  showTip();
}

function enlarge(figure, isEnlarged) {
  figure.classList.toggle("enlarged", isEnlarged);
  figure.querySelector(".enlarge").textContent = isEnlarged ? "Shrink" : "Enlarge";
  figure.scrollIntoView({ block: isEnlarged ? "start" : "nearest" });
  // An enlarged board may be larger than its window, which then begins at the start.
  const [frame, board] = [".window", ".board"].map(part => figure.querySelector(part));
  const [across, down] = sceneData.start;
  frame.scrollTo(across * board.clientWidth - frame.clientWidth / 2, down * board.clientHeight - frame.clientHeight / 2);
}

function connect(panel) {
  const { figure, canvas } = panel;
  for (const type of ["pointermove", "pointerdown"]) {
    canvas.addEventListener(type, event => point({ panel, x: event.clientX, y: event.clientY }));
  }
  // A finger leaves as soon as it has tapped.
  canvas.addEventListener("pointerleave", event => event.pointerType !== "touch" && point(null));
  figure.querySelector(".enlarge").addEventListener("click", () => enlarge(figure, !figure.matches(".enlarged")));
  figure.querySelector(".save").addEventListener("click", () => panel.shading && savePanel(panel));
  return new Promise(fitted => new ResizeObserver(() => chore(() => panel.fit()).then(fitted)).observe(canvas));
}

function showColours() {
  section.style.setProperty("--frontier", FRONTIER);
  const ramp = document.getElementById("ramp");
  ramp.style.background = `linear-gradient(90deg, ${RAMP})`;
  for (const step of new Set([Math.min(1, timeline.last), timeline.stepAt(0.5), timeline.last])) {
    ramp.append(Object.assign(document.createElement("span"), { textContent: grouped(step) }));
  }
}

// Playing shows at most this many frames.
const FRAMES = 250;

showColours();
startPlayer({
  show(step) {
    timeline.now = step;
    refresh();
    return `step ${grouped(step)} of ${grouped(timeline.last)}`;
  },
  next: step => Math.max(step + 1, timeline.stepAt(timeline.share(step) + 1 / FRAMES)),
  delay: Math.min(600, Math.max(50, 12_000 / timeline.last)),
});
addEventListener("scroll", () => point(null), { capture: true });
addEventListener("keydown", event => {
  if (event.key === "Escape") section.querySelectorAll(".enlarged").forEach(figure => enlarge(figure, false));
});

chore(async () => {
  const scene = new Scene(sceneData);
  scene.ground &&= await unpack(scene.ground);
  const logs = readData("logs").map(async log => new Log(await unpack(log.bytes), log));
  await Promise.all([...section.querySelectorAll("figure")].map(async (figure, at) => {
    const panel = new Panel(figure, runs[at], await logs[runs[at].log], scene, timeline);
    panels.push(panel);
    await connect(panel);
  }));
});
