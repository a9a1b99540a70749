import { tell } from "./dom.js";

// `navigator.clipboard` exists only over HTTPS and on loopback, and the service speaks plain HTTP.
export function copy(text) {
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  tell(isCopied ? "Copied." : "This browser does not let the page copy. Select the text instead.");
}
