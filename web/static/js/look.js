// The person's text size and colours, on every page and before anything is painted.
try {
  var settings = JSON.parse(localStorage.getItem("hearts:settings"));
  ["text", "deck", "table"].forEach(function (name) {
    document.documentElement.setAttribute("data-" + name, settings[name]);
  });
} catch (error) {
  // None are stored, or storage is blocked.
}
