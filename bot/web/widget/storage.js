import { settings } from "./settings.js";

// A value that outlives the page where the browser allows that, and lasts until then where it does not.
function stored(area, name) {
  const key = `layterm ${name} ${settings.server}`;
  let latest = null;
  return {
    get() {
      try {
        return latest ?? JSON.parse(window[area].getItem(key));
      } catch {
        return null;
      }
    },
    set(value) {
      latest = value;
      try {
        window[area].removeItem(key); // so that a full store keeps nothing stale
        window[area].setItem(key, JSON.stringify(value));
      } catch {
        // Storage is blocked or full.
      }
    },
  };
}

export const storedSession = stored(settings.remember === "tab" ? "sessionStorage" : "localStorage", "session");
export const storedTurns = stored("sessionStorage", "turns");
export const storedDraft = stored("sessionStorage", "draft");
export const storedOpen = stored("sessionStorage", "open");
