// A click does what it said, once.

/** What a click lands on may not be what it was aimed at. @param {MouseEvent} event */
function isStray({ target, detail }) {
  const button = target instanceof Element && target.closest("button");
  if (!button) return false;
  const isSecondHalf = detail > 1 && !button.hasAttribute("data-repeats");
  return isSecondHalf || Boolean(button.closest("[aria-disabled=true]"));
}

/** Buttons that are meant to be pressed in quick succession say so with `data-repeats`. */
export function ignoreStrayClicks() {
  /** @param {MouseEvent} event */
  function screen(event) {
    if (!isStray(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", screen, { capture: true });
}
