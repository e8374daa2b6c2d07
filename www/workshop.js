// What the workshop needs of the browser beyond other screens: carets, input methods, folders and
// measuring. src/web/workshop.rs calls this and decides everything. A script for one game has none of it.

/** @type {WeakMap<Element, Bridge>} */
const bridges = /* @__PURE__ */ new WeakMap();

/** The entries of a dropped folder that are looked at. */
const MAX_ENTRIES = 20_000;

/**
 * @param {Element} root
 * @param {Bridge} bridge
 */
function connectWorkshop(root, bridge) {
  bridges.set(root, bridge);
  /** @type {(name: string, selector: string, listener: (event: any, target: any) => unknown) => void} */
  const on = (name, selector, listener) => {
    const capture = (/** @type {Event} */ event) => {
      const target = /** @type {Element} */ (event.target);
      if (!target.closest(selector) || !listener(event, target)) return;
      event.preventDefault();
      event.stopPropagation();
    };
    root.addEventListener(name, capture, true);
  };

  on("scroll", ".editor", (_, box) => box.matches(".editor") && bridge.scrolled(box.scrollTop));
  // Tab indents for those who use a mouse. For those who move about by Tab, it must go on doing that.
  let tabIndents = false;
  on("mousedown", ".workshop, .lesson", () => {
    tabIndents = true;
  });
  on("keydown", ".layer", (event, target) => {
    if (event.key === (target.matches(".editor-text") ? "Escape" : "Tab")) tabIndents = false;
    return (
      (event.key !== "Tab" || tabIndents) && target.closest(".workshop, .editor") && takeKey(event, target, bridge)
    );
  });
  on("beforeinput", ".editor-text", ({ inputType, data, isComposing }, box) => {
    if (inputType.startsWith("history"))
      return bridge.shortcut(inputType === "historyUndo" ? "Control+z" : "Control+y", 1);
    const typed = { insertLineBreak: "\n", insertText: data }[/** @type {"insertText"} */ (inputType)];
    return !isComposing && (typed === "\n" || typed === "}") && editText(box, typed, bridge);
  });
  for (const name of ["input", "compositionend"]) {
    on(name, ".console-line", ({ isComposing }, line) => {
      if (isComposing) return;
      bridge.typed(line.value);
      line.value = "";
    });
  }
  on("change", "[data-sources], [data-files]", (_, picker) => {
    const files = [...picker.files].map((file) => [file.webkitRelativePath || file.name, file]);
    picker.value = "";
    return files.length > 0 && readSources(files, picker.matches("[data-files]"), bridge);
  });
  const takesAll = () => root.querySelector(".layer:not([inert]) [data-files]") !== null;
  const takeFiles = (/** @type {DataTransfer} */ transfer) => {
    const items = [...transfer.items].filter((item) => item.kind === "file");
    // A drop's items are gone once its event is over.
    const entries = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    return entries.length > 0 && readSources(filesAmong(entries, bridge), takesAll(), bridge);
  };
  // One of the workshop's dialogs may lie on top.
  const isInWorkshop = () => root.querySelector(".layer:not([hidden]) .workshop");
  on("drop", ".layer", ({ dataTransfer }) => (takesAll() || isInWorkshop()) && takeFiles(dataTransfer));
  // Cells that are copied in Excel come with a picture of themselves.
  on("paste", ".layer", ({ clipboardData: data }) => takesAll() && !data.getData("text") && takeFiles(data));
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLTextAreaElement} target
 * @param {Bridge} bridge
 * @returns {boolean} Whether the key was used.
 */
