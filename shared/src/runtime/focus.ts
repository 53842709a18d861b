/**
 * Brings the keyboard to something that has just appeared. On a weak signal that can be long after
 * it was asked for, so a person who has begun to type somewhere else is left there.
 */
export function offerFocus(element: HTMLElement | null): void {
  if (!document.activeElement?.matches(':read-write')) element?.focus({ preventScroll: true });
}
