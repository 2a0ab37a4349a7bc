/** Where the focus last was outside a dialog, and what stands in for that if it goes. */
let homes: (HTMLElement | null)[] = [];

const canHoldFocus = (element: Element | null): boolean =>
  element !== null &&
  element !== document.body &&
  element.getClientRects().length > 0 &&
  !element.matches(':disabled, [inert] *');

/**
 * Draws the page. If that removes, hides or disables what had the focus, the focus goes to the
 * start of the same message's controls, or else to the list of messages. It never goes to another
 * button, which the next key would press, nor to the box, which would raise a phone's keyboard.
 */
export function keepingFocus(draw: () => void): void {
  const before = document.activeElement;
  if (before instanceof HTMLElement && before !== document.body && !before.closest('dialog')) {
    homes = [before, before.closest('.controls'), document.querySelector('.scroller')];
  }
  draw();
  if (before === document.body || canHoldFocus(document.activeElement)) return;
  homes.find(canHoldFocus)?.focus({ preventScroll: true });
}
