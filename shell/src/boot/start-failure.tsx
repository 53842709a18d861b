import type { ReactElement } from 'react';

/** With no brand there is no theme, so this one screen is plain. */
export function StartFailure(): ReactElement {
  return (
    <main
      style={{ font: '16px/1.5 system-ui, sans-serif', margin: '20vh 24px', textAlign: 'center' }}
    >
      <h1>Uh oh!</h1>
      <p>It looks like we are having trouble loading this page.</p>
      <a href={location.pathname + location.search}>Retry</a>
    </main>
  );
}
