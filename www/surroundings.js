// What the element notices of the page around it.

/**
 * Signals when the element goes out of sight, and when its size or its colours may have changed.
 * @param {Element} root
 * @param {(name: Signal, share?: number) => void} send
 * @param {AbortSignal} signal Ends the observing.
 */
function observeSurroundings(root, send, signal) {
  let isOnScreen = true;
  let wasInSight = true;
  const look = () => {
    const isInSight = isOnScreen && !document.hidden && document.visibilityState !== "hidden";
    if (isInSight !== wasInSight) send(isInSight ? "shown" : "hidden");
    wasInSight = isInSight;
  };
  const redraw = () => send("resized");
  let hasPainted = false;
  // This is first called just after the first frame.
  const sight = new IntersectionObserver(
    (entries) => {
      const entry = entries[entries.length - 1];
      const { boundingClientRect, intersectionRatio, intersectionRect, rootBounds } = entry;
      isOnScreen = entry.isIntersecting;
      look();
      // An element that is taller than the window is well in sight when it fills that.
      const room = rootBounds?.height || screen.height;
      send("seen", boundingClientRect.height > room ? intersectionRect.height / room : intersectionRatio);
      hasPainted = true;
    },
    { threshold: [0, 0.08, 0.16, 0.24, 0.32, 0.34] },
  );
  // The signal above redraws too, so a size that settles during the first frame can wait for it.
  const size = new ResizeObserver(() => hasPainted && redraw());
  for (const observer of [sight, size]) {
    observer.observe(root);
    signal.addEventListener("abort", () => observer.disconnect());
  }
  // On a slow machine, a click can come before the observer has seen the scrolling.
  const touch = () => {
    isOnScreen = true;
    look();
  };
  root.addEventListener("pointerdown", touch, { capture: true, signal });
  // A canvas comes back blank after the browser has taken its memory.
  root.addEventListener("contextrestored", () => send("wiped"), { capture: true, signal });
  document.addEventListener("visibilitychange", look, { signal });
  addEventListener("pagehide", () => send("hidden"), { signal });
  addEventListener("pageshow", (event) => event.persisted && wasInSight && send("shown"), { signal });
  // Zooming changes the pixel ratio, though perhaps not the element's size.
  addEventListener("resize", redraw, { signal });
  for (const query of ["prefers-color-scheme: dark", "forced-colors: active", "prefers-contrast: more"]) {
    matchMedia(`(${query})`).addEventListener("change", redraw, { signal });
  }
  look();
}

/**
 * Notes on `root` whether the page around the element has settled on light or on dark.
 * @param {HTMLElement} element
 * @param {Element} root
 * @param {() => void} redraw
 * @param {AbortSignal} signal Ends the observing.
 */
function followColourScheme(element, root, redraw, signal) {
  if (ownPage(element)) return;
  const look = () => {
    const { colorScheme } = getComputedStyle(element);
    // The page's own choice, which CSS does not report, stands wherever no style overrules it.
    const ofPage = document.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "";
    const named = (colorScheme === "normal" ? ofPage : colorScheme).match(/\b(light|dark)\b/g);
    const scheme = named?.length === 1 ? named[0] : null;
    if (scheme === root.getAttribute("data-scheme")) return;
    if (scheme) root.setAttribute("data-scheme", scheme);
    else root.removeAttribute("data-scheme");
    redraw();
  };
  // No event tells of it. Sites switch by an attribute of an ancestor, or by a style sheet.
  const observer = new MutationObserver(look);
  for (let node = /** @type {Element | null} */ (element); node; node = node.parentElement) {
    observer.observe(node, { attributes: true });
  }
  observer.observe(document.head, { attributes: true, childList: true, subtree: true });
  signal.addEventListener("abort", () => observer.disconnect());
  document.head.addEventListener("load", look, { capture: true, signal });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", look, { signal });
  look();
}

/**
 * Keeps from the host the touches that a board takes, so that a swipe does not also turn a slide.
 * @param {Element} root
 * @param {AbortSignal} signal Ends the listening.
 */
function keepSwipes(root, signal) {
  let isKept = false;
  const decide = (/** @type {Event} */ event) => {
    const { pointerType, target } = /** @type {PointerEvent & { target: Element }} */ (event);
    isKept = pointerType !== "mouse" && target.closest("[data-slides]") !== null;
  };
  root.addEventListener("pointerdown", decide, { capture: true, signal });
  for (const type of ["pointerdown", "pointermove", "pointerup", "touchstart", "touchmove", "touchend"]) {
    root.addEventListener(type, (event) => isKept && event.stopPropagation(), { passive: true, signal });
  }
}

/**
 * The arcade's own pages have no language of their own: they follow the reader's.
 * @param {HTMLElement} element
 * @returns {string}
 */
function languageAround(element) {
  if (ownPage(element)) return navigator.language;
  const nearest = element.parentElement?.closest("[lang]") ?? document.documentElement;
  return nearest.getAttribute("lang") || navigator.language;
}
