// The slider, its buttons and the arrow keys.

// `show` is given each step, and returns its name. Playing waits `delay` ms, and goes to `next(step)`.
function startPlayer({ show, next, delay }) {
  const [slider, play, back, forward, clock] =
    ["frame", "play", "back", "forward", "clock"].map(id => document.getElementById(id));
  let timer = null;

  function goTo(step) {
    slider.value = step;
    clock.textContent = show(slider.valueAsNumber);
    slider.setAttribute("aria-valuetext", clock.textContent);
    if (timer === null) play.textContent = slider.value === slider.max ? "▶ Replay" : "▶ Play";
  }

  function pause() {
    clearInterval(timer);
    timer = null;
  }

  function stepBy(count) {
    pause();
    goTo(slider.valueAsNumber + count);
  }

  play.addEventListener("click", () => {
    if (timer !== null) return stepBy(0);
    if (slider.value === slider.max) goTo(0);
    play.textContent = "Pause";
    timer = setInterval(() => {
      goTo(next(slider.valueAsNumber));
      if (slider.value === slider.max) stepBy(0);
    }, delay);
  });
  back.addEventListener("click", () => stepBy(-1));
  forward.addEventListener("click", () => stepBy(1));
  slider.addEventListener("input", () => stepBy(0));
  addEventListener("pageshow", () => stepBy(0));
  addEventListener("keydown", event => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    // Those belong to the browser, and to the table that scrolls.
    if (!count || event.altKey || event.ctrlKey || event.metaKey || event.target.matches(".scrolls")) return;
    event.preventDefault();
    stepBy(count);
  });
  stepBy(0);
}

