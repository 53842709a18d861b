/** Hands a file to the browser's downloads. */
export function saveFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);

  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address only after the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
