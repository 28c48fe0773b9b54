import { type Context, createContext, useContext } from 'react';

/** A context that is a mistake to read outside its provider, and the hook that reads it. */
export function requiredContext<Value>(name: string): [Context<Value | undefined>, () => Value] {
  const context = createContext<Value | undefined>(undefined);
  function useValue(): Value {
    const value = useContext(context);
    if (value === undefined) throw new Error(`This component must be inside ${name}Context.`);
    return value;
  }
  return [context, useValue];
}
