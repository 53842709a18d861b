import type { Browser, BrowserContext } from '@playwright/test';

const VIOLATION = /Content Security Policy|Permissions.Policy/i;

/** The console is silent about some, such as an `eval` whose failure a library catches. */
function logViolations() {
  addEventListener('securitypolicyviolation', (event) => {
    const { effectiveDirective, blockedURI, sourceFile, documentURI } = event;

    console.error(
      `Content Security Policy: ${effectiveDirective} blocked ${blockedURI} in ${sourceFile || documentURI}`,
    );
  });
}

/** Reports violations in every tab and frame, of later contexts too. Resolves to a way to stop. */
export async function watchPolicy(browser: Browser, report: (violation: string) => void) {
  async function watch(context: BrowserContext) {
    context.on('console', (message) => VIOLATION.test(message.text()) && report(message.text()));
    await context.addInitScript(logViolations);
  }

  await Promise.all(browser.contexts().map(watch));
  browser.on('context', watch);
  return () => void browser.off('context', watch);
}
