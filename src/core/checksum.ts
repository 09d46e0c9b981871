/** FNV-1a, 32 bits. It tells damaged or different data apart; it is no defence against forgery. */
export function checksum(data: string | Uint8Array): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < data.length; at++) {
    hash = Math.imul(hash ^ (typeof data === 'string' ? data.charCodeAt(at) : data[at]), 0x1000193);
  }
  return hash >>> 0;
}
