// Runs ahead of the game in every page: WebKit's WebDriver can neither read the console nor add a script.
(() => {
  // Kept for the tab, so that a navigation loses none.
  const note = (error) => (sessionStorage.errors = (sessionStorage.errors ?? "") + `${error}\n`);
  const { error } = console;
  console.error = (...parts) => {
    note(`console: ${parts.join(" ")}`);
    error(...parts);
  };
  // The game warns when it gives up on a picture or a sound.
  console.warn = (...parts) => note(`warning: ${parts.join(" ")}`);
  // A navigation cancels whatever was still downloading.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  addEventListener(
    "error",
    ({ message, target }) => {
      if (message) note(`thrown: ${message}`);
      else if (!isLeaving) note(`not loaded: ${target.src ?? target.href}`);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(`rejected: ${reason}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective }) =>
    note(`refused: ${effectiveDirective}`),
  );

  localStorage["downworld.settings"] ??= JSON.stringify({ quality: "low", language: "fr" });

  // The SDK's own channel for debuggers.
  window.__colyseusDebug = {
    publish: (channel, handle) => channel === "predict" && (window.predictor = handle),
  };
})();
