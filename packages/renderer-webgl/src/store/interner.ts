interface Node<Value> {
  children?: WeakMap<object, Node<Value>>;
  values?: Map<string, Value>;
}

/** Stands for a key that is absent, as a WeakMap takes only objects. */
const ABSENT = {};

/** Gives one value for each combination of objects and settings. A value is collected with any of its objects. */
export class Interner<Value> {
  private readonly root: Node<Value> = {};

  get(objects: readonly (object | undefined)[], settings: readonly unknown[], create: () => Value): Value {
    let node = this.root;
    for (const key of objects) {
      node.children ??= new WeakMap();
      const child = node.children.get(key ?? ABSENT) ?? {};
      node.children.set(key ?? ABSENT, child);
      node = child;
    }
    node.values ??= new Map();
    const value = node.values.get(settings.join()) ?? create();
    node.values.set(settings.join(), value);
    return value;
  }
}
