package dev.tickstate.demo.superjack.table;

import com.google.common.collect.Lists;
import dev.tickstate.demo.gfx.Colours;
import dev.tickstate.demo.superjack.art.Emblem;
import dev.tickstate.demo.superjack.table.Layout.Place;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.CardColor;
import dev.tickstate.superjack.Creature;
import dev.tickstate.superjack.Fireball;
import dev.tickstate.superjack.PendingAce;
import dev.tickstate.superjack.Phase;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.SuperjackView;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Draws the cards, the players and the line between their sides. */
record BoardPainter(Pen pen, Layout layout, Motion motion, Words words, Attention attention) {
  private static final List<List<Phase>> PHASES = List.of(
      List.of(Phase.MAIN),
      List.of(Phase.ATTACK),
      List.of(Phase.DEFEND),
      List.of(Phase.ATTACK_INSTANT, Phase.DEFEND_INSTANT, Phase.ASSIGN_DAMAGE),
      List.of(Phase.SECOND_MAIN),
      List.of(Phase.FINAL_INSTANT));

  void paint() {
    paintPhases();
    for (Player player : Player.values()) {
      paintDeck(player);
      labelEmptyRows(player);
      if (view().viewer().filter(player::equals).isEmpty()) {
        paintHiddenHand(player);
      }
    }
    layout.places().forEach(this::paintPlace);
    // In a crowded row the card with the focus comes to the front.
    layout.places().stream()
        .filter(place -> attention.isOn(place.spot()) && place.zone() != Layout.Zone.EQUIPPED)
        .forEach(this::paintPlace);
    paintTrails();
  }

  private SuperjackView view() {
    return layout.view();
  }

  private void paintPhases() {
    int accent = view().currentPlayer() == layout.near() ? Palette.GOLD : Palette.COOL;
    pen.canvas().blendRect(0, Layout.MIDDLE - 14, Layout.SIDE_PANEL, 28, 0, 0.35);
    if (view().turn() > 0) {
      pen.centred(
          new Box(12, 0, 164, 0),
          Layout.MIDDLE - 8,
          words.get("turn", view().turn())
              + (view().currentPlayer() == layout.near() ? " ▼" : " ▲"),
          accent);
    }
    for (int i = 0; i < PHASES.size(); i++) {
      Box box = new Box(Layout.PLAY_LEFT + 6 + i * 129, Layout.MIDDLE - 11, 123, 22);
      boolean now = PHASES.get(i).contains(view().phase());
      if (now) {
        pen.plate(box, accent, Colours.mix(accent, 0, 0.2), accent);
      }
      pen.centred(
          box,
          box.y() + 3,
          words.get("phase." + Words.key(PHASES.get(i).get(0))),
          now ? Palette.PANEL : Palette.MUTED);
    }
  }

  private void labelEmptyRows(Player player) {
    boolean near = player == layout.near();
    Box rows = new Box(Layout.PLAY_LEFT, 0, Layout.PLAY_RIGHT - Layout.PLAY_LEFT, 0);
    if (view().creatures(player).isEmpty()) {
      pen.centred(rows, near ? 384 : 186, words.get("zone.creatures"), Palette.PRINT);
    }
    if (view().gems(player).isEmpty()) {
      pen.centred(rows, near ? 494 : 74, words.get("zone.gems"), Palette.PRINT);
    }
  }

  private void paintDeck(Player player) {
    Box box = layout.deck(player);
    if (view().deckSize(player) > 0) {
      pen.canvas().draw(pen.gallery().back(box.width()), box.x() + 2, box.y() + 2);
      pen.canvas().draw(pen.gallery().back(box.width()), box.x(), box.y());
    } else {
      pen.ring(box, 1, Palette.EDGE);
    }
    pen.number(view().deckSize(player), 16, Palette.TEXT, box.centreX(), box.bottom() - 12);
  }

