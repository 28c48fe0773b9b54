/** A field's JSON types, each with the least and most that it allows: a number's value, or else a length. */

const ANYTHING = 'any';

/** Every integer's schema states the safe range, which promises nothing. */
const stated = (bound) => (Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined);

function boundsOf(part) {
  const step = part.type === 'integer' ? 1 : Number.EPSILON;
  return {
    least: stated(part.minLength ?? part.minItems ?? part.minimum ?? part.exclusiveMinimum + step),
    most: stated(part.maxLength ?? part.maxItems ?? part.maximum ?? part.exclusiveMaximum - step),
  };
}

const loosest = (pick, bounds) => (bounds.includes(undefined) ? undefined : pick(...bounds));

/** Of a schema's parts, which include its unions and their branches. */
export function typesOf(parts) {
  const branches = parts
    .filter((part) => part.type ?? !(part.anyOf ?? part.oneOf ?? part.allOf ?? part.pattern))
    .flatMap((part) => [part.type ?? ANYTHING].flat().map((type) => ({ type, ...boundsOf(part) })));
  return Array.from(
    Map.groupBy(branches, ({ type }) => type),
    ([type, same]) => ({
      type,
      least: loosest(
        Math.min,
        same.map(({ least }) => least),
      ),
      most: loosest(
        Math.max,
        same.map(({ most }) => most),
      ),
    }),
  );
}

const writeType = ({ type, least, most }) =>
  least === undefined && most === undefined ? type : `${type}(${least ?? ''}..${most ?? ''})`;

/** Such as `string(1..80)|null`. */
export const writeTypes = (types) => types.map(writeType).join('|');

export const readTypes = (text) =>
  text.split('|').map((written) => {
    const [, type, least, most] = /^(\w+)(?:\((.*)\.\.(.*)\))?$/.exec(written);
    return { type, least: least ? Number(least) : undefined, most: most ? Number(most) : undefined };
  });

const covers = (wide, narrow) =>
  (wide.type === narrow.type ||
    wide.type === ANYTHING ||
    (wide.type === 'number' && narrow.type === 'integer')) &&
  (wide.least ?? -Infinity) <= (narrow.least ?? -Infinity) &&
  (wide.most ?? Infinity) >= (narrow.most ?? Infinity);

/** Those of `types` that have a value which none of `allowed` has. */
export const typesBeyond = (allowed, types) =>
  types.filter((type) => !allowed.some((each) => covers(each, type))).map(writeType);
