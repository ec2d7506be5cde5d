/** Calls back when an element's size or the pixel ratio changes, and when the colours do. */
export function watchSurroundings(
  element: HTMLElement,
  listeners: { readonly resized: () => void; readonly recoloured: () => void },
  signal: AbortSignal,
): void {
  const size = new ResizeObserver(listeners.resized);
  size.observe(element);
  const theme = new MutationObserver(listeners.recoloured);
  theme.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  const contrast = matchMedia('(prefers-contrast: more), (forced-colors: active)');
  contrast.addEventListener('change', listeners.recoloured, { signal });
  signal.addEventListener('abort', () => {
    size.disconnect();
    theme.disconnect();
  });

  // A media query can only tell that the ratio has left one value, so each change needs a new one.
  const watchPixelRatio = () => {
    const changed = () => {
      watchPixelRatio();
      listeners.resized();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal });
  };
  watchPixelRatio();
}
