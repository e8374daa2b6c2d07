// The way back from scripts/bundle/minify/src/pack.rs, which sorts wasm into streams for LZMA.

const STREAMS = 6;

/**
 * The streams of the numbers that follow an instruction, a hexadecimal digit each, the first one
 * last. They count from 1.
 * @param {number} instruction
 */
function operandsOf(instruction) {
  if (instruction >= 0x20 && instruction <= 0x22) return 0x2;
  if (instruction === 0x10) return 0x3;
  if (instruction === 0x41) return 0x4;
  if (instruction >= 0x28 && instruction <= 0x3e) return 0x51;
  return [0x02, 0x03, 0x04, 0x0c, 0x0d, 0x23, 0x24].includes(instruction) ? 0x1 : 0;
}

/**
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpackStreams(packed) {
  const sorted = await unpackLzma(packed);
  const lengths = new Uint32Array(sorted.buffer, 0, STREAMS);
  /** How far each stream has been read. */
  const places = [lengths.byteLength];
  for (const length of lengths) places.push(places[places.length - 1] + length);
  const operands = Uint8Array.from({ length: 256 }, (_, instruction) => operandsOf(instruction));

  const bytes = new Uint8Array(sorted.length - lengths.byteLength);
  const codeLength = bytes.length - lengths[STREAMS - 1];
  for (let filled = 0, expected = 0; filled < codeLength; filled++) {
    const byte = sorted[places[expected && (expected & 15) - 1]++];
    bytes[filled] = byte;
    if (!expected) expected = operands[byte];
    else if (byte < 0x80) expected >>= 4;
  }
  bytes.set(sorted.subarray(places[STREAMS - 1]), codeLength);
  return bytes;
}
