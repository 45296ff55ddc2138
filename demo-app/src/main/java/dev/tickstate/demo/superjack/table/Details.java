package dev.tickstate.demo.superjack.table;

import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.superjack.art.Emblem;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.CardColor;
import dev.tickstate.superjack.Creature;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.SuperjackView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Explains whatever has the focus, in the upper part of the side panel. */
record Details(Pen pen, SuperjackView view, Words words, Attention attention) {
  static final Box AREA = new Box(Layout.SIDE_PANEL + 12, 12, 280, 452);
  private static final int CARD_WIDTH = 110;

  /** Returns a creature's badges, each with the key that explains it. */
  static Map<Emblem, String> conditions(Creature creature) {
    Map<Emblem, String> conditions = new EnumMap<>(Emblem.class);
    BiConsumer<Emblem, Boolean> note = (emblem, holds) -> {
      if (holds) {
        conditions.put(emblem, "condition." + Words.key(emblem));
      }
    };
    note.accept(Emblem.SWORD, creature.isAttacking());
    note.accept(Emblem.SHIELD, creature.isBlocking());
    note.accept(Emblem.BOLT, creature.isCharged());
    note.accept(Emblem.HOURGLASS, !creature.isTrained());
    note.accept(Emblem.WEIGHT, creature.isOverencumbered());
    note.accept(Emblem.TAPPED, creature.isTapped() && !creature.isAttacking());
    return conditions;
  }

  void paint() {
    Optional<Spot> spot = attention
        .focus()
        .filter(on -> !(on instanceof Spot.OnOption
            || on instanceof Spot.OnButton
            || on instanceof Spot.OnLink))
        .or(() -> attention.step().source().map(Spot::of));
    if (spot.orElse(null) instanceof Spot.OnCard on) {
      paintCard(on.card());
    } else if (spot.orElse(null) instanceof Spot.OnPlayer on) {
      Player player = on.player();
      paintText(
          words.name(player),
          words.get(
              "about.player",
              view.life(player),
              view.energy(player, CardColor.RED),
              view.energy(player, CardColor.BLACK),
              view.handSize(player),
              view.deckSize(player)));
    } else if (spot.orElse(null) instanceof Spot.OnGraveyard on) {
      paintText(
          words.get("graveyard", words.name(on.player())),
          words.get("about.graveyard") + "\n\n" + Words.cards(view.graveyard(on.player())));
    } else {
      paintOverview();
    }
  }

  private void paintText(String title, String text) {
    pen.paragraph(AREA, pen.paragraph(AREA, AREA.y(), title, Palette.GOLD) + 8, text, Palette.TEXT);
  }

  private void paintOverview() {
    int y = pen.paragraph(AREA, AREA.y(), words.get("overview.title"), Palette.GOLD);
    y = pen.paragraph(AREA, y + 6, words.get("overview.text"), Palette.TEXT);
    if (attention.hasControls()) {
      y = pen.paragraph(AREA, y, words.get("overview.point"), Palette.TEXT);
    }
    y += 10;
    for (Emblem emblem : List.of(Emblem.FLAME, Emblem.PICK, Emblem.CARDS)) {
      y = legend(emblem, words.get("overview." + Words.key(emblem)), y);
    }
    for (Emblem emblem : List.of(Emblem.TAPPED, Emblem.HOURGLASS, Emblem.BOLT)) {
      y = legend(emblem, words.get("condition." + Words.key(emblem)), y);
    }
  }

  private int legend(Emblem emblem, String text, int y) {
    if (y + Font.HEIGHT > AREA.bottom()) {
      return y;
    }
    pen.emblem(emblem, 22, AREA.x() + 11, y + 9);
    return pen.paragraph(
            new Box(AREA.x() + 30, AREA.y(), AREA.width() - 30, AREA.height()),
            y,
            text,
            Palette.MUTED)
        + 8;
  }

  private void paintCard(Card card) {
    var face = pen.gallery().face(card, CARD_WIDTH);
    pen.canvas().draw(face, AREA.x(), AREA.y());
    Optional<Creature> creature = view.creature(card);
    String rank = card.isGem()
        ? "gem"
        : creature.filter(Creature::isSuperjack).isPresent() ? "superjack" : Words.key(card.rank());
    String colour = words.get("colour." + Words.key(card.color()));
    Box beside = new Box(
        AREA.x() + CARD_WIDTH + 10, AREA.y(), AREA.width() - CARD_WIDTH - 10, face.height());
    pen.canvas().text(beside.x(), beside.y(), words.get("card." + rank), Palette.GOLD, 2);
    String facts = creature
        .map(this::facts)
        .orElseGet(() -> words.get("facts." + rank, colour, card.rank().cost()));
    pen.paragraph(beside, beside.y() + 40, facts, Palette.TEXT);
    int y = beside.bottom() + 10;
    Optional<String> obstacle = attention.step().whyNot(Spot.of(card));
    if (obstacle.isPresent()) {
      y = pen.paragraph(AREA, y, obstacle.get(), Palette.WARNING) + 8;
    }
    for (Map.Entry<Emblem, String> condition :
        creature.map(Details::conditions).orElse(Map.of()).entrySet()) {
      y = legend(condition.getKey(), words.get(condition.getValue()), y);
    }
    pen.paragraph(
        AREA,
        y,
        card.isGem()
            ? words.get(sacrificeKey(card)) + "\n" + words.get("about.gem")
            : words.get("about." + rank),
        Palette.TEXT);
  }

  private static String sacrificeKey(Card gem) {
    return switch (Emblem.sacrificeOf(gem)) {
      case FLAME -> "about.gem.fireball";
      case PICK -> "about.gem.mine";
      default -> "about.gem.draw";
    };
  }

  private String facts(Creature creature) {
    return words.get("facts.creature", creature.power(), creature.toughness(), creature.damage())
        + (creature.cards().size() > 1 ? "\n" + Words.cards(creature.cards()) : "")
        + (creature.equipped().isEmpty() ? "" : "\n+ " + Words.cards(creature.equipped()));
  }
}