  private void paintHiddenHand(Player player) {
    Box hand = layout.hand(player);
    for (int x : Layout.spread(
        Collections.nCopies(view().handSize(player), hand.width()),
        -16,
        hand.centreX() - 300,
        hand.centreX() + 300)) {
      pen.canvas()
          .draw(pen.gallery().back(hand.width()), x, hand.y() - (player == layout.near() ? 0 : 6));
    }
  }

  private void paintPlace(Place place) {
    Box box = motion.boxOf(place);
    if (place.spot() instanceof Spot.OnPlayer on) {
      paintPlayer(on.player(), box);
    } else if (place.spot() instanceof Spot.OnGraveyard on) {
      paintGraveyard(on.player(), box);
    } else if (place.spot() instanceof Spot.OnCard on) {
      boolean raised =
          attention.step().source().filter(on.card()::equals).isPresent() || attention.isOn(on);
      box = box.moved(0, raised && place.zone() == Layout.Zone.HAND ? -8 : 0);
      paintCard(on.card(), place.zone(), box);
    }
    paintRing(place.spot(), box);
    if (place.spot() instanceof Spot.OnCard on && place.zone() == Layout.Zone.CREATURE) {
      paintBadges(view().creature(on.card()).orElseThrow(), box);
    }
    if (attention.step().marked.contains(place.spot())) {
      pen.emblem(
          Emblem.TICK, 28, box.centreX(), box.y() + (place.zone() == Layout.Zone.GEM ? 42 : 0));
    }
  }

  private void paintRing(Spot spot, Box box) {
    Step step = attention.step();
    if (attention.isOn(spot)) {
      pen.ring(box, 6, Palette.FOCUS);
      pen.ring(box, 3, Palette.PANEL);
    }
    if (step.marked.contains(spot)
        || step.source().map(Spot::of).filter(spot::equals).isPresent()) {
      pen.ring(box, 3, Palette.GOLD);
    } else if (step.choices.containsKey(spot) && !step.isModal()) {
      pen.ring(box, 3, Palette.PLAYABLE);
    }
  }

  private void paintPlayer(Player player, Box box) {
    boolean moves = view().playersToMove().contains(player);
    int accent = player == layout.near() ? Palette.GOLD : Palette.COOL;
    pen.panel(box, moves ? accent : Palette.EDGE);
    pen.centred(
        box, box.y() + 8, (moves ? "► " : "") + words.name(player), moves ? accent : Palette.TEXT);
    pen.emblem(Emblem.HEART, 34, box.x() + 42, box.y() + 54);
    pen.number(
        view().life(player),
        38,
        view().life(player) <= 5 ? Palette.HURT : Palette.TEXT,
        box.x() + 102,
        box.y() + 54);
    for (CardColor colour : CardColor.values()) {
      int x = box.x() + (colour == CardColor.RED ? 28 : 104);
      pen.emblem(colour == CardColor.RED ? Emblem.RUBY : Emblem.ONYX, 24, x, box.y() + 96);
      pen.number(view().energy(player, colour), 19, Palette.TEXT, x + 30, box.y() + 96);
      if (view().pool(player, colour) > 0) {
        pen.centred(
            new Box(x - 26, 0, 80, 0),
            box.y() + 112,
            words.get("mined", view().pool(player, colour)),
            Palette.GOLD);
      }
    }
  }

  private void paintGraveyard(Player player, Box box) {
    List<Card> cards = view().graveyard(player);
    if (cards.isEmpty()) {
      pen.ring(box, 1, Palette.EDGE);
      pen.canvas().textCentred(box.centreX(), box.centreY() - 16, "†", Palette.EDGE, 2);
    } else {
      pen.canvas()
          .draw(
              pen.gallery().dimmedFace(cards.get(cards.size() - 1), box.width(), 0.6),
              box.x(),
              box.y());
      pen.number(cards.size(), 16, Palette.TEXT, box.centreX(), box.bottom() - 12);
    }
  }

