// Reports an assignment's mark to a SCORM 1.2 platform.
(() => {
  const MAX_SUSPEND_DATA = 4096;
  const arcade = /** @type {Element} */ (document.querySelector("glass-arcade"));
  const warning = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));

  /** @type {(start: any) => any} */
  const findApi = (start) => {
    for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // Another site's frame cannot be looked into.
      }
    }
  };
  const api = findApi(window) ?? findApi(window.top?.opener);
  warning.hidden = String(api?.LMSInitialize("")) === "true";
  if (!warning.hidden) return;

  /** @type {(name: string) => string} */
  const get = (name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
  /** @type {(name: string, value: string | number) => boolean} */
  const set = (name, value) => String(api.LMSSetValue(`cmi.${name}`, String(value))) === "true";

  // The standard's order is "Lee, Ann".
  const [family, given = ""] = get("core.student_name").split(/,\s*/);
  const name = /^\p{sc=Han}/u.test(family) ? family + given : `${given} ${family}`.trim();
  const id = get("core.student_id");
  const known = { pupil: name || id, studentid: id, handin: get("suspend_data") };
  for (const [attribute, value] of Object.entries(known)) if (value) arcade.setAttribute(attribute, value);

  const started = Date.now();
  const passMark = Number(get("student_data.mastery_score"));
  const counts = get("core.credit") !== "no-credit" && get("core.lesson_mode") !== "review";
  let best = Number(get("core.score.raw")) || 0;
  let status = get("core.lesson_status");
  // Without this, a platform may start the next visit from nothing.
  set("core.exit", "suspend");

  arcade.addEventListener("arcade-mark", (event) => {
    const { score, complete, handedIn, handIn } = /** @type {CustomEvent} */ (event).detail;
    if (!counts) return;
    // Another computer may have less of the work, so nothing that was earned is taken back.
    if (score >= best && handIn.length <= MAX_SUSPEND_DATA) set("suspend_data", handIn);
    best = Math.max(best, score);
    const isOver = complete || handedIn || /completed|passed|failed/.test(status);
    if (passMark && best >= passMark) status = "passed";
    else if (isOver) status = passMark ? "failed" : "completed";
    else status = "incomplete";
    set("core.score.min", 0);
    set("core.score.max", 100);
    const isSet = set("core.score.raw", best) && set("core.lesson_status", status);
    warning.hidden = isSet && String(api.LMSCommit("")) === "true";
  });

  addEventListener("pagehide", () => {
    const millis = Math.min(Date.now() - started, 86_399_000);
    set("core.session_time", new Date(millis).toISOString().slice(11, 19));
    api.LMSFinish("");
  });
})();
