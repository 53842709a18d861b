import { SETTING_NAMES, variableName, type Environment } from '.';

/** The project's own tests and tools read these. */
const TOOLING = /^TERN_(TEST_.*|FUZZ_.*|BROWSER|INSTALLING)$/;

/** A misspelled variable would silently leave its default in force. No value is repeated. */
export function describeUnknownSettings(environment: Environment): string | undefined {
  const known = new Set(SETTING_NAMES.map(variableName));
  const unknown = Object.keys(environment).filter(
    (name) => /^TERN_/i.test(name) && !known.has(name) && !TOOLING.test(name),
  );
  if (unknown.length === 0) return undefined;

  return `Ignored, as Tern has no such setting: ${unknown.sort().join(', ')}. See docs/settings.md.`;
}
