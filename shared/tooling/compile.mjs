// Builds the named packages, stale or not. It needs the workspace installed.
for (const target of process.argv.slice(2)) {
  const startedMs = Date.now();

  try {
    if (target === 'server') await (await import('./build-server.mjs')).buildServer();
    else await (await import('./webpack/build-browser.mjs')).buildBrowser(target);

    console.log(`Built ${target} in ${((Date.now() - startedMs) / 1000).toFixed(1)} s`);
  } catch (error) {
    console.error(`Could not build ${target}: ${error.message}`);
    process.exitCode = 1;
  }
}
