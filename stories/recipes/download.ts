/** Saves a file through the browser, which mends a name that the disk cannot take. */
export function download(content: Blob | string, name: string) {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
