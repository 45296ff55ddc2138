package dev.tickstate.demo.gfx;

/** Paints shapes with soft edges on a sprite, in units of {@code scale} pixels. */
public record Easel(Sprite sprite, double scale) {
  /** Starts a clear sprite whose size is in those units too. */
  public Easel(double width, double height, double scale) {
    this(new Sprite(Canvas.snap(width * scale), Canvas.snap(height * scale)), scale);
  }

  public Easel fill(Shape shape, int rgb) {
    return fill(shape, rgb, rgb);
  }

  /** Fills a shape with a colour that changes from its top to its bottom. */
  public Easel fill(Shape shape, int topColour, int bottomColour) {
    Shape placed = shape.placed(0, 0, scale);
    int left = (int) placed.left() - 1;
    int top = (int) placed.top() - 1;
    double height = placed.bottom() - placed.top();
    sprite.fill(
        left,
        top,
        (int) placed.right() + 2 - left,
        (int) placed.bottom() + 2 - top,
        (below, x, y) -> {
          double cover = Math.min(1, 0.5 - placed.at(x + 0.5, y + 0.5));
          if (cover <= 0) {
            return below;
          }
          int rgb = Colours.mix(topColour, bottomColour, (y + 0.5 - placed.top()) / height);
          double transparency = (below >>> 24) * (1 - cover);
          return (Canvas.snap(transparency) << 24)
              | Colours.mix(below, rgb, cover / (1 - transparency / 255));
        });
    return this;
  }
}
