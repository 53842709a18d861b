/** Plotly reads tags and entities in every label. This makes it show the text as it is. */
export function plainText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
