package dev.tickstate.demo.superjack;

import static com.google.common.base.Preconditions.checkState;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.io.Resources;
import dev.tickstate.demo.gfx.Canvas;
import dev.tickstate.demo.stage.BotMatch;
import dev.tickstate.demo.stage.DemoScene;
import dev.tickstate.demo.stage.GameAttraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Spectator;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.demo.stage.UsageException;
import dev.tickstate.demo.superjack.Screens.Event;
import dev.tickstate.demo.superjack.art.Gallery;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.input.Bindings;
import dev.tickstate.fsm.sim.Game;
import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.fsm.sim.Simulation;
import dev.tickstate.fsm.text.Translations;
import dev.tickstate.superjack.Bot;
import dev.tickstate.superjack.Move;
import dev.tickstate.superjack.Player;
import dev.tickstate.superjack.Rival;
import dev.tickstate.superjack.Rule;
import dev.tickstate.superjack.Superjack;
import dev.tickstate.superjack.SuperjackConfiguration;
import dev.tickstate.superjack.SuperjackEvent;
import dev.tickstate.superjack.SuperjackSettings;
import dev.tickstate.superjack.SuperjackView;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The Superjack scene and its share of the command line. */
public final class SuperjackAttraction
    implements GameAttraction<SuperjackSettings, Move, SuperjackView, SuperjackEvent> {
  /** Two bots that never attack would play for ever. */
  private static final int TURN_LIMIT = 200;

  private final Duel.Bots bots;
  private final Gallery helpCards = new Gallery();

  public SuperjackAttraction() {
    this(Opponent::bot);
  }

  SuperjackAttraction(Duel.Bots bots) {
    this.bots = bots;
  }

  @Override
  public String name() {
    return "superjack";
  }

  @Override
  public DemoScene open(Services services) {
    var scene = new SuperjackScene(services, bots);
    scene.send(Event.ARRIVE);
    return scene;
  }

  /**
   * Goes straight to the table: the unfinished game if there is one, or else the next rival. A
   * newcomer is offered the lessons first.
   */
  @Override
  public DemoScene openDirectly(Services services) {
    var scene = new SuperjackScene(services, bots);
    Profile profile = scene.profile();
    profile
        .unfinished()
        .ifPresentOrElse(
            any -> scene.send(Event.CONTINUE),
            () -> scene.begin(profile.career().nextRival()));
    scene.send(Event.ARRIVE);
    return scene;
  }

  @Override
  public Standing standing(Services services) {
    var profile = new Profile(services);
    Career career = profile.career();
    Words words = Words.numbered(services.translations());
    long lessons = Stream.of(Lesson.values()).filter(career::hasSolved).count();
    return new Standing(
        career.tallies().isEmpty()
            ? List.of()
            : List.of(
                words.get("standing.rivals", career.rivalsBeaten(), Opponent.LADDER.size()),
                words.get("standing.lessons", lessons, Lesson.values().length)),
        profile
            .unfinished()
            .map(duel -> words.get(
                "standing.unfinished",
                words.get("opponent." + duel.opponent().key()),
                Math.max(1, duel.game().view().turn()))));
  }

  @Override
  public Bindings defaultBindings() {
    return TableCommand.defaultBindings();
  }

  @Override
  public Map<String, Supplier<Chart<?, ?, ?>>> charts() {
    return ImmutableMap.of(
        "superjack",
        () -> Chart.of(new SuperjackConfiguration()),
        "superjack-screens",
        () -> SuperjackScene.CHART);
  }

  @Override
  public void illustrateHelp(Canvas canvas, int page, Services services) {
    RuleCards.draw(canvas, helpCards, page, services.translations(), services.theme());
  }

  /** The rules explain themselves in English; the German is kept here. */
  @Override
  public void addTexts(Translations translations) {
    translations.add(
        Locale.ENGLISH,
        Arrays.stream(Rule.values())
            .collect(
                Collectors.toMap(rule -> "superjack.rule." + Words.key(rule), Rule::explanation)));
    try {
      translations.addProperties(
          Locale.GERMAN,
          Resources.toString(
              Resources.getResource(SuperjackAttraction.class, "rules_de.properties"), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Game<SuperjackSettings, Move, SuperjackView, SuperjackEvent> game() {
    return Superjack.game();
  }

  @Override
  public boolean simulate(BotMatch match) {
    var seeds = new SeededRandom(match.seed());
    Bot own = match.isSmart() ? Bot.smart(seeds.nextLong()) : Bot.random(seeds.nextLong());
    Optional<Opponent> opponent = opponentOf(match);
    long otherSeed = seeds.nextLong();
    Bot other = opponent.map(each -> each.bot(otherSeed)).orElseGet(() -> Bot.random(otherSeed));
    SuperjackSettings settings = opponent
        .flatMap(Opponent::rival)
        .map(Rival::settings)
        .orElse(SuperjackSettings.defaults())
        .withFirstPlayer(match.index() % 2 == 0 ? Player.ONE : Player.TWO)
        .withTurnLimit(TURN_LIMIT);
    Superjack game = Superjack.start(match.seed(), settings, match.engine());
    Simulation<Move, SuperjackView, SuperjackEvent> counted = match.start(game(), settings, game);
    while (!game.isOver()) {
      Player player = game.playersToMove().get(0);
      Move move = (player == Player.ONE ? own : other).choose(game.view(player));
      checkState(counted.step(move), "A bot chose the illegal move %s", move);
    }
    return game.winner().filter(Player.ONE::equals).isPresent();
  }

  /** Returns nothing for the random bot. */
  private static Optional<Opponent> opponentOf(BotMatch match) {
    return match
        .option("opponent")
        .map(String::strip)
        .filter(name -> !name.equalsIgnoreCase("random"))
        .map(name -> Opponent.named(name)
            .filter(Opponent::isBot)
            .orElseThrow(() -> new UsageException("There is no opponent '" + name
                + "'; choose random, casual, greedy, smart or a rival: "
                + Opponent.LADDER.stream().map(Opponent::key).collect(Collectors.joining(", ")))));
  }

  @Override
  public Spectator<SuperjackView, SuperjackEvent> spectator(Services services) {
    return new Onlooker(services);
  }
}
