import { createStore, useStore } from '@tern/shared/runtime';
import { CircleCheck, TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const DURATION_MS = 5000;
const MOST_AT_ONCE = 3;

interface Toast {
  id: number;
  kind: 'success' | 'error';
  message: string;
}

// Toasts have a React root of their own, outside the theme, so they use its CSS variables.
const STACK: CSSProperties = {
  position: 'fixed',
  // Near the foot, as the head holds the banners and the page's title. It clears the Support tab.
  inset: 'auto 12px calc(68px + env(safe-area-inset-bottom))',
  zIndex: 'var(--tern-z-index-tooltip)',
  display: 'flex',
  flexDirection: 'column',
  alignItems: 'center',
  gap: 8,
  // A press on a toast must neither be swallowed nor count as one outside an open dialog.
  pointerEvents: 'none',
};

const CARD: CSSProperties = {
  display: 'flex',
  gap: 10,
  maxWidth: 520,
  padding: '12px 16px',
  background: 'var(--tern-colors-card)',
  borderLeft: '4px solid',
  borderRadius: 'var(--tern-radii-control)',
  boxShadow: 'var(--tern-shadows-floating)',
  fontSize: 14,
  fontWeight: 600,
  overflowWrap: 'anywhere',
};

const KINDS = {
  success: { role: 'status', Icon: CircleCheck, color: 'var(--tern-colors-pass)' },
  error: { role: 'alert', Icon: TriangleAlert, color: 'var(--tern-colors-fail)' },
};

const toasts = createStore<Toast[]>([]);
let lastId = 0;

function Toasts(): ReactElement[] {
  return useStore(toasts).map(({ id, kind, message }) => {
    const { role, Icon, color } = KINDS[kind];

    return (
      <div key={id} role={role} style={{ ...CARD, borderColor: color }}>
        <Icon size={20} style={{ color, flexShrink: 0 }} />
        {message}
      </div>
    );
  });
}

// Screen readers announce only changes to a live region that was already there. Modals leave
// live regions out when they hide the rest of the page.
const region = document.body.appendChild(document.createElement('div'));

region.setAttribute('aria-live', 'polite');

let isMounted = false;

function remove(isGone: (toast: Toast) => boolean): void {
  const shown = toasts.get();

  if (shown.some(isGone)) toasts.set(shown.filter((toast) => !isGone(toast)));
}

function show(kind: Toast['kind'], message: string): void {
  const id = ++lastId;
  const others = toasts.get().filter((toast) => toast.message !== message);

  toasts.set([...others, { id, kind, message }].slice(-MOST_AT_ONCE));
  setTimeout(() => remove((toast) => toast.id === id), DURATION_MS);

  if (isMounted) return;

  isMounted = true;
  createRoot(region).render(
    <div style={STACK}>
      <Toasts />
    </div>,
  );
}

/** Shows a short message for five seconds. It is never loaded on demand, so it works offline. */
export const notify = {
  success: (message: string): void => show('success', message),
  error: (message: string): void => show('error', message),
  /** Takes back a message that is no longer true. */
  withdraw: (message: string): void => remove((toast) => toast.message === message),
};
