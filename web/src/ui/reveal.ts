/** Scrolls what a tap has opened into view, once it is drawn. */
export function reveal(opened: () => Element | null | undefined) {
  requestAnimationFrame(() => opened()?.scrollIntoView({ block: "nearest" }));
}
