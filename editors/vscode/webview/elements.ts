export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} #${id}.`);
}

export function button(id: string, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  const found = element(id, HTMLButtonElement);
  found.addEventListener("click", onClick);
  return found;
}

/** A name in quotes may hold backticks of its own. */
const CITATION = /`("(?:[^"\\]|\\.)*"|[^`]*)`/;

/** Shows one of the server's messages, in which backticks stand around each name. */
export function write(target: HTMLElement, message: string): void {
  const parts = message.split(CITATION).map((part, index) => {
    if (index % 2 === 0) return part;
    const code = document.createElement("code");
    code.textContent = part;
    return code;
  });
  target.replaceChildren(...parts);
  target.title = target.textContent;
}
