import { InputGroup } from '@blueprintjs/core';
import { type ReactElement, useState } from 'react';

interface Props {
  label: string;
  value: string;
  onChange: (changes: { search: string }) => void;
}

export function SearchBox({ label, value, onChange }: Props): ReactElement {
  // The URL follows a moment behind and trims spaces, so while typing the box keeps its own text.
  const [typed, setTyped] = useState<string>();
  return (
    <InputGroup
      className="search-box"
      type="search"
      leftIcon="search"
      placeholder={label}
      aria-label={label}
      maxLength={200}
      value={typed ?? value}
      onBlur={() => setTyped(undefined)}
      onValueChange={(search) => {
        setTyped(search);
        onChange({ search });
      }}
    />
  );
}
