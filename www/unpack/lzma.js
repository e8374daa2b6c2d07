// No browser unpacks LZMA, so this does, for the one setting that the bundler uses: lc=4, lp=0, pb=0,
// and no header but the length.

/** About ten milliseconds of unpacking. */
const BYTES_A_TASK = 100_000;

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpackLzma(packed) {
  // For each question that the format asks, how likely a 0 is, out of 2048. These are their places.
  const [IS_MATCH, IS_REPEAT, IS_OLDER, IS_NOT_SECOND, IS_FOURTH, IS_LONG] = [0, 12, 24, 36, 48, 60];
  const [SLOT, NEAR_DISTANCE, LAST_BITS, LENGTH, REPEAT_LENGTH, LITERAL] = [72, 328, 456, 472, 748, 1024];
  const odds = new Uint16Array(LITERAL + 16 * 768).fill(1024);

  const header = new DataView(packed.buffer);
  // The range decoder. Both numbers are unsigned, and kept in an array so that they stay integers.
  const coder = new Uint32Array([0xffffffff, header.getUint32(5)]);
  let read = 9;
  const refill = () => {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | packed[read++];
  };
  const bit = (/** @type {number} */ place) => {
    const bound = (coder[0] >>> 11) * odds[place];
    const value = coder[1] < bound ? 0 : 1;
    coder[0] = value ? coder[0] - bound : bound;
    coder[1] -= value ? bound : 0;
    odds[place] += value ? -(odds[place] >> 5) : (2048 - odds[place]) >> 5;
    refill();
    return value;
  };
  const evenBit = () => {
    coder[0] >>>= 1;
    const value = coder[1] < coder[0] ? 0 : 1;
    coder[1] -= value ? coder[0] : 0;
    refill();
    return value;
  };
  /** @type {(place: number, count: number) => number} */
  const highBitFirst = (place, count) => {
    let node = 1;
    for (let done = 0; done < count; done++) node = 2 * node + bit(place + node);
    return node - (1 << count);
  };
  /** @type {(place: number, count: number) => number} */
  const lowBitFirst = (place, count) => {
    const bits = highBitFirst(place, count);
    let reversed = 0;
    for (let done = 0; done < count; done++) reversed = 2 * reversed + ((bits >> done) & 1);
    return reversed;
  };

  const readLength = (/** @type {number} */ place) => {
    if (!bit(place)) return 2 + highBitFirst(place + 2, 3);
    return bit(place + 1) ? 18 + highBitFirst(place + 18, 8) : 10 + highBitFirst(place + 10, 3);
  };
  const readDistance = (/** @type {number} */ length) => {
    const slot = highBitFirst(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return 1 + slot;
    const count = (slot >> 1) - 1;
    const base = (2 + (slot & 1)) << count;
    if (slot < 14) return 1 + base + lowBitFirst(NEAR_DISTANCE + base - slot, count);
    let middle = 0;
    for (let done = 4; done < count; done++) middle = 2 * middle + evenBit();
    return 1 + base + 16 * middle + lowBitFirst(LAST_BITS, 4);
  };
  /**
   * After a match, the byte that would have continued it is a guess at this one, until they differ.
   * @type {(before: number, guess: number) => number}
   */
  const readLiteral = (before, guess) => {
    const place = LITERAL + 768 * (before >> 4);
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const isOnTrack = guess >= 0 && (guess + 256) >> (shift + 1) === node;
      node = 2 * node + bit(place + node + (isOnTrack ? 256 + 256 * ((guess >> shift) & 1) : 0));
    }
    return node - 256;
  };

  const bytes = new Uint8Array(header.getUint32(0, true));
  /** The last four distances, the latest first. */
  const distances = [1, 1, 1, 1];
  /** What the last few steps were. From 7 up, the latest was no literal. */
  let state = 0;
  let filled = 0;
  const step = () => {
    if (!bit(IS_MATCH + state)) {
      bytes[filled] = readLiteral(filled && bytes[filled - 1], state < 7 ? -1 : bytes[filled - distances[0]]);
      filled++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      return;
    }
    let length = 1;
    if (!bit(IS_REPEAT + state)) {
      length = readLength(LENGTH);
      distances.pop();
      distances.unshift(readDistance(length));
      state = state < 7 ? 7 : 10;
    } else {
      const age = bit(IS_OLDER + state) && (bit(IS_NOT_SECOND + state) ? 2 + bit(IS_FOURTH + state) : 1);
      const isLong = age || bit(IS_LONG + state);
      if (age) distances.unshift(distances.splice(age, 1)[0]);
      if (isLong) length = readLength(REPEAT_LENGTH);
      state = state < 7 ? (isLong ? 8 : 9) : 11;
    }
    for (const end = filled + length; filled < end; filled++) bytes[filled] = bytes[filled - distances[0]];
  };
  const fillTo = (/** @type {number} */ end) => {
    while (filled < end) step();
  };
  while (filled < bytes.length) {
    fillTo(Math.min(filled + BYTES_A_TASK, bytes.length));
    // What is unpacked while a page is in use must leave room for its input and its frames.
    if (HAS_SECOND_PART) await nextTask();
  }
  return bytes;
}

/** A timer would be held back for a second in a hidden tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}
