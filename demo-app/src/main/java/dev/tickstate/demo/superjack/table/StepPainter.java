package dev.tickstate.demo.superjack.table;

import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.superjack.table.Layout.Place;
import dev.tickstate.fsm.text.TextLayout;
import java.util.List;

/** Draws what is being asked: the prompt, its buttons, and any list or tray. */
record StepPainter(Pen pen, Layout layout, Words words, Attention attention) {
  void paint() {
    Step step = attention.step();
    List<Place> places = StepLayout.of(step, layout);
    attention.brief().ifPresent(this::paintBrief);
    if (step.isCurtained() || layout.view().isOver()) {
      Box banner = new Box(0, Layout.MIDDLE - 50, Layout.SIDE_PANEL, 100);
      pen.canvas()
          .blendRect(banner.x(), banner.y(), banner.width(), banner.height(), Palette.PANEL, 0.94);
      pen.canvas().drawRect(-1, banner.y(), banner.width() + 1, banner.height(), Palette.GOLD);
      pen.canvas()
          .textCentred(
              banner.centreX(),
              banner.y() + 26,
              TextLayout.truncate(step.headline, 40),
              Palette.GOLD,
              3);
    }
    if (step.isModal()) {
      paintSheet(places.stream()
          .filter(place -> place.zone() == Layout.Zone.OPTION || place.zone() == Layout.Zone.TRAY)
          .map(Place::box)
          .toList());
    }
    paintPrompt(step);
    places.forEach(place -> paintPlace(step, place));
  }

  private void paintBrief(Attention.Brief brief) {
    Box box = new Box(Layout.PLAY_LEFT, 12, Layout.PLAY_RIGHT - Layout.PLAY_LEFT + 4, 104);
    pen.panel(box, Palette.COOL);
    pen.canvas().text(box.x() + 14, box.y() + 8, brief.title(), Palette.COOL, 2);
    pen.paragraph(
        new Box(box.x() + 14, box.y(), box.width() - 28, box.height()),
        box.y() + 48,
        brief.task(),
        Palette.TEXT);
  }

  private void paintSheet(List<Box> contents) {
    int left = contents.stream().mapToInt(Box::x).min().orElseThrow() - 8;
    int right = contents.stream().mapToInt(Box::right).max().orElseThrow() + 8;
    Box sheet = new Box(
        left,
        contents.get(0).y() - 8,
        right - left,
        contents.get(contents.size() - 1).bottom() - contents.get(0).y() + 16);
    pen.canvas().blendRect(sheet.x() + 8, sheet.y() + 8, sheet.width(), sheet.height(), 0, 0.35);
    pen.panel(sheet, Palette.GOLD);
  }

  private void paintPrompt(Step step) {
    Box box = Layout.PROMPT;
    pen.panel(box, step.buttons.isEmpty() && step.choices.isEmpty() ? Palette.EDGE : Palette.GOLD);
    Box text = new Box(box.x() + 14, box.y(), StepLayout.BUTTONS_LEFT - box.x() - 22, box.height());
    pen.text(
        text.x(),
        box.y() + 8,
        TextLayout.truncate(step.headline, text.width() / Font.WIDTH),
        Palette.GOLD);
    Attention.Remark remark =
        attention.remark().orElse(new Attention.Remark(step.advice, Palette.TEXT));
    int height = box.height() - (step.forecast.isEmpty() ? 0 : Pen.LINE);
    pen.paragraph(
        new Box(text.x(), text.y(), text.width(), height),
        box.y() + 30,
        remark.text(),
        remark.rgb());
    pen.text(
        text.x(),
        box.y() + 30 + 2 * Pen.LINE,
        TextLayout.truncate(step.forecast, text.width() / Font.WIDTH),
        Palette.COOL);
  }

  private void paintPlace(Step step, Place place) {
    Box box = place.box();
    boolean focused = attention.isOn(place.spot());
    if (place.spot() instanceof Spot.OnButton button) {
      paintButton(step.buttons.get(button.index()), box, focused);
    } else if (place.spot() instanceof Spot.OnOption on) {
      Step.Option option = step.options.get(on.index());
      pen.plate(
          new Box(box.x(), box.y() + 1, box.width(), box.height() - 2),
          focused ? 0x3A6E64 : 0x27403E,
          focused ? 0x2B554C : 0x1E3332,
          focused ? Palette.FOCUS : Palette.EDGE);
      pen.text(box.x() + 10, box.y() + 5, option.label(), Palette.GOLD);
      pen.text(
          box.x() + 10,
          box.y() + 23,
          TextLayout.truncate(option.detail(), (box.width() - 16) / Font.WIDTH),
          Palette.TEXT);
    } else if (place.spot() instanceof Spot.OnCard on) {
      pen.canvas().draw(pen.gallery().face(on.card(), box.width()), box.x(), box.y());
      if (focused || step.choices.containsKey(on)) {
        pen.ring(box, focused ? 4 : 2, focused ? Palette.FOCUS : Palette.PLAYABLE);
      }
    } else if (place.spot() instanceof Spot.OnLink link
        && !attention.glyphs().apply(link.command()).isEmpty()) {
      pen.panel(box, focused ? Palette.FOCUS : Palette.EDGE);
      pen.centred(box, box.y() + 5, words.get("link." + Words.key(link.command())), Palette.TEXT);
      pen.centred(box, box.y() + 23, attention.glyphs().apply(link.command()), Palette.MUTED);
    }
  }

  private void paintButton(Step.Button button, Box box, boolean focused) {
    boolean main = button.command().equals(TableCommand.MAIN_BUTTON);
    pen.plate(
        box,
        main ? 0xFFDD85 : 0x35524F,
        main ? 0xE0A838 : 0x253C3A,
        main ? 0xFFF0C0 : Palette.MUTED);
    if (focused) {
      pen.ring(box, 3, Palette.FOCUS);
    }
    String glyph = attention.glyphs().apply(button.command());
    int y = box.centreY() - Font.HEIGHT / 2;
    int ink = main ? 0x241A08 : Palette.TEXT;
    if (Font.width(button.label() + glyph) + 28 > box.width()) {
      pen.centred(box, y, button.label(), ink);
    } else {
      pen.canvas().text(box.x() + 12, y, button.label(), ink);
      pen.canvas()
          .text(box.right() - 10 - Font.width(glyph), y, glyph, main ? 0x6B4C10 : Palette.MUTED);
    }
  }
}
