import { type ComponentChild, h } from 'preact';

/** A disabled button can still have the focus, so that a keyboard user does not lose their place. */
export const button = (label: ComponentChild, act: (() => void) | false, className?: string): ComponentChild =>
  h('button', { type: 'button', class: className, 'aria-disabled': !act, onClick: act || undefined }, label);

export const select = (
  label: string,
  choices: string[],
  chosen: number,
  onChange: (index: number) => void,
): ComponentChild =>
  h(
    'label',
    null,
    `${label} `,
    h(
      'select',
      { onChange: (event: Event) => onChange((event.target as HTMLSelectElement).selectedIndex) },
      choices.map((choice, index) => h('option', { selected: index === chosen }, choice)),
    ),
  );
