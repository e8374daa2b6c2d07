// A release of the whole arcade starts with only the part that plays the games. This joins the
// second part to it, as scripts/bundle/minify/src/split.rs cut them, when a lesson or a tool is opened.

/**
 * @typedef {object} Whole
 * @property {WebAssembly.Module} module The first part's, with the functions that it lacked.
 * @property {Uint8Array} data What its memory lacks, with zeros in between.
 * @property {number} dataStart
 */

/** @type {Promise<Whole> | undefined} */
let whole;

/**
 * Moves a running program over to an instance of the whole. Between two turns, all of its state is
 * in its memory and its table of JavaScript values.
 * @param {Glue} glue
 */
async function addSecondPart(glue) {
  whole ??= joinParts();
  const { module, data, dataStart } = await whole.catch((error) => {
    whole = undefined;
    throw error;
  });
  await glue(module, (before, after) => {
    after.memory.grow((before.memory.buffer.byteLength - after.memory.buffer.byteLength) / 65_536);
    const memory = new Uint8Array(after.memory.buffer);
    memory.set(new Uint8Array(before.memory.buffer));
    for (let at = 0; at < data.length; at++) memory[dataStart + at] |= data[at];
    const [from, to] = [before.__wbindgen_externrefs, after.__wbindgen_externrefs];
    to.grow(from.length - to.length);
    for (let at = 0; at < from.length; at++) to.set(at, from.get(at));
  });
}

/** @returns {Promise<Whole>} */
async function joinParts() {
  const first = readerOf(await unpack(fromBase64(WASM)));
  const second = readerOf(await unpackStreams(fromBase64(SECOND_PART())));
  const [codeStart, dataStart] = new Uint32Array(second.take(8).buffer, 0, 2);
  const pieces = [first.take(codeStart)];
  first.codeHead();
  const { head, functions } = second.codeHead();
  pieces.push(head);
  for (let done = 0; done < functions; done++) {
    const [own, added] = [first.body(), second.body()];
    pieces.push(added.length > 1 ? added : own);
  }
  pieces.push(first.take(Infinity));

  const wasm = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let filled = 0;
  for (const piece of pieces) {
    wasm.set(piece, filled);
    filled += piece.length;
  }
  const module = await WebAssembly.compile(wasm);
  ownSheet().replaceSync(STYLES + TOOL_STYLES);
  return { module, data: second.take(Infinity), dataStart };
}

/** @param {Uint8Array} bytes */
function readerOf(bytes) {
  let at = 0;
  /** Seven bits a byte, the lowest first. The top bit says that more follow. */
  const number = () => {
    let value = 0;
    for (let shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      byte = bytes[at++];
      value |= (byte & 0x7f) << shift;
    }
    return value;
  };
  /** @type {(length: number, start?: number) => Uint8Array} */
  const take = (length, start = at) => {
    at += length;
    return bytes.subarray(start, at);
  };
  return {
    take,
    /** A function, with the length that stands before it. */
    body(start = at) {
      return take(number(), start);
    },
    /** The code section's id, its length, and how many functions it has. */
    codeHead(start = at) {
      const [, , functions] = [number(), number(), number()];
      return { head: take(0, start), functions };
    },
  };
}
