// One search's picture and caption.

const CURRENT = "#22272e";
// A long way is covered in parts of this many steps, between which the page answers its reader.
const STRIDE = 100_000;

class Panel {
  constructor(figure, run, log, scene, timeline) {
    Object.assign(this, { figure, run, log, scene, timeline });
    this.canvas = figure.querySelector("canvas");
    this.status = figure.querySelector(".status");
  }

  get dueStep() {
    return Math.min(this.timeline.now, this.run.steps);
  }

  get isBehind() {
    return this.shading !== undefined && this.shading.step !== this.dueStep;
  }

  get isInView() {
    const { top, bottom } = this.canvas.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }

  get isFinished() {
    return this.shading.step === this.run.steps;
  }

  // The entry that was just expanded, or -1 before the search and after it.
  get current() {
    return this.timeline.now > this.run.steps ? -1 : this.log.expanded[this.shading.step];
  }

  // Prepares for the size that the canvas has on the screen.
  async fit() {
    const { scene, run } = this, box = this.canvas.getBoundingClientRect();
    const size = [box.width, box.height].map(length => Math.max(1, Math.round(length * devicePixelRatio)));
    const layer = name => name === null ? null : scene.layer(name, ...size);
    const isLegible = scene.nodes.length > 0 || box.width / scene.columns >= 12;
    const layers = Promise.all(["floor", "foreground", run.route, isLegible ? "text" : null].map(layer));
    const [floor, foreground, route, text] = await (this.latestLayers = layers);
    if (this.latestLayers !== layers) return;
    [this.canvas.width, this.canvas.height] = size;
    this.layers = { floor, foreground, route, text };
    this.shading = new Shading(this, ...size);
    this.painted = null;
  }

  // Goes part of the way to the timeline's step, from the start if that is nearer.
  advance() {
    if (2 * this.dueStep < this.shading.step) this.shading = new Shading(this, this.canvas.width, this.canvas.height);
    this.shading.seek(this.dueStep, STRIDE);
  }

  paint() {
    const state = this.shading && `${this.shading.step} ${this.current}`;
    if (!state || state === this.painted) return;
    this.painted = state;
    const context = this.canvas.getContext("2d"), { floor, foreground, route, text } = this.layers;
    context.clearRect(0, 0, floor.width, floor.height);
    context.drawImage(floor, 0, 0);
    this.shading.paint(context);
    for (const layer of [foreground, this.isFinished && route, text].filter(Boolean)) context.drawImage(layer, 0, 0);
    context.save();
    context.scale(floor.width / this.scene.extent[0], floor.height / this.scene.extent[1]);
    for (const { path, colour, width } of this.ring()) {
      Object.assign(context, { strokeStyle: colour, lineWidth: width });
      context.stroke(new Path2D(path));
    }
    context.restore();
    this.status.textContent = this.caption();
  }

  // The strokes round the place that was just expanded, large enough to be found on any map.
  ring() {
    const place = this.log.place[this.current] ?? this.scene.count;
    if (place === this.scene.count) return [];
    const pixel = this.scene.extent[0] / this.canvas.clientWidth, path = this.scene.outline(place, 9 * pixel);
    return [{ path, colour: "#fff", width: 4.5 * pixel }, { path, colour: CURRENT, width: 2.5 * pixel }];
  }

  caption() {
    const { log, run, shading: { step, allWaiting }, current } = this;
    const parts = [`${grouped(this.isFinished ? run.expanded : step)} expanded`];
    if (!this.isFinished && run.hasFrontier) parts.push(`${grouped(allWaiting)} waiting`);
    if (log.boundAt(step) !== undefined) parts.push(`bound ${rounded(log.boundAt(step))}`);
    const latest = current < 0 ? "" : `\n${this.scene.name(log.place[current])}: ${this.figures(current)}`;
    return parts.join(", ") + latest;
  }

  figures(entry) {
    const { g, h, f } = this.log.figures(entry);
    return `g ${rounded(g)}, h ${rounded(h)}, f ${rounded(f)}`;
  }

  // What the search knows by now of the place under a point of the window, if there is one.
  describe(x, y) {
    const { scene, log } = this, box = this.canvas.getBoundingClientRect(), [across, down] = scene.extent;
    const place = scene.placeAt((x - box.left) / box.width * across, (y - box.top) / box.height * down, 12 * across / box.width);
    if (place < 0 || !this.shading) return null;
    const ways = log.waysTo(place, this.shading.step).filter(way => way.expandedAt >= 0 || this.run.hasFrontier);
    const name = scene.name(place);
    if (ways.length === 0) return `${name}: ${this.run.hasFrontier ? "not reached" : "not expanded"}`;
    return ways.flatMap(({ entry, expandedAt }) => [
      `${name}: ${expandedAt < 0 ? "in the frontier" : `expanded at step ${grouped(expandedAt)}`}`,
      this.figures(entry),
      log.parent(entry) < 0 ? "no parent" : `parent ${scene.name(log.parent(entry))}`,
      ...(log.has(entry, IS_BACKWARD) ? ["searching back from the goal"] : []),
    ]).join("\n");
  }
}
