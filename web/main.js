// The address says which page is open, and any change draws that page again from its state.

import { parseAddress } from "./client/addresses.js";
import { startPage } from "./start/page.js";
import { tablePage } from "./table/page.js";
import { ignoreStrayClicks } from "./ui/clicks.js";
import { mount, redraw } from "./ui/dom.js";
import { closeDialog, overlays } from "./ui/overlays.js";

function openPage() {
  const address = parseAddress(location.hash);
  return address ? tablePage(address) : startPage();
}

let page = openPage();

addEventListener("hashchange", () => {
  page.close?.();
  closeDialog();
  page = openPage();
  scrollTo(0, 0);
  redraw();
});

addEventListener("resize", redraw);
ignoreStrayClicks();

// The browser can say what is wrong with a field only if it is not folded away.
addEventListener(
  "invalid",
  ({ target }) => /** @type {Element} */ (target).closest("details")?.toggleAttribute("open", true),
  { capture: true },
);

mount(/** @type {Element} */ (document.getElementById("page")), () => {
  document.title = page.title();
  return [page.draw(), overlays()];
});
