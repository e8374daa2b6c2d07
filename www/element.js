// <glass-arcade>: its attributes, its calls and its life in a page. The games are all Rust.

function defineElement() {
  class GlassArcade extends HTMLElement {
    static get observedAttributes() {
      return OPTIONS;
    }

    static [JOIN] = addProgram;

    #program = [...programs.values()][0];
    #shadow = this.attachShadow({ mode: "open" });
    /** @type {Engine | undefined} */
    #engine;
    /**
     * Ends the observers, and any start that is still under way.
     * @type {AbortController | undefined}
     */
    #life;
    /** Settles when the engine runs, or has failed to. */
    #starting = Promise.resolve();
    /** @type {FailureCode} */
    #whyNoEngine = "not-connected";
    /** @type {Promise<State | null>} */
    #ready = Promise.resolve(null);
    /** @type {((started: Promise<State | null>) => void) | undefined} */
    #settleReady;
    #hasNewAttributes = false;
    #isNew = true;
    /**
     * What the next engine opens in place of what the attributes say.
     * @type {string | undefined}
     */
    #snapshot;
    #lastRecord = "";
    /**
     * The query that chooses the program in place of the attributes: a link's, or the open game's.
     * @type {string | undefined}
     */
    #place;

    constructor() {
      super();
      this.#shadow.adoptedStyleSheets = this.#program.sheets;
      this.#expectStart();
      // A property that was set before the script loaded would hide the accessor of that name.
      for (const name of OPTIONS.filter((name) => Object.keys(this).includes(name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        setOption(this, name, value);
      }
    }

    get ready() {
      this.#applyAttributes();
      return this.#ready;
    }

    get state() {
      this.#applyAttributes();
      return this.#engine?.state ?? null;
    }

    get record() {
      this.#applyAttributes();
      return (this.#engine?.record ?? this.#lastRecord) || null;
    }

    /** Frameworks set a property in place of an attribute wherever there is one. */
    set record(record) {
      setOption(this, "record", record);
    }

    /** @param {string} move */
    play(move) {
      return this.#whenRunning((engine) => engine.call((glue, call) => glue.play(call, String(move))));
    }

    /** @param {string} record */
    load(record) {
      return this.#open(new URLSearchParams({ record }).toString());
    }

    pause() {
      this.#signal("pause");
    }

    resume() {
      this.#signal("resume");
    }

    focus() {
      this.#shadow.querySelector(".failure")?.querySelector("button")?.focus();
      this.#signal("focus");
    }

    connectedCallback() {
      if (this.#life) return;
      // Asking for GAME lets the minifier leave the pages' code out of a script for one game.
      if (GAME === null && this.#isNew && ownPage(this)) adoptPage(/** @type {any} */ (this));
      if (this.#isNew) this.#snapshot = this.#place = this.#takeLink();
      this.#isNew = false;
      this.#start();
    }

    disconnectedCallback() {
      // Moving an element removes it and adds it again at once, and that must not end its game.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#stop("not-connected");
        this.#expectStart();
      });
    }

    /**
     * @param {string} name
     * @param {string | null} before
     * @param {string | null} after
     */
    attributeChangedCallback(name, before, after) {
      if (before === after) return;
      if (!LASTING_OPTIONS.includes(name)) this.#snapshot = this.#place = undefined;
      this.#hasNewAttributes = true;
      queueMicrotask(() => this.#applyAttributes());
    }

    /** Makes `ready` wait for what comes next, unless it is waiting already. */
    #expectStart() {
      if (this.#settleReady) return;
      this.#ready = new Promise((resolve) => {
        this.#settleReady = resolve;
      });
      // A failure is also shown and sent as an event, so nobody has to await this.
      this.#ready.catch(() => {});
    }

    /**
     * `ready` is renewed first, since listeners may read it during the attempt.
     * @param {() => Promise<State | null>} attempt
     */
    #readyAfter(attempt) {
      this.#expectStart();
      const settle = this.#settleReady;
      this.#settleReady = undefined;
      settle?.(attempt());
    }

    #start() {
      this.#expectStart();
      this.#life = new AbortController();
      const { signal } = this.#life;
      this.#program = this.#wantedProgram();
      this.#shadow.adoptedStyleSheets = this.#program.sheets;
      const root = this.#newRoot();
      this.#starting = this.#program.instantiate().then((glue) => {
        if (signal.aborted) return;
        if (typeof glue === "string") this.#fail(glue);
        // The attributes may have changed meanwhile, or another script arrived.
        else if (this.#wantedProgram() !== this.#program) this.#start();
        else this.#run(glue, root, signal);
      });
    }

    #wantedProgram() {
      return programFor(this.#place ?? this.#query(), this.#program);
    }

    /**
     * Goes over to the program that has `place`, or else what the attributes name. If that then
     * opens nothing, a game in progress comes back.
     * @param {string | undefined} place
     * @returns {Promise<State | null>} How the opening went.
     */
    #changeProgram(place) {
      const [program, state] = [this.#program, this.#engine?.state];
      const hadFocus = this.matches(":focus-within");
      const startAt = (/** @type {string | undefined} */ place, /** @type {string | undefined} */ snapshot) => {
        this.#place = place;
        this.#snapshot = snapshot;
        this.#start();
        if (hadFocus) this.focus();
        return this.#ready;
      };
      this.#stop("not-connected");
      const game = this.#snapshot;
      const opened = startAt(place, place);
      const settled = opened.catch((error) => {
        if (!state || this.#ready !== settled) throw error;
        this.#stop("not-connected");
        this.#program = program;
        return startAt(`game=${/** @type {{ game: string }} */ (state).game}`, game);
      });
      settled.catch(() => {});
      this.#ready = settled;
      return opened;
    }

    /**
     * @param {Glue} glue
     * @param {Element} root
     * @param {AbortSignal} signal
     */
    #run(glue, root, signal) {
      const engine = new Engine(glue, root, {
        emit: (name, detail) => this.#emit(name, detail),
        linkBase: () => linkBase(this),
        ownFile: this.#program.ownFile,
        addSecondPart: this.#program.addSecondPart,
        crash: () => signal.aborted || this.#fail("crashed"),
      });
      // If it crashes before it has opened anything, the old record is still the one to offer.
      engine.lastRecord = this.#lastRecord;
      this.#engine = engine;
      this.#configure(engine);
      observeSurroundings(root, (name, share) => engine.signal(name, share), signal);
      followColourScheme(this, root, () => engine.signal("resized"), signal);
      keepSwipes(root, signal);
      const followLink = () => {
        const query = this.#takeLink();
        if (query) this.#open(query).catch(() => {});
      };
      addEventListener("hashchange", followLink, { signal });
      const useNewProgram = () => {
        if (this.#wantedProgram() !== this.#program) this.#changeProgram(this.#place);
      };
      arrivals.addEventListener("program", useNewProgram, { signal });
    }

    /** @param {FailureCode} code */
    #stop(code) {
      const engine = this.#engine;
      this.#life?.abort();
      this.#life = this.#engine = undefined;
      this.#whyNoEngine = code;
      if (engine) {
        const snapshot = engine.stop(this.#error());
        this.#lastRecord = engine.lastRecord;
        this.#snapshot = snapshot ?? (this.#lastRecord ? `record=${this.#lastRecord}` : undefined);
      }
      this.#shadow.textContent = "";
    }

    /** @param {FailureCode} code */
    #fail(code) {
      const hadFocus = this.matches(":focus-within");
      this.#stop(code);
      const restart = (/** @type {boolean} */ isAfresh) => {
        if (isAfresh) this.#place = undefined;
        if (isAfresh) this.#snapshot = ownPage(this) === "arcade" ? "" : this.#query();
        this.#start();
        this.focus();
      };
      const error = this.#error();
      this.#newRoot().append(failurePanel(code, this.#language(), this.#lastRecord, restart));
      if (hadFocus) this.focus();
      this.#readyAfter(() => Promise.reject(error));
      this.#emit("arcade-error", { error: error.message, code });
    }

    #newRoot() {
      this.#shadow.textContent = "";
      return this.#shadow.appendChild(Object.assign(document.createElement("div"), { className: "arcade" }));
    }

    /** Gives the query of a shared link that names this element, and shows the reader where it is. */
    #takeLink() {
      const query = queryLinkedTo(this);
      if (query) requestAnimationFrame(() => this.scrollIntoView({ block: "center" }));
      return query;
    }

    #query() {
      const given = OPTIONS.filter((name) => this.hasAttribute(name));
      return new URLSearchParams(given.map((name) => [name, this.getAttribute(name) ?? ""])).toString();
    }

    #applyAttributes() {
      if (!this.#hasNewAttributes || !this.#engine) return;
      if (this.#wantedProgram() === this.#program) this.#configure(this.#engine);
      else this.#changeProgram(this.#place);
    }

    /** @param {Engine} engine */
    #configure(engine) {
      const [query, snapshot, isPage] = [this.#query(), this.#snapshot, ownPage(this) === "arcade"];
      this.#snapshot = undefined;
      this.#hasNewAttributes = false;
      this.#readyAfter(() =>
        engine.call((glue, call) => glue.configure(call, query, isPage, languageAround(this), snapshot)),
      );
    }

    /**
     * @template T
     * @param {(engine: Engine) => T} act
     */
    async #whenRunning(act) {
      this.#applyAttributes();
      while (this.#life && !this.#engine) {
        await this.#starting;
        this.#applyAttributes();
      }
      if (!this.#engine) throw this.#error();
      return act(this.#engine);
    }

    /** @param {string} query */
    #open(query) {
      return this.#whenRunning((engine) => {
        if (programFor(query, this.#program) !== this.#program) return this.#changeProgram(query);
        return engine.call((glue, call) => glue.open(call, query));
      });
    }

    /** @param {Signal} name */
    #signal(name) {
      this.#whenRunning((engine) => engine.signal(name)).catch(() => {});
    }

    /**
     * @param {string} name
     * @param {any} detail
     */
    #emit(name, detail) {
      if (name === "arcade-ready" && detail) this.#place = `game=${detail.game}`;
      if (name !== "arcade-navigate")
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
      else if (GAME === null) showPlace(this, detail);
    }

    #error() {
      return shellError(this.#whyNoEngine, this.#language());
    }

    #language() {
      return this.lang || languageAround(this);
    }
  }

  for (const name of OPTIONS.filter((name) => !(name in GlassArcade.prototype))) {
    Object.defineProperty(GlassArcade.prototype, name, {
      get() {
        return this.getAttribute(name);
      },
      set(value) {
        setOption(this, name, value);
      },
    });
  }
  addProgram(GAME, loadProgram);
  customElements.define("glass-arcade", GlassArcade);
}

// A server-side renderer has no DOM.
if (typeof customElements !== "undefined") {
  /** @type {any} */
  const defined = customElements.get("glass-arcade");
  // A release that cannot be joined keeps the page to itself.
  if (defined) defined[JOIN]?.(GAME, loadProgram);
  else defineElement();
  if (GAME === null) addRun();
}
