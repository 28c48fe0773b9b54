import { useLocation } from 'react-router-dom';
import { z } from 'zod';

const Arrival = z.object({ from: z.string() }).catch({ from: '/' });

/** The page that a guard took this person from, to go back to once they are let in. */
export function useReturnPath(): string {
  return Arrival.parse(useLocation().state).from;
}
