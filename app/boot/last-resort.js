// For a browser too old even to parse the script before this one, so in the oldest syntax.
if (!window.sreath || !window.sreath.started) {
  document.documentElement.setAttribute("data-state", "failed");
  document.getElementById("failure").removeAttribute("hidden");
}
