import type { Settings } from './settings';

export const HIDDEN = '[hidden]';

const SECRET_SETTING = /(Token|Secret|SecretKey|Password)$/;
/** A shorter one could be a common word, and hiding that would give it away. */
const SHORTEST_SECRET = 8;

/** In each, what follows the first group is secret. */
const SHAPES = [
  /(:\/\/[^\s/:@]*:)[^\s/]+(?=@)/g,
  /(\bBearer )[\w.~+/=-]{16,}/g,
  /(\b)eyJ[\w-]+\.[\w-]+\.[\w-]*/g,
  /(\/unsubscribe\/)[\w-]+/g,
  /([?&][\w-]*(?:code|token|secret|password|key|state|sig|signature|hint)=)[^\s&]+/gi,
];

function passwordsIn(text: string): string[] {
  if (!URL.canParse(text)) return [];

  const { password, searchParams } = new URL(text);
  const decoded = new URLSearchParams(`p=${password.replaceAll('+', '%2B')}`).get('p');

  return [password, decoded ?? '', searchParams.get('password') ?? ''];
}

/** Makes a way to take the settings' secrets, and whatever has a secret's shape, out of a text. */
export function secretHider(settings: Settings): (text: string) => string {
  const known = Object.entries(settings)
    .flatMap(([name, value]) => {
      if (typeof value !== 'string') return [];
      return SECRET_SETTING.test(name) ? [value] : passwordsIn(value);
    })
    .filter((secret) => secret.length >= SHORTEST_SECRET);

  return (text) =>
    SHAPES.reduce(
      (rest, shape) => rest.replace(shape, `$1${HIDDEN}`),
      known.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text),
    );
}
