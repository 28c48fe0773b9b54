import { Button, type ButtonProps, type IconName, Menu, MenuItem, PopoverNext } from '@blueprintjs/core';
import type { ReactElement } from 'react';

interface Action {
  text: string;
  icon: IconName;
  onClick: () => void;
}

type Props = Pick<ButtonProps, 'text' | 'icon' | 'endIcon' | 'size' | 'variant'> & {
  'aria-label'?: string;
  actions: (Action | false)[];
};

export function ActionMenu({ actions, ...look }: Props): ReactElement {
  const menu = <Menu>{actions.map((action) => action && <MenuItem key={action.text} {...action} />)}</Menu>;
  return (
    // Returning the focus would take it out of the dialog that an action has just opened. Escape still returns it.
    <PopoverNext
      shouldReturnFocusOnClose={false}
      content={menu}
      placement="bottom-end"
      arrow={false}
      animation="minimal"
      autoFocus
    >
      <Button {...look} />
    </PopoverNext>
  );
}
