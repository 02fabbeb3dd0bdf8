// Starts the download of the player's language, and says why the game did not start.
// It runs just before the game's own script, and is ES5, so that any browser can.
(function () {
  var splash = document.getElementById("splash");
  var failure = "unable";
  var starting;

  function onUnloaded() {
    failure = "unloaded";
  }

  function storedLanguage() {
    try {
      return JSON.parse(localStorage["downworld.settings"]).language;
    } catch (error) {
      return "";
    }
  }

  // The same choice as in platform/settings.ts, made while the game's script is still on its way.
  function fetchLanguage() {
    var language = /(^|,)(fr|en)/.exec(storedLanguage() + "," + navigator.languages);
    var script = document.createElement("script");
    script.type = "module";
    script.src = document
      .getElementsByName("chunk-" + (language ? language[2] : "en"))[0]
      .content.split(" ")[0];
    script.onerror = onUnloaded;
    document.head.appendChild(script);
  }

  function report() {
    document.body.textContent = "";
    document.body.appendChild(splash).setAttribute("data-failure", failure);
    document.getElementById("splash-waiting").hidden = true;
    document.getElementById("splash-unstyled").hidden = true;
    document.getElementById("splash-" + failure).hidden = false;
  }

  function check() {
    var isStyled = getComputedStyle(document.body).position === "fixed";
    if (!isStyled) onUnloaded();
    if (!isStyled || splash.parentNode) report();
  }

  document.querySelector("script[type=module]").onerror = onUnloaded;
  splash.addEventListener("starting", function (event) {
    starting = event.detail;
  });

  // Not sooner: Safari runs scripts without waiting for the stylesheet.
  window.addEventListener("load", function () {
    if (starting) starting.finally(check);
    else check();
  });

  document.getElementById("splash-retry").onclick = function () {
    location.reload();
    return false;
  };

  fetchLanguage();
})();
