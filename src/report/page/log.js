// One search's events. `log.rs` describes their form.

const [EXPAND, GENERATE, GENERATE_FROM, BOUND] = [0, 1, 2, 3];
const [IS_ABSOLUTE, F_IS_SUM, IS_BACKWARD, REPLACES] = [1, 2, 4, 8];

function fromBase64(text) {
  const letters = atob(text), bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function unpack(base64) {
  // Only recent browsers have the quick way.
  const bytes = Uint8Array.fromBase64?.(base64) ?? fromBase64(base64);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const unzigzag = number => (number >>> 1) ^ -(number & 1);

// It is read only as far as it is needed, so that a long one does not hold up the page.
class Log {
  constructor(bytes, { steps, entries }) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
    this.at = 0;
    this.stepsRead = -1;
    this.count = 0;
    // For each change: its flags, how far it shifts the place, and what it does to g, h and f.
    [this.flags, this.shifts, this.scores] = [[], [], []];
    this.bounds = [];
    // For each entry: its place, its change, and the entry that the change is from, or -1.
    this.place = new Int32Array(entries);
    this.change = new Int32Array(entries);
    this.base = new Int32Array(entries);
    // The parent's place plus two, or one for none, where the parent is not the base.
    this.otherParent = new Int32Array(entries);
    // For each step: the entry that it expands, and how many there are afterwards.
    this.expanded = new Int32Array(steps + 1).fill(-1, 0, 1);
    this.entriesAfter = new Int32Array(steps + 1);
  }

  number() {
    let number = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++];
      number |= (byte & 127) << shift;
      if (byte < 128) return number;
    }
  }

  float() {
    this.at += 8;
    return this.view.getFloat64(this.at - 8, true);
  }

  readTo(last) {
    while (this.stepsRead < last) {
      const step = ++this.stepsRead, current = this.expanded[step];
      while (this.at < this.bytes.length) {
        const number = this.number(), operation = number & 3, operand = number >>> 2;
        if (operation === EXPAND) {
          this.expanded[step + 1] = Math.max(current, 0) + unzigzag(operand);
          break;
        }
        if (operation === BOUND) this.bounds.push({ step, bound: this.float() });
        else this.readEntry(operation, operand, current);
      }
      this.entriesAfter[step] = this.count;
    }
  }

  readEntry(operation, change, base) {
    if (change === this.flags.length) {
      this.flags.push(this.bytes[this.at++]);
      this.shifts.push(unzigzag(this.number()));
      this.scores.push([this.float(), this.float(), this.float()]);
    }
    const entry = this.count++;
    this.place[entry] = (base < 0 ? 0 : this.place[base]) + this.shifts[change];
    this.change[entry] = change;
    this.base[entry] = base;
    if (operation === GENERATE_FROM) this.otherParent[entry] = this.number() + 1;
  }

  has(entry, flag) {
    return (this.flags[this.change[entry]] & flag) !== 0;
  }

  // The parent's place, or -1.
  parent(entry) {
    return this.otherParent[entry] > 0 ? this.otherParent[entry] - 2 : this.place[this.base[entry]];
  }

  figures(entry) {
    const changes = [];
    for (let at = entry; at >= 0; at = this.has(at, IS_ABSOLUTE) ? -1 : this.base[at]) {
      changes.push(this.change[at]);
    }
    let [g, h, f] = [0, 0, 0];
    for (const change of changes.reverse()) {
      const score = this.scores[change];
      g += score[0];
      h += score[1];
      f = this.flags[change] & F_IS_SUM ? g + h : f + score[2];
    }
    return { g, h, f };
  }

  // For each direction that has reached a place after a step: its latest entry there, and the step
  // that expanded that, or -1.
  waysTo(place, step) {
    const places = this.place.subarray(0, this.entriesAfter[step]), ways = new Map();
    const most = this.isBidirectional ? 2 : 1, before = entry => entry > 0 ? places.lastIndexOf(place, entry - 1) : -1;
    for (let entry = before(places.length); entry >= 0 && ways.size < most; entry = before(entry)) {
      const direction = this.has(entry, IS_BACKWARD);
      if (!ways.has(direction)) ways.set(direction, { entry, expandedAt: this.expanded.lastIndexOf(entry, step) });
    }
    return [...ways.values()].reverse();
  }

  // The goals are among the first entries, so this is known once the first step is read.
  get isBidirectional() {
    return this.flags.some(flags => flags & IS_BACKWARD);
  }

  boundAt(step) {
    return this.bounds.findLast(round => round.step < step)?.bound;
  }
}

