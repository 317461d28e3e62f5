/** Sets inline properties, and returns what puts back each one that nobody has changed since. */
export function overrideStyle(element: HTMLElement, properties: Record<string, string>): () => void {
  const { style } = element;
  const changes = Object.entries(properties).map(([name, value]) => {
    const before = style.getPropertyValue(name);
    style.setProperty(name, value);
    return { name, before, ours: style.getPropertyValue(name) };
  });
  return () => {
    for (const { name, before, ours } of changes) {
      if (style.getPropertyValue(name) === ours) style.setProperty(name, before);
    }
    if (!element.getAttribute('style')) element.removeAttribute('style');
  };
}
