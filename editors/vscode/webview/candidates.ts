// The layouts to choose from, where several fit a contest input.

import type { Question } from "../src/preview/messages";
import { element } from "./elements";
import { send } from "./host";

const list = element("candidates", HTMLOListElement);

export function showCandidates(candidates: Question["candidates"]): void {
  list.replaceChildren(
    ...candidates.map(({ reading, effect }) => {
      const button = document.createElement("button");
      button.textContent = reading;
      button.addEventListener("click", () => {
        send({ kind: "readAs", reading });
      });
      const item = document.createElement("li");
      item.append(button, effect);
      return item;
    }),
  );
  list.hidden = candidates.length === 0;
}
