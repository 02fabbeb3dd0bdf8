// Says why the game did not start. It runs just before the game's own script, and is ES5, so that any browser can.
(function () {
  var splash = document.getElementById("splash");
  var failure = "unable";

  function report() {
    document.body.textContent = "";
    document.body.appendChild(splash).setAttribute("data-failure", failure);
    document.getElementById("splash-waiting").hidden = true;
    document.getElementById("splash-unstyled").hidden = true;
    document.getElementById("splash-" + failure).hidden = false;
  }

  document.querySelector("script[type=module]").onerror = function () {
    failure = "unloaded";
  };

  // Not sooner: Safari runs scripts without waiting for the stylesheet.
  window.addEventListener("load", function () {
    var isStyled = getComputedStyle(document.body).position === "fixed";
    if (!isStyled) failure = "unloaded";
    if (!isStyled || splash.parentNode) report();
  });

  document.getElementById("splash-retry").onclick = function () {
    location.reload();
    return false;
  };
})();
