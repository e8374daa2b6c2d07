// The first part of the whole arcade is packed with zlib, which the browser unpacks fastest.

/**
 * A Response would read the stream in one line, but only after the browser's other waiting tasks.
 * @param {Uint8Array<ArrayBuffer>} packed
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function unpackDeflate(packed) {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  // The reader hears of any failure too.
  Promise.allSettled([writer.write(packed), writer.close()]);
  const reader = readable.getReader();
  const bytes = new Uint8Array(WASM_LENGTH);
  for (let filled = 0; filled < bytes.length; ) {
    const { value } = await reader.read();
    bytes.set(value, filled);
    filled += value.length;
  }
  return bytes;
}
