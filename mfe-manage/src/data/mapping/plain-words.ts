const OVERRULE = / If the file is wrong, map this column with "overrule": true\./g;

/** The server words its cures for callers of the API. Here the form's own fields are the cure. */
const CURES = [
  OVERRULE,
  / (Or g|G)ive (timeZone|dateOrder|decimalMark|sheet|site=|sites=).*?\.(?= [A-Z]|$)/g,
  / Map it to a standard name to read it\./g,
];

export function plainWords(message: string): string {
  return CURES.reduce((text, cure) => text.replace(cure, ''), message);
}

/** Whether the file's own word has been preferred to the mapping's. */
export function isOutranked(message: string): boolean {
  return message.search(OVERRULE) >= 0;
}
