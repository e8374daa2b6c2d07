// What the bundler (scripts/bundle) puts before the shell's files.

/** The wasm, packed and then written in Base64. */
declare const WASM: string;

/** The one of www/unpack that goes with it. */
declare const unpack: typeof unpackDeflate | typeof unpackStreams;

/** What `second-part.js` adds to it, in the same way. It is in a function so that it is read only then. */
declare const SECOND_PART: () => string;

/** Only a release of the whole arcade has one. */
declare const HAS_SECOND_PART: boolean;

/** The wasm's length in bytes, for `unpackDeflate`. */
declare const WASM_LENGTH: number;

/** The script's one game, or null if it is the whole arcade. */
declare const GAME: string | null;

/** Every option that an attribute or a link can give. */
declare const OPTIONS: string[];

/** These belong to the visit rather than to the game, so they follow the player from screen to screen. */
declare const LASTING_OPTIONS: string[];

/** The files of www/styles that the menu and the games need, joined. */
declare const STYLES: string;

/** The others, unless the script is for one game. */
declare const TOOL_STYLES: string;

/** The files for Download, by name. Each is its pieces, with the script between them. */
declare const FILES: Record<string, string[]>;

/** The function around the whole script. */
declare function glassArcade(): void;

/** A fresh copy of wasm-bindgen's glue, not yet tied to an instance. */
declare function createGlue(): Glue;

/** The functions of src/web/exports.rs. JSON travels as text. */
interface Glue {
  /** Ties it to a new instance. `takeOver` runs before anything else can reach that. */
  (module: WebAssembly.Module, takeOver?: (before: Instance, after: Instance) => void): Promise<void>;
  start(root: Element, shell: Shell): void;
  stop(): string | undefined;
  is_stuck(): boolean;
  configure(call: number, query: string, isPage: boolean, language: string, snapshot?: string): void;
  frame(time: number): void;
  play(call: number, typed: string): void;
  open(call: number, query: string): void;
  state(): string | undefined;
  board_at(position: number): string | undefined;
  record(): string | undefined;
  signal(name: Signal, share: number): void;
}

/** What holds the state of a running program. */
interface Instance {
  memory: WebAssembly.Memory;
  __wbindgen_externrefs: WebAssembly.Table;
}

type Signal = "pause" | "resume" | "focus" | "hidden" | "shown" | "resized" | "seen" | "wiped";

/** What Rust calls. */
interface Shell {
  emit(name: string, detail: string): void;
  answer(call: number, isKept: boolean, json: string): void;
  keep(record: string): void;
  watch(): void;
  want_frame(isWanted: boolean): void;
  own_audio(audio: AudioContext): void;
  own_file(name: string): string;
  link_base(): string;
  has_second_part(): boolean;
}

/** The methods of `Bridge`, in src/web/workshop.rs. Those that give a boolean say whether the key was used. */
interface Bridge {
  scrolled(pixels: number): void;
  shortcut(name: string, line?: number): boolean;
  key(name: string): boolean;
  typed(text: string): void;
  edit(key: string, before: string, selected: string, after: string): string | undefined;
  is_own_folder(name: string): boolean;
  begin_files(takesAll: boolean): void;
  wanted_bytes(path: string): number;
  add_file(path: string, bytes: Uint8Array): void;
  end_files(wereReadable: boolean): void;
  arrow(boxes: Float32Array): string;
}
