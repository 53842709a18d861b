import { plainText } from '../figure/plain-text';

type Attributes = Record<string, string | number>;

/** An SVG element. `content` is markup, so anyone's text goes through `text`. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${plainText(String(value)).replaceAll('"', '&quot;')}"`,
  );

  return `<${name}${pairs.join('')}>${content}</${name}>`;
}

export function text(words: string, attributes: Attributes): string {
  return element('text', attributes, plainText(words));
}
