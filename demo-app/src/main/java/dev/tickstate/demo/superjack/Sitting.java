package dev.tickstate.demo.superjack;

import static com.google.common.base.Preconditions.checkState;

import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.superjack.Screens.Event;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.demo.superjack.play.Desk;
import dev.tickstate.demo.superjack.play.Focus;
import dev.tickstate.demo.superjack.play.Suggestion;
import dev.tickstate.demo.superjack.table.Palette;
import dev.tickstate.demo.superjack.table.Spot;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.Table;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.Inspection;
import dev.tickstate.fsm.input.Input;
import dev.tickstate.fsm.input.MenuCommand;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.superjack.Card;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.SuperjackEvent;
import dev.tickstate.superjack.SuperjackView;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One game at the table: it asks whoever must move, at a pace that a player can follow. */
final class Sitting {
  private final Duel duel;
  private final Simulation<Move, SuperjackView, SuperjackEvent> recorded;
  private final SuperjackScene scene;
  private final Occasion occasion;
  private final Words words;
  private final Table table;
  private final Focus focus;
  private Player near = Player.ONE;
  private boolean handShown;
  private @Nullable CompletableFuture<Move> coming;
  private boolean asking;
  private int pause;

  Sitting(
      Services services,
      Gallery gallery,
      SuperjackScene scene,
      Occasion occasion,
      Duel duel,
      Simulation<Move, SuperjackView, SuperjackEvent> recorded) {
    this.duel = duel;
    this.recorded = recorded;
    this.scene = scene;
    this.occasion = occasion;
    words = wordsFor(services, duel.opponent());
    handShown = duel.opponent().isBot();
    table = new Table(gallery, words, services.sound(), view(), near);
    focus = new Focus(table, services.sound(), this::follow, this::openGraveyard);
    duel.log().forEach(table.log()::add);
    if (duel.log().isEmpty() && duel.opponent().rival().isPresent()) {
      String key = "opponent." + duel.opponent().key();
      table.log().addHeading(words.get(key + ".label"));
      words.get(key + ".hint").lines().forEach(table.log()::add);
    }
    table.show(view(), near, recorded.takeEvents());
    askWhoeverMustMove();
  }

  private static Words wordsFor(Services services, Opponent opponent) {
    Words numbered = Words.numbered(services.translations());
    String name = services.preferences().name();
    String you = name.isBlank() ? numbered.get("you") : name;
    return !opponent.isBot()
        ? numbered
        : new Words(
            services.translations(),
            player -> player == Player.ONE ? you : numbered.get("opponent." + opponent.key()));
  }

  /** Returns the game as it stands, for saving. */
  Duel duel() {
    return new Duel(duel.game(), duel.opponent(), duel.seed(), table.log().lines());
  }

  Occasion occasion() {
    return occasion;
  }

  Focus focus() {
    return focus;
  }

  /** Returns whether the table is busy with the bot's move, an automatic pass or the last blow. */
  boolean isWaiting() {
    return coming != null || isEnding();
  }

  /** The press that was meant for the last fight should not begin the next game. */
  private boolean isEnding() {
    return pause > 0 && duel.game().isOver();
  }

  void tick(Input input) {
    table.tick();
    if (!isEnding()) {
      focus.read(input);
    }
    if (pause > 0) {
      pause--;
    } else if (coming != null && coming.isDone() && !focus.step().isModal()) {
      play(List.of(coming.join()));
    }
  }

  void render(Canvas canvas) {
    table.render(canvas, focus.attention(occasion.brief(words), scene.bindings()));
  }

  void inspect(Inspection inspection) {
    recorded.inspect(inspection);
  }

  private SuperjackView view() {
    return handShown ? duel.game().view(near) : duel.game().view();
  }

  private void play(List<Move> moves) {
    for (Move move : moves) {
      checkState(recorded.step(move), "The table offered the illegal move %s", move);
    }
    // A lesson's turn limit is no draw: the lesson itself says how it went.
    List<SuperjackEvent> events = recorded.takeEvents().stream()
        .filter(event ->
            event.kind() != SuperjackEvent.Kind.GAME_DRAWN || occasion instanceof Occasion.Contest)
        .toList();
    table.show(view(), near, events);
    pause = Pace.ticksAfter(events);
    if (events.stream().anyMatch(event -> event.kind() == SuperjackEvent.Kind.TURN_STARTED)) {
      scene.send(Event.SAVE);
    }
    askWhoeverMustMove();
  }

  private void askWhoeverMustMove() {
    coming = null;
    asking = false;
    focus.dropHint();
    List<Player> movers = duel.game().playersToMove();
    if (movers.isEmpty()) {
      focus.begin(occasion
          .end(duel(), words, scene)
          .button(
              TableCommand.SECOND_BUTTON,
              words.get("button.menu"),
              () -> scene.send(Event.GET_UP)));
      return;
    }
    Player mover = movers.contains(near) ? near : movers.get(0);
    if (mover == Player.TWO && duel.opponent().isBot()) {
      waitFor(duel.botMove(scene.bots()), mover);
      return;
    }
    Optional<Move> pass =
        scene.profile().career().autoPass().moveFor(duel.game().view(mover));
    if (pass.isPresent()) {
      waitFor(CompletableFuture.completedFuture(pass.get()), duel.game().view().currentPlayer());
    } else if (mover == near && handShown) {
      asking = true;
      focus.begin(new Desk(view(), words, focus::go, this::play, focus::refuse).firstStep());
    } else {
      handOverTo(mover);
    }
  }

  private void waitFor(CompletableFuture<Move> move, Player player) {
    coming = move;
    focus.go(new Step(
        player == near ? words.get("wait.passing") : words.get("wait", words.name(player)),
        table.log().latest()));
  }

  private void handOverTo(Player player) {
    handShown = false;
    table.show(view(), near, List.of());
    focus.begin(new Step(
            words.get("hand_over", words.name(player)),
            words.get("hand_over.advice", words.name(player), words.name(player.opponent())))
        .curtained()
        .button(TableCommand.MAIN_BUTTON, words.get("button.show_hand"), () -> {
          near = player;
          handShown = true;
          table.show(view(), near, List.of());
          askWhoeverMustMove();
        }));
  }

  private void follow(TableCommand link) {
    if (link != TableCommand.SUGGEST) {
      scene.send(link == TableCommand.RULES ? Event.RULES : Event.MENU);
    } else if (occasion.hint(words).isPresent()) {
      focus.remark(occasion.hint(words).orElseThrow(), Palette.COOL);
    } else if (asking) {
      Suggestion suggestion = Suggestion.of(view());
      focus.showHint(suggestion.tell(words), suggestion.moves());
    }
  }

  private void openGraveyard(Player player) {
    List<Card> cards = view().graveyard(player);
    Step before = focus.step();
    if (!cards.isEmpty()) {
      focus.go(new Step(words.get("graveyard", words.name(player)), words.get("about.graveyard"))
          .tray(cards)
          .focusFirst(Spot.of(cards.get(0)))
          .button(MenuCommand.BACK, words.get("button.close"), () -> focus.go(before)));
    }
  }
}
