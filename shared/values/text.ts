const LONGEST_SLUG = 60;

/** Text as search sees it: no accents, no case, one kind of apostrophe, single spaces. */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[‘’ʼ]/g, "'")
    .toLowerCase()
    .replaceAll('đ', 'd')
    .replace(/\s+/g, ' ')
    .trim();
}

/** What a record is found by. It also sorts by its first part, alike on every database. */
export function searchTextOf(...parts: string[]): string {
  return parts.map(foldForSearch).join('\n');
}

export function fullName(person: { firstName: string; lastName: string }): string {
  return `${person.firstName} ${person.lastName}`.trim();
}

/** The last word is taken as the last name. */
export function splitName(name: string): { firstName: string; lastName: string } {
  const words = name.trim().split(/\s+/);
  const lastName = words.length > 1 ? (words.pop() ?? '') : '';
  return { firstName: words.join(' '), lastName };
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? noun : plural}`;
}

export function formatSize(bytes: number): string {
  const megabytes = bytes / 1024 ** 2;
  return megabytes < 1000 ? `${megabytes.toFixed(1)} MB` : `${(megabytes / 1024).toFixed(1)} GB`;
}

/** What a name becomes in an address. */
export function slugOf(name: string): string {
  const words =
    foldForSearch(name)
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return Array.from(words.join('-')).slice(0, LONGEST_SLUG).join('');
}

/** "A, B and 3 more" */
export function nameSome(records: readonly { name: string }[], most = 3): string {
  const names = records.slice(0, most).map(({ name }) => name);
  return records.length > most ? `${names.join(', ')} and ${records.length - most} more` : names.join(', ');
}
