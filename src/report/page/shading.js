// Which places a search has expanded, when, and which of them wait.

const [WALL, WATER] = [1, 2];
const { frontier: FRONTIER, ramp: RAMP } = sceneData;
const TONES = 48;
// The side of the patch that shades a node of a large network, in the scene's units.
const NODE_PIXEL = 4;
// Water shows through.
const OPACITY = sceneData.nodes.length > 0 && !sceneData.isRaster ? 1 : 0.82;

// Tone 0 is clear, those up to `TONES` follow the ramp, and the last is the frontier's.
const PALETTE = [null, ...Array.from({ length: TONES }, (_, tone) => {
  const along = tone / TONES * (RAMP.length - 1), stop = Math.floor(along);
  const [from, to] = RAMP.slice(stop).map(channels);
  return from.map((channel, at) => Math.round(channel + (to[at] - channel) * (along - stop)));
}), channels(FRONTIER)];

// One scale of time for every panel. A search's share of it grows as the root of its length, so that
// a long-winded one does not squeeze the rest into its first colour, or its first second of playing.
class Timeline {
  constructor(lengths) {
    this.lengths = lengths.filter(length => length > 0);
    this.last = Math.max(0, ...lengths);
    this.toneEnds = Array.from({ length: TONES }, (_, tone) => this.stepAt((tone + 1) / TONES));
  }

  share(step) {
    const passed = until => this.lengths.reduce((sum, length) => sum + Math.min(until, length) / Math.sqrt(length), 0);
    return passed(step) / passed(this.last);
  }

  // The first step that has reached this share.
  stepAt(share) {
    let [low, high] = [0, this.last];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.share(middle) < share) low = middle + 1; else high = middle;
    }
    return low;
  }

  tone(step) {
    let [low, high] = [0, TONES - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.toneEnds[middle] < step) low = middle + 1; else high = middle;
    }
    return low + 1;
  }
}

// A log played to some step. Its cells are places, or on a raster scene pixels that many places share.
class Shading {
  constructor(panel, width, height) {
    const { scene } = panel;
    this.panel = panel;
    this.size = scene.ground ? [Math.min(width, scene.columns), Math.min(height, scene.rows)]
      : scene.extent.map(length => Math.ceil(length / NODE_PIXEL));
    this.cellOf = scene.isRaster ? scene.pixels(...this.size) : Int32Array.from({ length: scene.count + 1 }, (_, at) => at);
    this.count = scene.isRaster ? this.size[0] * this.size[1] : scene.count;
    this.firstExpanded = new Int32Array(this.count + 1);
    this.waiting = new Int32Array(this.count + 1);
    this.allWaiting = 0;
    this.step = 0;
    panel.log.readTo(0);
    this.isBidirectional = panel.log.isBidirectional;
    this.countGenerated(0, panel.log.entriesAfter[0], 1);
  }

  // Moves towards a step by at most `most`.
  seek(target, most) {
    const { log } = this.panel, { expanded, place } = log, { cellOf, firstExpanded, waiting } = this;
    const end = Math.max(this.step - most, Math.min(target, this.step + most));
    const [low, high, sign] = end < this.step ? [end, this.step, -1] : [this.step, end, 1];
    log.readTo(high);
    for (let step = low + 1; step <= high; step++) {
      const cell = cellOf[place[expanded[step]]];
      if (firstExpanded[cell] === (sign > 0 ? 0 : step)) firstExpanded[cell] = sign > 0 ? step : 0;
      waiting[cell] -= sign;
    }
    this.allWaiting -= sign * (high - low);
    this.countGenerated(log.entriesAfter[low], log.entriesAfter[high], sign);
    this.step = end;
  }

  countGenerated(first, end, sign) {
    const { place, change, flags } = this.panel.log, { cellOf, waiting } = this;
    let count = 0;
    for (let entry = first; entry < end; entry++) {
      if (flags[change[entry]] & REPLACES) continue;
      waiting[cellOf[place[entry]]] += sign;
      count++;
    }
    this.allWaiting += sign * count;
  }

  tone(cell) {
    const isExpanded = this.firstExpanded[cell] > 0;
    // A place that one side has expanded stays so when the other side reaches it.
    const waits = this.waiting[cell] > 0 && !(isExpanded && this.isBidirectional);
    if (waits && this.panel.run.hasFrontier) return TONES + 1;
    return isExpanded ? this.panel.timeline.tone(this.firstExpanded[cell]) : 0;
  }

  // Each colour in use, with SVG path data for its places.
  shapes() {
    const paths = PALETTE.map(() => "");
    for (let place = 0; place < this.count; place++) {
      const tone = this.tone(place);
      if (tone > 0) paths[tone] += this.panel.scene.outline(place);
    }
    return paths.flatMap((path, tone) => path ? [{ path, colour: `rgb(${PALETTE[tone]})` }] : []);
  }

  bitmap() {
    const image = new ImageData(...this.size), canvas = newCanvas(...this.size);
    const colours = new Uint32Array(Uint8Array.from(PALETTE.flatMap(rgb => rgb ? [...rgb, 255] : [0, 0, 0, 0])).buffer);
    const pixels = new Uint32Array(image.data.buffer);
    for (let pixel = 0; pixel < pixels.length; pixel++) pixels[pixel] = colours[this.tone(pixel)];
    canvas.getContext("2d").putImageData(image, 0, 0);
    return canvas;
  }

  // A search that touches little of a raster scene would be lost in it, so its cells become dots
  // that together cover up to a twentieth of the picture.
  paintDots(context) {
    const { width, height } = context.canvas, [columns, rows] = this.size;
    const radius = Math.min(Math.sqrt(width * height / 60 / this.panel.log.place.length), width / 130);
    if (radius < Math.max(1.2, 0.7 * width / columns)) return;
    const dots = PALETTE.map(() => new Path2D());
    for (let cell = 0; cell < this.count; cell++) {
      const tone = this.tone(cell);
      if (tone === 0) continue;
      const [x, y] = [(cell % columns + 0.5) * width / columns, (Math.floor(cell / columns) + 0.5) * height / rows];
      dots[tone].moveTo(x + radius, y);
      dots[tone].arc(x, y, radius, 0, 2 * Math.PI);
    }
    // The outlines go under all the dots, so that dots which touch share one.
    Object.assign(context, { strokeStyle: "#5c3a00", lineWidth: radius / 1.5 });
    dots.forEach(path => context.stroke(path));
    PALETTE.forEach((colour, tone) => {
      context.fillStyle = `rgb(${colour})`;
      context.fill(dots[tone]);
    });
  }

  // Paints all of a canvas, with a raster map's ground.
  paint(context) {
    const { scene } = this.panel, { width, height } = context.canvas;
    const draw = bitmap => context.drawImage(bitmap, 0, 0, width, height);
    context.save();
    context.imageSmoothingEnabled = false;
    if (scene.ground) draw(scene.cover(WATER, ...this.size));
    context.globalAlpha = OPACITY;
    if (scene.isRaster) {
      draw(this.bitmap());
    } else {
      context.scale(width / scene.extent[0], height / scene.extent[1]);
      for (const { path, colour } of this.shapes()) {
        context.fillStyle = colour;
        context.fill(new Path2D(path));
      }
    }
    context.globalAlpha = 1;
    if (scene.ground) draw(scene.cover(WALL, ...this.size));
    if (scene.isRaster) this.paintDots(context);
    context.restore();
  }
}

