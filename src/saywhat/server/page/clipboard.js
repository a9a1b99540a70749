import { tell } from "./dom.js";

export async function copy(text) {
  // `navigator.clipboard` exists only over HTTPS and on loopback, and so not on a phone at home.
  const isCopied = navigator.clipboard
    ? await navigator.clipboard.writeText(text).then(
        () => true,
        () => false,
      )
    : copyByCommand(text);
  tell(isCopied ? "Copied." : "This browser does not let the page copy. Select the text instead.");
}

function copyByCommand(text) {
  document.oncopy = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  const isCopied = document.execCommand("copy");
  document.oncopy = null;
  return isCopied;
}