function takeKey(event, target, bridge) {
  const { key, shiftKey, altKey, isComposing } = event;
  const hasControl = event.ctrlKey || event.metaKey;
  if (altKey || isComposing) return false;
  const name = `${hasControl ? "Control+" : ""}${shiftKey ? "Shift+" : ""}${key}`;
  const isInEditor = target.matches(".editor-text");
  if (hasControl || /^(F\d|Tab)/.test(key)) {
    const line = isInEditor ? target.value.slice(0, target.selectionStart).split("\n").length : undefined;
    if (bridge.shortcut(name, line) || (isInEditor && editText(target, name, bridge))) return true;
  }
  // The text box under the console gives its characters as text, which an input method may change.
  const isForProgram = target.matches(key.length > 1 ? ".console-screen, .console-line" : ".console-screen");
  return isForProgram && !hasControl && bridge.key(key);
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {string} key
 * @param {Bridge} bridge
 * @returns {boolean} Whether the key was used.
 */
function editText(box, key, bridge) {
  const { value, selectionStart, selectionEnd } = box;
  const before = value.slice(0, selectionStart);
  const edit = bridge.edit(key, before, value.slice(selectionStart, selectionEnd), value.slice(selectionEnd));
  if (!edit) return false;
  const [text, start, end, firstSelected, lastSelected] = JSON.parse(edit);
  box.setSelectionRange(start, end);
  // Nothing else changes a text box in a way that its own Undo, which the lessons use, can take back.
  const isDone = document.execCommand("insertText", false, text);
  if (isDone) box.setSelectionRange(firstSelected, lastSelected);
  else box.setSelectionRange(selectionStart, selectionEnd);
  return isDone;
}

/**
 * @param {Element} root
 * @param {number} place
 */
function placeCaret(root, place) {
  const [editor, box] = [root.querySelector(".editor"), root.querySelector("textarea")];
  if (!editor || !box) return;
  box.focus({ preventScroll: true });
  box.setSelectionRange(place, place);
  const lines = box.value.slice(0, place).split("\n");
  const { fontSize, lineHeight } = getComputedStyle(box);
  // A letter is about 0.6 of the font's size wide, which is near enough to find the caret by.
  const x = 0.6 * Number.parseFloat(fontSize) * lines[lines.length - 1].replaceAll("\t", "    ").length;
  const y = Number.parseFloat(lineHeight) * (lines.length - 0.5);
  const isInView = y > editor.scrollTop && y < editor.scrollTop + editor.clientHeight;
  editor.scrollTo(x - 0.6 * editor.clientWidth, isInView ? editor.scrollTop : y - editor.clientHeight / 2);
}

/**
 * Every file among these, and inside those that are folders, with its path.
 * @param {any[]} entries
 * @param {Bridge} bridge
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesAmong(entries, bridge) {
  const dropped = entries.length;
  for (let at = 0; at < entries.length && at < MAX_ENTRIES; at++) {
    const entry = entries[at];
    if (entry instanceof File) {
      yield [entry.name, entry];
    } else if (entry.isFile) {
      const path = entry.fullPath.slice(1);
      if (bridge.wanted_bytes(path)) yield [path, await new Promise((done, fail) => entry.file(done, fail))];
    } else if (at < dropped || bridge.is_own_folder(entry.name)) {
      const reader = entry.createReader();
      const readSome = () => new Promise((done, fail) => reader.readEntries(done, fail));
      for (let some = await readSome(); some.length > 0; some = await readSome()) entries.push(...some);
    }
  }
}

/**
 * @param {Iterable<any[]> | AsyncIterable<[string, File]>} files
 * @param {boolean} takesAll Whether they are for a teacher's tool, which takes more than source files.
 * @param {Bridge} bridge
 */
async function readSources(files, takesAll, bridge) {
  bridge.begin_files(takesAll);
  try {
    for await (const [path, file] of files) {
      const length = bridge.wanted_bytes(path);
      if (length) bridge.add_file(path, new Uint8Array(await file.slice(0, length).arrayBuffer()));
    }
  } catch {
    return bridge.end_files(false);
  }
  bridge.end_files(true);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function saveBytes(name, bytes) {
  // With no type, a browser may take it for text and add .txt to its name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

/**
 * Gives each pointer's arrow the shape that the page's layout calls for.
 * @param {Element} root
 */
function drawArrows(root) {
  const sheet = root.querySelector(".memory-sheet");
  if (!sheet) return;
  const origin = sheet.getBoundingClientRect();
  const boxOf = (/** @type {Element | null} */ element) => {
    const box = element?.getBoundingClientRect();
    return box ? [box.x - origin.x, box.y - origin.y, box.width, box.height] : [];
  };
  const shapes = [...sheet.querySelectorAll("[data-to]")].map((pointer) => {
    const target = sheet.querySelector(`[data-at="${pointer.getAttribute("data-to")}"]`);
    return bridges.get(root)?.arrow(new Float32Array([...boxOf(pointer), ...boxOf(target)])) ?? "";
  });
  for (const [at, path] of [...sheet.querySelectorAll("path")].entries()) path.setAttribute("d", shapes[at]);
}

/**
 * The code inside the element: a name, then its text, and so on.
 * @param {Element} root
 * @returns {string[]}
 */
function samplesOf(root) {
  const scripts = /** @type {ShadowRoot} */ (root.getRootNode()).host.querySelectorAll('script[type="text/x-c"]');
  return [...scripts].flatMap((script) => [script.getAttribute("name") ?? "main.c", script.textContent ?? ""]);
}

/** An element starts at its opening tag, when the code inside it may still be on its way. */
function samplesParsed() {
  const mustWait = document.readyState === "loading" && document.querySelector("[tool=workshop]:not([data-page])");
  return mustWait && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve, { once: true }));
}

/** Adds `run` to the element, which a script for one game may have defined. */
function addRun() {
  /** @type {any} */ (customElements.get("glass-arcade")).prototype.run ??= function (input = "") {
    return this.play(`\0run ${input}`);
  };
}
