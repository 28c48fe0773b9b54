const ABN_WEIGHTS = [10, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19];

/** Forgives the spaces, hyphens and letter case in an identifier that someone typed. */
export function compactIdentifier(typed: string): string {
  return typed.replace(/[\s-]/g, '').toUpperCase();
}

export function isAbn(typed: string): boolean {
  const digits = compactIdentifier(typed);
  if (!/^\d{11}$/.test(digits)) return false;
  const checksum = ABN_WEIGHTS.reduce(
    (total, weight, place) => total + weight * (Number(digits[place]) - (place === 0 ? 1 : 0)),
    0,
  );
  return checksum % 89 === 0;
}

/** 51 824 753 556 */
export function formatAbn(typed: string): string {
  return compactIdentifier(typed).replace(/^(\d{2})(\d{3})(\d{3})(\d{3})$/, '$1 $2 $3 $4');
}
