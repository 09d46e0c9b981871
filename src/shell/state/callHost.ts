/** Calls the host. What it throws is reported as uncaught, and does not break off the game's work. */
export function callHost(call: () => void): void {
  try {
    call();
  } catch (error) {
    (globalThis.reportError ?? console.error)(error);
  }
}
