package dev.tickstate.demo.superjack.table;

import dev.tickstate.demo.gfx.Font;
import dev.tickstate.demo.gfx.Sprite;
import dev.tickstate.demo.superjack.art.Emblem;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.demo.superjack.table.Layout.Place;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.SuperjackEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;

/** Everything that moves: cards sliding to their places, and the short effects of events. */
final class Motion {
  private static final int FLIGHT = 18;
  private static final int NUMBER = 55;

  /** How far each sliding card still is from its place. */
  private final Map<Spot, Offset> offsets = new HashMap<>();

  private final List<Effect> effects = new ArrayList<>();
  private long ticks;

  private record Offset(int x, int y) {}

  private record Effect(long start, int length, ObjDoubleConsumer<Pen> draw) {}

  long ticks() {
    return ticks;
  }

  void tick() {
    ticks++;
    offsets.replaceAll((spot, offset) -> new Offset(offset.x() * 5 / 6, offset.y() * 5 / 6));
    effects.removeIf(effect -> ticks >= effect.start() + effect.length());
  }

  Box boxOf(Place place) {
    Offset offset = offsets.getOrDefault(place.spot(), new Offset(0, 0));
    return place.box().moved(offset.x(), offset.y());
  }

  void change(Layout before, Layout after, List<SuperjackEvent> events) {
    Map<Spot, Offset> old = new HashMap<>(offsets);
    offsets.clear();
    if (before.near() != after.near()) {
      effects.clear();
      return;
    }
    for (Place place : after.places()) {
      if (place.spot() instanceof Spot.OnCard on) {
        Offset left = old.getOrDefault(on, new Offset(0, 0));
        Box from = before
            .boxOf(on)
            .orElseGet(() -> origin(on.card(), place, before))
            .moved(left.x(), left.y());
        offsets.put(
            on,
            new Offset(
                from.centreX() - place.box().centreX(),
                from.centreY() - place.box().centreY()));
      }
    }
    before.places().forEach(place -> bury(place, after));
    showEvents(before, after, events);
  }

  /** Writes a few words over the middle of the table for a moment. */
  void announce(String text) {
    add(0, NUMBER, (pen, time) -> {
      int halfHeight = (int) (26 * Math.min(1, 6 * Math.min(time, 1 - time)));
      pen.canvas()
          .blendRect(
              0,
              Layout.MIDDLE - halfHeight,
              Layout.SIDE_PANEL,
              2 * halfHeight,
              Palette.PANEL,
              0.92);
      if (halfHeight >= Font.HEIGHT) {
        pen.canvas()
            .textCentred(
                (Layout.PLAY_LEFT + Layout.PLAY_RIGHT) / 2,
                Layout.MIDDLE - Font.HEIGHT,
                text,
                Palette.GOLD,
                2);
      }
    });
  }

  void paint(Pen pen) {
    for (Effect effect : effects) {
      if (ticks >= effect.start()) {
        effect.draw().accept(pen, (double) (ticks - effect.start()) / effect.length());
      }
    }
  }

  private static Box origin(Card card, Place place, Layout before) {
    if (before.view().graveyard(card.deck()).contains(card)) {
      return before.boxOf(new Spot.OnGraveyard(card.deck())).orElseThrow();
    }
    return place.zone() == Layout.Zone.HAND ? before.deck(card.deck()) : before.hand(card.deck());
  }

  /** A dead creature stays for a moment, so that the player sees what hit it. */
  private void bury(Place place, Layout after) {
    if (!(place.spot() instanceof Spot.OnCard on) || after.boxOf(on).isPresent()) {
      return;
    }
    for (Player owner : Player.values()) {
      if (after.view().graveyard(owner).contains(on.card())
          && place.zone() != Layout.Zone.PENDING) {
        Box from = place.box();
        int wait = place.zone() == Layout.Zone.CREATURE ? 2 * FLIGHT : 0;
        add(
            0,
            wait,
            (pen, time) -> pen.canvas()
                .draw(pen.gallery().dimmedFace(on.card(), from.width(), 0.5), from.x(), from.y()));
        Box grave = after.boxOf(new Spot.OnGraveyard(owner)).orElseThrow();
        fly(wait, from, grave, gallery -> gallery.dimmedFace(on.card(), Layout.GEM, 0.5));
      }
    }
  }

  private void showEvents(Layout before, Layout after, List<SuperjackEvent> events) {
    Map<Box, Integer> hurt = new LinkedHashMap<>();
    Box fireball = null;
    for (SuperjackEvent event : events) {
      Box player = after.boxOf(new Spot.OnPlayer(event.player())).orElseThrow();
      Box card = event.card().flatMap(before::boxOf).orElse(player);
      switch (event.kind()) {
        case FIREBALL_LANDED -> fireball = card;
        case CREATURE_DAMAGED -> {
          hurt.merge(card, event.amount(), Integer::sum);
          if (fireball != null) {
            fly(0, fireball, card, gallery -> gallery.emblem(Emblem.FLAME, 56));
          }
        }
        case LIFE_LOST -> {
          hurt.merge(player, event.amount(), Integer::sum);
          Emblem missile = fireball != null ? Emblem.FLAME : Emblem.SWORD;
          fly(0, card, player, gallery -> gallery.emblem(missile, 56));
        }
        case LIFE_GAINED -> rise(0, player, "+" + event.amount(), Palette.PLAYABLE);
        case CREATURE_CHARGED ->
          event
              .card()
              .flatMap(after::boxOf)
              .ifPresent(box -> add(
                  0,
                  NUMBER,
                  (pen, time) -> pen.emblem(
                      Emblem.BOLT, 56, box.centreX(), box.centreY() - (int) (40 * time))));
        case GAME_WON -> {
          if (event.player() == after.near()) {
            rainGems();
          }
        }
        default -> {}
      }
    }
    hurt.forEach((box, amount) -> rise(FLIGHT - 4, box, "-" + amount, Palette.HURT));
  }

  private void rainGems() {
    var random = new SeededRandom(ticks);
    for (int i = 0; i < 70; i++) {
      int x = 20 + random.nextInt(Layout.SIDE_PANEL - 40);
      int size = 20 + 8 * random.nextInt(4);
      Emblem gem = i % 2 == 0 ? Emblem.RUBY : Emblem.ONYX;
      add(
          FLIGHT + 2 * i,
          130 - size,
          (pen, time) ->
              pen.emblem(gem, size, x, (int) (time * time * (Layout.HEIGHT + 2 * size)) - size));
    }
  }

  private void fly(int delay, Box from, Box to, Function<Gallery, Sprite> picture) {
    add(
        delay,
        FLIGHT,
        (pen, time) -> pen.canvas()
            .centre(
                picture.apply(pen.gallery()),
                (int) (from.centreX() + (to.centreX() - from.centreX()) * time),
                (int) (from.centreY() + (to.centreY() - from.centreY()) * time)));
  }

  private void rise(int delay, Box over, String text, int rgb) {
    add(
        delay,
        NUMBER,
        (pen, time) -> pen.number(
            text,
            44,
            rgb,
            over.right() + (over.x() < Layout.PLAY_LEFT ? 36 : -30),
            over.centreY() - (int) (36 * time)));
  }

  private void add(int delay, int length, ObjDoubleConsumer<Pen> draw) {
    effects.add(new Effect(ticks + delay, length, draw));
  }
}
