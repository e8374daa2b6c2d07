// <glass-arcade>: attributes, lifecycle and the crash panel. All else is Rust.

/** Every option that an attribute or a link can give. */
const OPTIONS = [
  ..."game seed record watch lesson lang theme sound ui save assist".split(" "),
  ..."level preset rows cols mines board start at speed walls line opponent first food carve".split(" "),
];

function defineElement() {
  /** @type {CSSStyleSheet[]} */
  const sheets = [];
  try {
    // A strict content security policy forbids <style>, but not this.
    sheets.push(new CSSStyleSheet());
    sheets[0].replaceSync(STYLES);
  } catch {
    // Such a browser is too old to play in, and the panel will say so.
  }

  class GlassArcade extends HTMLElement {
    static get observedAttributes() {
      return OPTIONS;
    }

    /** @type {Engine | undefined} */
    #engine;
    /** Ends the observers, and any start that is still under way. @type {AbortController | undefined} */
    #life;
    /** @type {Promise<any>} */
    #ready = Promise.resolve();
    /** @type {(started: Promise<any>) => void} */
    #settleReady = () => {};
    #hasNewAttributes = false;
    #hasAdoptedPage = false;
    /** What the element was showing when it was last removed. @type {string | undefined} */
    #snapshot;
    #record = "";
    #shadow = this.attachShadow({ mode: "open" });

    constructor() {
      super();
      this.#shadow.adoptedStyleSheets = sheets;
      this.#expectStart();
    }

    get ready() {
      this.#applyAttributes();
      return this.#ready;
    }

    get state() {
      this.#applyAttributes();
      const engine = this.#engine;
      return engine?.guarded(() => engine.parse(engine.glue.state())) ?? null;
    }

    get record() {
      this.#applyAttributes();
      const engine = this.#engine;
      return engine ? (engine.guarded(() => engine.glue.record()) ?? null) : this.#record || null;
    }

    /** @param {string} move */
    play(move) {
      return this.#call((glue, call) => glue.play(call, String(move)));
    }

    /** @param {string} record */
    load(record) {
      return this.#call((glue, call) => glue.load(call, String(record)));
    }

    pause() {
      this.#signal("pause");
    }

    resume() {
      this.#signal("resume");
    }

    focus() {
      if (this.#engine) this.#signal("focus");
      else this.#ready.then(() => this.#signal("focus")).catch(() => {});
    }

    connectedCallback() {
      if (this.#life) return;
      if (this.dataset.page && !this.#hasAdoptedPage && sheets.length) adoptPage(this);
      this.#hasAdoptedPage = true;
      this.#start();
    }

    disconnectedCallback() {
      // Moving an element removes it and adds it again at once, and that must not end its game.
      queueMicrotask(() => {
        if (this.isConnected || !this.#life) return;
        const engine = this.#engine;
        this.#snapshot = engine?.guarded(() => engine.glue.stop()) ?? this.#snapshot;
        this.#stop("not-connected");
        if (engine) this.#expectStart();
      });
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (!this.#life && !["lang", "theme", "sound", "ui", "assist"].includes(name)) this.#snapshot = undefined;
      this.#hasNewAttributes = true;
      queueMicrotask(() => this.#applyAttributes());
    }

    #expectStart() {
      this.#setReady(
        new Promise((resolve) => {
          this.#settleReady = resolve;
        }),
      );
    }

    /** @param {Promise<any>} ready */
    #setReady(ready) {
      this.#ready = ready;
      // A failure is also shown and sent as an event, so nobody has to await this.
      ready.catch(() => {});
    }

    async #start() {
      const life = new AbortController();
      this.#life = life;
      const root = this.#newRoot();
      const glue = await instantiate().catch(whyWasmFailed);
      if (life.signal.aborted) return;
      if (typeof glue === "string") return this.#settleReady(this.#fail(glue));
      const engine = new Engine(glue, root, {
        emit: (name, detail) => this.#emit(name, detail),
        keep: (record) => {
          this.#record = record;
        },
        crash: () => this.#engine === engine && this.#crash(),
      });
      this.#engine = engine;
      this.#settleReady(this.#configure(engine));
      this.#observe(root, life.signal);
    }

    /** @param {FailureCode} code */
    #stop(code) {
      this.#life?.abort();
      this.#engine?.rejectAll(codedError(shellSays(code, this.#language()), code));
      this.#life = this.#engine = undefined;
      this.#shadow.textContent = "";
    }

    #crash() {
      this.#stop("crashed");
      const restart = () => {
        this.#snapshot = this.#record ? `record=${this.#record}` : undefined;
        this.#expectStart();
        this.#start();
        this.focus();
      };
      this.#setReady(this.#fail("crashed", { record: this.#record, restart }));
    }

    /**
     * @param {FailureCode} code
     * @param {{ record: string, restart: () => void }} [recovery]
     * @returns {Promise<never>}
     */
    #fail(code, recovery) {
      const error = shellSays(code, this.#language());
      this.#newRoot().append(failurePanel(code, this.#language(), recovery));
      this.#emit("arcade-error", { error, code });
      return Promise.reject(codedError(error, code));
    }

    #newRoot() {
      this.#shadow.textContent = "";
      return this.#shadow.appendChild(Object.assign(document.createElement("div"), { className: "arcade" }));
    }

    /**
     * Tells Rust when the element is out of sight, and when its size or its colours may have changed.
     * @param {Element} root
     * @param {AbortSignal} signal
     */
    #observe(root, signal) {
      let isOnScreen = true;
      let wasInSight = true;
      const look = () => {
        const isInSight = isOnScreen && !document.hidden && document.visibilityState !== "hidden";
        if (isInSight !== wasInSight) this.#signal(isInSight ? "shown" : "hidden");
        wasInSight = isInSight;
      };
      const redraw = () => this.#signal("resized");
      const sight = new IntersectionObserver((entries) => {
        isOnScreen = entries[entries.length - 1].isIntersecting;
        look();
      });
      const size = new ResizeObserver(redraw);
      for (const observer of [sight, size]) {
        observer.observe(root);
        signal.addEventListener("abort", () => observer.disconnect());
      }
      document.addEventListener("visibilitychange", look, { signal });
      addEventListener("pagehide", () => this.#signal("hidden"), { signal });
      addEventListener("pageshow", () => wasInSight && this.#signal("shown"), { signal });
      addEventListener("resize", redraw, { signal });
      for (const query of ["prefers-color-scheme: dark", "forced-colors: active", "prefers-contrast: more"]) {
        matchMedia(`(${query})`).addEventListener("change", redraw, { signal });
      }
      look();
    }

    #applyAttributes() {
      if (this.#hasNewAttributes && this.#engine) this.#setReady(this.#configure(this.#engine));
    }

    /** @param {Engine} engine */
    #configure(engine) {
      const given = OPTIONS.filter((name) => this.hasAttribute(name));
      const query = new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ""])).toString();
      const snapshot = this.#snapshot;
      this.#snapshot = undefined;
      this.#hasNewAttributes = false;
      const isPage = this.dataset.page === "arcade";
      const address = arcadeAddress(this);
      return engine.call((call) => engine.glue.configure(call, query, isPage, this.#hostLanguage(), address, snapshot));
    }

    /** @param {(glue: Glue, call: number) => void} start */
    async #call(start) {
      this.#applyAttributes();
      // A bad option rejects `ready`, but a record can still be loaded after it.
      const reason = this.#engine || !this.isConnected ? undefined : await this.#ready.then(() => undefined, (error) => error);
      const engine = this.#engine;
      if (!engine) throw reason ?? codedError(shellSays("not-connected", this.#language()), "not-connected");
      return engine.call((call) => start(engine.glue, call));
    }

    /** @param {Signal} name */
    #signal(name) {
      const engine = this.#engine;
      engine?.guarded(() => engine.glue.signal(name));
    }

    /**
     * @param {string} name
     * @param {unknown} detail
     */
    #emit(name, detail) {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }

    #language() {
      return this.lang || this.#hostLanguage();
    }

    /** The arcade's own pages have no language of their own: they follow the reader's. */
    #hostLanguage() {
      const around = this.dataset.page ? null : this.parentElement?.closest("[lang]")?.getAttribute("lang");
      return around || (!this.dataset.page && document.documentElement.lang) || navigator.language;
    }
  }

  customElements.define("glass-arcade", GlassArcade);
}

/**
 * Where shared links lead. An embed's own page may not read options from its address, so a guest
 * points to the arcade that its script came from.
 * @param {HTMLElement} element
 * @returns {string}
 */
function arcadeAddress(element) {
  const here = location.href.split(/[?#]/)[0];
  return element.dataset.page === "arcade" ? here : (SCRIPT_ADDRESS || here).replace(/[^/]*$/, "index.html");
}

const HAS_DOM = typeof customElements !== "undefined";
const SCRIPT_ADDRESS = HAS_DOM ? /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src?.split(/[?#]/)[0] : "";

// A server-side renderer has no DOM, and a single-page site may load the script twice.
if (HAS_DOM && !customElements.get("glass-arcade")) {
  defineElement();
}
