/** Those to be told when a value outside React changes. `watch` is what `useSyncExternalStore` subscribes with. */
export class Watchers {
  readonly #watching = new Set<() => void>();

  readonly watch = (watcher: () => void): (() => void) => {
    this.#watching.add(watcher);
    return () => this.#watching.delete(watcher);
  };

  get isEmpty(): boolean {
    return this.#watching.size === 0;
  }

  tell(): void {
    for (const watcher of this.#watching) watcher();
  }
}
