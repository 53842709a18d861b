const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
const NUMBERS = /^-[\d.]+(, -?[\d.]+)*$/;

/** A CSV cell that a spreadsheet shows as text, and never runs. */
export function textCell(text: string): string {
  const plain = FORMULA.test(text) && !NUMBERS.test(text) ? `'${text}` : text;

  // Where the comma is the decimal mark, spreadsheets split at semicolons, even inside quotes.
  const whole = plain.replace(/([;\t])(?=[\s"]*[=+\-@])/g, "$1'");

  return /[",;\t\r\n]|^\s|\s$/.test(whole) ? `"${whole.replaceAll('"', '""')}"` : whole;
}
