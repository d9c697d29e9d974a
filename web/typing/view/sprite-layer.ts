import { Container } from 'pixi.js';

/** Keeps one sprite for each item of a snapshot's list. */
export class SpriteLayer<Item extends { readonly id: number }, Sprite extends Container> {
  readonly container = new Container();
  private readonly sprites = new Map<number, Sprite>();

  /** Makes sprites for new items, destroys those of items that have gone, and shows the rest. */
  sync(
    items: readonly Item[],
    create: (item: Item) => Sprite,
    show: (sprite: Sprite, item: Item) => void,
  ): void {
    for (const [id, sprite] of this.sprites) {
      if (items.some((item) => item.id === id)) continue;
      sprite.destroy({ children: true, context: true, style: true });
      this.sprites.delete(id);
    }
    for (const item of items) {
      const sprite = this.sprites.get(item.id) ?? this.container.addChild(create(item));
      this.sprites.set(item.id, sprite);
      show(sprite, item);
    }
  }
}
