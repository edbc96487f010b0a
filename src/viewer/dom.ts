type Attributes = Record<string, string | number | boolean | undefined>;
export type Child = Node | string | false | undefined;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  // Strings become text nodes, so nothing from the corpus is ever parsed as markup.
  for (const child of children) if (child !== false && child !== undefined) element.append(child);
  return element;
}

export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => fill(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] => fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

export function button(label: string, onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = html('button', { type: 'button', ...attributes }, label);
  element.addEventListener('click', onClick);
  return element;
}

export function select(
  label: string,
  choices: string[],
  chosen: number,
  onChange: (index: number) => void,
): HTMLElement {
  const element = html(
    'select',
    {},
    ...choices.map((choice, index) => html('option', { selected: index === chosen }, choice)),
  );
  element.addEventListener('change', () => onChange(element.selectedIndex));
  return html('label', {}, `${label} `, element);
}
