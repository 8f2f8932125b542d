// The page's side of the service worker. Where there is none, the game still plays online.
const UPDATE_MS = 15 * 60 * 1000;

const offline = {
  controlled() {
    try {
      return Boolean(navigator.serviceWorker.controller);
    } catch {
      return false;
    }
  },

  async prepare() {
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      // Look for a release during a long visit too, so that the next visit already has it.
      const update = () => registration?.update().catch(() => {});
      document.addEventListener("visibilitychange", update);
      setInterval(update, UPDATE_MS);
      // Safari otherwise clears storage after a week away. Firefox would ask the player, so leave it.
      if (!navigator.userAgent.includes("Firefox")) await navigator.storage.persist();
    } catch {
      // Not HTTPS, or storage is blocked.
    }
  },
};
