/** The two kinds of address that an article may link to. */

export function isOutsideLink(address: string): boolean {
  return /^https:\/\/[^\s\\/]\S*$/i.test(address) && URL.canParse(address);
}

/** A page of this app. A browser reads `//` and `/\` as another site, and skips tabs and line breaks. */
export function isInsideLink(address: string): boolean {
  return /^\/(?!\/|api\/)[^\s\\]*$/.test(address) && !address.includes('/.') && !/%2e/i.test(address);
}
