// What outlives a visit. The number in the key is the format's version.

const PREFIX = "saywhat/1/";

function shelf(area) {
  const unsaved = new Map(); // A browser may refuse storage, or a text may be too large for it.
  return {
    get(name) {
      try {
        return unsaved.get(name) ?? JSON.parse(window[area].getItem(PREFIX + name));
      } catch {
        return null;
      }
    },
    set(name, value) {
      try {
        window[area].setItem(PREFIX + name, JSON.stringify(value));
        unsaved.delete(name);
      } catch {
        unsaved.set(name, value);
      }
    },
  };
}

export const thisTab = shelf("sessionStorage");
export const thisBrowser = shelf("localStorage");
