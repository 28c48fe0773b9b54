import type { Plugin } from 'vite';

/** Blueprint's blues and cool greys, and the tokens of renderer/styles/theme.css that take their place. */
const TOKENS: Record<string, string> = {
  '184a90': '--green-1',
  '215db0': '--green-2',
  '2d72d2': '--green-3',
  '4c90f0': '--green-4',
  '8abbff': '--green-5',
  '1c2127': '--stone-1',
  '252a31': '--stone-2',
  '2f343c': '--stone-3',
  '383e47': '--stone-4',
  '404854': '--stone-5',
  '5f6b7c': '--stone-6',
  '8f99a8': '--stone-7',
  abb3bf: '--stone-8',
  dce0e5: '--stone-9',
  edeff2: '--stone-10',
  f6f7f9: '--stone-11',
};

function recolour(css: string): string {
  return css
    .replace(/#([\da-f]{6})\b/g, (colour, hex: string) => (TOKENS[hex] ? `var(${TOKENS[hex]})` : colour))
    .replace(/rgba\((\d+, \d+, \d+), ([\d.]+)\)/g, (colour, channels: string, alpha: string) => {
      const token = TOKENS[Buffer.from(channels.split(', ').map(Number)).toString('hex')];
      return token ? `rgb(from var(${token}) r g b / ${alpha})` : colour;
    });
}

/** Blueprint's stylesheet still spells many colours out. This makes every one follow the theme. */
export function blueprintTheme(): Plugin {
  return {
    name: 'blueprint-theme',
    enforce: 'pre',
    transform: (css, id) =>
      /@blueprintjs\/.*\.css$/.test(id) ? { code: recolour(css), map: null } : undefined,
  };
}
