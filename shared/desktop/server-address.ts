const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[?::1\]?)$/;

export function isLoopback(host: string): boolean {
  return LOOPBACK.test(host);
}

/** Reads a server's address as someone typed it. Passwords may cross a network only over HTTPS. */
export function readServerAddress(typed: string): { origin: string } | { problem: string } {
  const address = typed.trim();
  const hasScheme = address.includes('://');
  const url = URL.parse(hasScheme ? address : `https://${address}`);
  if (!url || !['http:', 'https:'].includes(url.protocol)) {
    return { problem: 'Enter an address such as https://viridian.example.com.' };
  }
  if (!hasScheme && isLoopback(url.hostname)) return { origin: `http://${url.host}` };
  if (url.protocol === 'http:' && !isLoopback(url.hostname)) {
    return {
      problem: 'Use an address that starts with https://. Plain http:// is allowed only on this computer.',
    };
  }
  return { origin: url.origin };
}

export const isSafeAddress = (typed: string): boolean =>
  typed === '' || (/^https?:\/\//.test(typed) && 'origin' in readServerAddress(typed));
