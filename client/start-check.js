// Says why the game did not start. It runs just before the game's own script, and is ES5, so that any browser can.
(function () {
  var splash = document.getElementById("splash");
  var failure = "unable";

  // A file that fails to load reports it to its own element, and a script that cannot run to the window.
  function onError(event) {
    if (event.target.tagName === "SCRIPT") failure = "unloaded";
  }

  function report() {
    window.removeEventListener("error", onError, true);
    if (!splash.parentNode) return;
    splash.setAttribute("data-failure", failure);
    document.getElementById("splash-waiting").style.display = "none";
    document.getElementById("splash-" + failure).removeAttribute("hidden");
  }

  // Scripts wait for the stylesheet, so by now it has come or failed.
  if (getComputedStyle(splash).position !== "fixed")
    splash.setAttribute("data-failure", (failure = "unloaded"));
  window.addEventListener("error", onError, true);
  // The game has run by then, if it is going to.
  document.addEventListener("DOMContentLoaded", report);
  document.getElementById("splash-retry").onclick = function () {
    location.reload();
    return false;
  };
})();
