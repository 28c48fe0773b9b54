/**
 * Where a suburb or town is, with no outside service. `places.json` holds, for each state, GeoNames' places of
 * 1,000 people or more as `name|latitude|longitude`. GeoNames (geonames.org) is licensed under CC BY 4.0.
 */
import type { Region } from '#shared/values/regions.ts';
import { foldForSearch } from '#shared/values/text.ts';

interface Point {
  latitude: number;
  longitude: number;
}

export type Locate = (place: { suburb: string; state: string | null }) => Point | undefined;

const keyOf = (name: string): string =>
  foldForSearch(name)
    .replace(/[.']/g, '')
    .replace(/\bsaint\b/g, 'st')
    .replace(/\bmount\b/g, 'mt')
    .replace(/ (city|cbd)$/, '');

export async function loadPlaces(region: Region): Promise<Locate> {
  const { default: byState } = await import('./places.json', { with: { type: 'json' } });
  const points = new Map<string, Point>();
  for (const [state, places] of Object.entries(byState).filter(([key]) => key.startsWith(region))) {
    for (const [name = '', latitude, longitude] of places.split(';').map((place) => place.split('|')))
      points.set(`${state} ${keyOf(name)}`, { latitude: Number(latitude), longitude: Number(longitude) });
  }
  return ({ suburb, state }) => points.get(`${region} ${state} ${keyOf(suburb)}`);
}
