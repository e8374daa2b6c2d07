// Makes the hosted page open offline. Only a release's index.html loads this.

{
  const WORKER = new URL("offline-worker.js", location.href).href;

  /** A policy that requires Trusted Types refuses a plain string as the address of a script. */
  const trustedAddress = () => {
    const policy = Reflect.get(window, "trustedTypes")?.createPolicy("glass-arcade", { createScriptURL: () => WORKER });
    return policy?.createScriptURL(WORKER) ?? WORKER;
  };

  const install = async () => {
    // In a frame, the page is a guest of some other site.
    if (top !== self || !location.protocol.startsWith("http")) return;
    // A page has only one worker, and the site around the arcade may have its own.
    const present = await navigator.serviceWorker.getRegistration();
    const workers = [present?.active, present?.waiting, present?.installing];
    if (workers.some((worker) => worker && worker.scriptURL !== WORKER)) return;
    await navigator.serviceWorker.register(trustedAddress());
  };

  // Plain http, a private window or a policy may rule workers out. The arcade then needs the network, as any page does.
  addEventListener("load", () => install().catch(() => {}));
}
