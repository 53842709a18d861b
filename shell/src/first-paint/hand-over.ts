/** An older picture is from the browser's history, and the ages in it are wrong. */
const STALE_SECONDS = 300;

/** After this, the app's own account of what it is waiting for is of more use. */
const LONGEST_WAIT_MS = 20_000;

/** What a person must see at once, whatever the page has drawn. */
const URGENT = '[role=alert], [role=dialog], [data-drawn=instead]';

function findPicture(): HTMLElement | null {
  return document.getElementById('first-paint');
}

/** Takes the server's picture away, and leaves the page scrolled as far as the picture was. */
export function removePicture(): void {
  const picture = findPicture();
  if (!picture) return;

  if (picture.scrollTop > 0) scrollTo(0, picture.scrollTop);
  picture.remove();
  performance.mark('tern:handover');
}

/**
 * Keeps the server's picture over the page until the app has drawn every part that the picture
 * names in `data-until`. A part says so with `data-drawn`. Call it once the frame is drawn.
 */
export function awaitHandOver(): (() => void) | undefined {
  const picture = findPicture();
  if (!picture) return undefined;

  const parts = picture.dataset.until?.split(' ').filter(Boolean) ?? [];
  const isStale = Date.now() / 1000 - Number(picture.dataset.madeAt) > STALE_SECONDS;
  // A browser without declarative shadow roots keeps the template, and shows nothing of it.
  const isBlank = picture.querySelector('template') !== null;
  const isDrawn = (part: string): boolean =>
    document.querySelector(`[data-drawn=${part}]`) !== null;

  const observer = new MutationObserver(check);
  const timer = setTimeout(finish, LONGEST_WAIT_MS);

  function stop(): void {
    observer.disconnect();
    clearTimeout(timer);
    removeEventListener('keydown', finish, true);
  }

  function finish(): void {
    stop();
    removePicture();
  }

  function check(): void {
    if (isStale || isBlank || parts.every(isDrawn) || document.querySelector(URGENT)) finish();
  }

  // From here on screen readers and the keyboard have the app, and the picture is for the eye.
  picture.setAttribute('aria-hidden', 'true');
  addEventListener('keydown', finish, true);
  observer.observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ['data-drawn'],
  });
  check();

  return stop;
}
