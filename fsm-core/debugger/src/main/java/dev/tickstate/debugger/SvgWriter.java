package dev.tickstate.debugger;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.Iterables;
import com.google.common.xml.XmlEscapers;
import dev.tickstate.debugger.Arrow.Point;
import dev.tickstate.debugger.Box.Shape;
import java.util.List;
import java.util.Locale;

/**
 * Writes a drawing as SVG. Colours are left to {@code chart.css}; {@code data-state} and
 * {@code data-transitions} give the page the indices of what each element shows.
 */
final class SvgWriter {
  private static final int CORNER = 7;
  private static final int HEAD_LENGTH = 8;
  private static final double HEAD_HALF_WIDTH = 3.6;

  private final StringBuilder svg = new StringBuilder();

  private SvgWriter() {}

  /** Writes a drawing that has been laid out, with a style sheet unless that is empty. */
  static String write(Drawing drawing, String style) {
    SvgWriter writer = new SvgWriter();
    Box page = drawing.page;
    writer.print(
        "<svg xmlns='http://www.w3.org/2000/svg' class='chart' width='%1$s' height='%2$s'"
            + " viewBox='0 0 %1$s %2$s' aria-label='%3$s'>\n",
        page.width, page.height, drawing.outline.name());
    if (!style.isEmpty()) {
      writer.svg.append("<style>\n").append(style).append("</style>\n");
      writer.print("<rect class='paper' width='100%%' height='100%%' rx='8'/>\n");
    }
    page.children.forEach(writer::box);
    drawing.arrows().forEach(writer::arrow);
    // Texts come last, so that no line is drawn over one.
    page.children.forEach(writer::texts);
    drawing.arrows().forEach(writer::caption);
    return writer.svg.append("</svg>\n").toString();
  }

  private void box(Box box) {
    open("box", box);
    int radius = box.shape == Shape.PSEUDOSTATE ? Box.HEADER / 2 : CORNER;
    print("<rect class='body' width='%s' height='%s' rx='%s'/>", box.width, box.height, radius);
    if (box.shape == Shape.FINAL) {
      print(
          "<rect class='ring' x='3' y='3' width='%s' height='%s' rx='4'/>",
          box.width - 6, box.height - 6);
    }
    if (!box.details.isEmpty()) {
      print("<path class='rule' d='M0 %sh%s'/>", Box.HEADER, box.width);
    }
    print("</g>\n");
    box.children.forEach(this::box);
  }

  private void open(String role, Box box) {
    String shape = Ascii.toLowerCase(box.shape.name());
    print("<g class='%s %s' transform='translate(%s %s)'", role, shape, box.x, box.y);
    print(box.state == Outline.NONE ? ">" : " data-state='%s'>", box.state);
  }

  private void texts(Box box) {
    if (box.state != Outline.NONE) {
      open("texts", box);
      heading(box);
      entries(box.details, Box.PADDING, Box.HEADER + 3);
      print("</g>\n");
    }
    box.children.forEach(this::texts);
  }

  private void heading(Box box) {
    if (box.canFold()) {
      print(
          "<g class='fold'><rect x='4' y='3' width='22' height='22' rx='4'/><path d='%s'/></g>",
          box.shape == Shape.FOLDED ? "M13 9l5 5-5 5" : "M10 12l5 5 5-5");
      print("<text class='name' x='29' y='18.5'>%s</text>", box.title);
    } else {
      print("<text class='name centred' x='%s' y='18.5'>%s</text>", box.width / 2, box.title);
    }
  }

  private void entries(Caption caption, double x, double top) {
    double baseline = top - 3;
    for (var entry : caption.entries.entrySet()) {
      for (String line : caption.linesOf(entry.getKey())) {
        baseline += Caption.LINE_HEIGHT;
        print(
            "<text class='label' x='%s' y='%s' data-transitions='%s'>%s</text>",
            x, baseline, Joiner.on(' ').join(entry.getValue()), line);
      }
      baseline += caption.gap();
    }
  }

  private void arrow(Arrow arrow) {
    List<Point> route = arrow.route;
    print(
        "<g class='arrow' data-transitions='%s'><path class='line' d='M%s %s",
        Joiner.on(' ').join(Iterables.concat(arrow.caption.entries.values())),
        route.get(0).x(),
        route.get(0).y());
    for (int i = 1; i < route.size() - 1; i++) {
      Point bend = route.get(i);
      Point before = towards(bend, route.get(i - 1), CORNER);
      Point after = towards(bend, route.get(i + 1), CORNER);
      print("L%s %sQ%s %s %s %s", before.x(), before.y(), bend.x(), bend.y(), after.x(), after.y());
    }
    head(route.get(route.size() - 2), route.get(route.size() - 1));
  }

  /** Ends the line, and draws its head as a shape of its own, which can take the line's colour. */
  private void head(Point from, Point tip) {
    double length = Math.max(distance(from, tip), 0.01);
    double dx = (tip.x() - from.x()) / length;
    double dy = (tip.y() - from.y()) / length;
    double x = tip.x() - dx * HEAD_LENGTH;
    double y = tip.y() - dy * HEAD_LENGTH;
    print(
        "L%s %s'/><path class='head' d='M%s %sL%s %sL%s %sZ'/></g>\n",
        tip.x() - dx * 4,
        tip.y() - dy * 4,
        tip.x(),
        tip.y(),
        x - dy * HEAD_HALF_WIDTH,
        y + dx * HEAD_HALF_WIDTH,
        x + dy * HEAD_HALF_WIDTH,
        y - dx * HEAD_HALF_WIDTH);
  }

  /** Returns the point that far towards another, but no more than halfway. */
  private static Point towards(Point from, Point to, double far) {
    double share = Math.min(0.5, far / distance(from, to));
    return new Point(
        from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share);
  }

  private static double distance(Point from, Point to) {
    return StrictMath.hypot(to.x() - from.x(), to.y() - from.y());
  }

  private void caption(Arrow arrow) {
    Caption caption = arrow.caption;
    if (!caption.isEmpty()) {
      double width = caption.width() + 8;
      print(
          "<g class='caption centred' transform='translate(%s %s)'>"
              + "<rect width='%s' height='%s' rx='4'/>",
          arrow.captionCorner.x(), arrow.captionCorner.y(), width, caption.height() + 4);
      entries(caption, width / 2, 2);
      print("</g>\n");
    }
  }

  /** Fills a template. Every value is escaped, so no name can become markup. */
  private void print(String template, Object... values) {
    Object[] texts = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      texts[i] = values[i] instanceof Double number
          ? Double.toString(Math.round(number * 10) / 10.0).replace(".0", "")
          : XmlEscapers.xmlAttributeEscaper().escape(values[i].toString());
    }
    svg.append(String.format(Locale.ROOT, template.replace('\'', '"'), texts));
  }
}