  private void paintCard(Card card, Layout.Zone zone, Box box) {
    Optional<Creature> creature = view().creature(card);
    boolean tapped = switch (zone) {
      case CREATURE ->
        creature.orElseThrow().isTapped() && !creature.orElseThrow().isAttacking();
      case GEM ->
        view().gems(card.deck()).stream().anyMatch(gem -> gem.card().equals(card) && gem.tapped());
      default -> false;
    };
    boolean idle =
        zone == Layout.Zone.HAND && attention.step().whyNot(Spot.of(card)).isPresent();
    List<Card> layers = Lists.reverse(creature.map(Creature::cards).orElse(List.of(card)));
    pen.canvas().blendRect(box.x() + 4, box.y() + 6, box.width() - 1, box.height() - 2, 0, 0.25);
    for (int i = 0; i < layers.size(); i++) {
      var face = tapped || idle
          ? pen.gallery().dimmedFace(layers.get(i), box.width(), tapped ? 0.55 : 0.3)
          : pen.gallery().face(layers.get(i), box.width());
      pen.canvas().draw(face, box.x() - (layers.size() - 1 - i) * Layout.STACK_OFFSET, box.y());
    }
    if (tapped) {
      pen.emblem(Emblem.TAPPED, 26, box.centreX(), box.centreY() + 3);
    }
    if (zone == Layout.Zone.PENDING) {
      pen.ring(box, 3, Palette.WARNING);
      if (card.isGem()) {
        pen.emblem(Emblem.FLAME, 44, box.centreX(), box.centreY() + 6);
      } else if (view().pendingAce().filter(PendingAce::countered).isPresent()) {
        pen.emblem(Emblem.SHIELD, 40, box.centreX(), box.centreY() + 6);
      }
    }
  }

  private void paintBadges(Creature creature, Box box) {
    String strength = creature.power() + "/" + creature.toughness();
    Box plate = new Box(
        box.right() - 14 - 11 * strength.length(),
        box.bottom() - 26,
        11 * strength.length() + 12,
        24);
    pen.panel(plate, creature.isSuperjack() ? Palette.GOLD : Palette.EDGE);
    pen.number(
        strength,
        14,
        creature.equipped().isEmpty() ? Palette.TEXT : Palette.PLAYABLE,
        plate.centreX(),
        plate.centreY());
    if (creature.damage() + creature.assignedDamage() > 0) {
      pen.number(
          "-" + (creature.damage() + creature.assignedDamage()),
          20,
          Palette.HURT,
          box.right() - 20,
          box.bottom() - 40);
    }
    if (attention.step().doomed.contains(creature.card())) {
      pen.emblem(Emblem.SKULL, 28, box.right() - 13, box.y() + 44);
    }
    int y = box.bottom() - 14;
    for (Emblem badge : Details.conditions(creature).keySet()) {
      if (badge != Emblem.TAPPED) {
        pen.emblem(badge, 26, box.x() + 13, y);
        y -= 27;
      }
    }
  }

  private void paintTrails() {
    attention
        .step()
        .blocks
        .forEach((blocker, attacker) -> join(blocker, layout.boxOf(attacker), Palette.GOLD));
    for (Creature creature : view().creatures(view().currentPlayer().opponent())) {
      join(creature.card(), creature.blocks().flatMap(layout::boxOf), Palette.COOL);
    }
    for (Fireball ball : view().fireballs()) {
      join(
          ball.gem(),
          ball.target()
              .flatMap(layout::boxOf)
              .or(() -> ball.targetPlayer().map(Spot.OnPlayer::new).flatMap(layout::boxOf)),
          0xFF9A2E);
    }
    view()
        .pendingAce()
        .ifPresent(ace -> join(ace.card(), ace.target().flatMap(layout::boxOf), Palette.WARNING));
  }

  /** Joins the edges that face the middle, so that no trail covers a face. */
  private void join(Card source, Optional<Box> target, int rgb) {
    layout
        .boxOf(source)
        .ifPresent(from -> target.ifPresent(to -> pen.trail(
            from.centreX(), innerEdge(from), to.centreX(), innerEdge(to), rgb, motion.ticks())));
  }

  private static int innerEdge(Box box) {
    return box.centreY() < Layout.MIDDLE ? box.bottom() - 4 : box.y() + 4;
  }
}
