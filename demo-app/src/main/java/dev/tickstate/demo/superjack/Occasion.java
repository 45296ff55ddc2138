package dev.tickstate.demo.superjack;

import dev.tickstate.demo.superjack.Screens.Event;
import dev.tickstate.demo.superjack.table.Attention;
import dev.tickstate.demo.superjack.table.Step;
import dev.tickstate.demo.superjack.table.TableCommand;
import dev.tickstate.demo.superjack.table.Words;
import dev.tickstate.superjack.Player;
import java.util.Optional;

/** Why the player sits at the table, which decides what help there is and what the end brings. */
sealed interface Occasion {
  /** Returns a lesson's own hint, which a bot's rules of thumb may not find. */
  default Optional<String> hint(Words words) {
    return Optional.empty();
  }

  default Optional<Attention.Brief> brief(Words words) {
    return Optional.empty();
  }

  /** Notes the result of the game that has just ended, and returns the step that tells it. */
  Step end(Duel duel, Words words, SuperjackScene scene);

  /** A whole game against a bot or a friend. */
  record Contest() implements Occasion {
    @Override
    public Step end(Duel duel, Words words, SuperjackScene scene) {
      Profile profile = scene.profile();
      profile.keep(duel);
      Optional<Player> winner = duel.game().winner();
      boolean againstBot = duel.opponent().isBot();
      if (againstBot && winner.isPresent()) {
        profile.keep(profile.career().withGame(duel.opponent(), winner.get() == Player.ONE));
      }
      String headline = winner
          .map(player -> againstBot && player == Player.ONE
              ? words.get("end.you")
              : words.get("end.winner", words.name(player)))
          .orElse(words.get("end.draw"));
      Opponent opponent = duel.opponent();
      boolean won = winner.equals(Optional.of(Player.ONE));
      boolean isRival = opponent.rival().isPresent();
      var step = new Step(
          headline,
          isRival && winner.isPresent()
              ? words.get("opponent." + opponent.key() + (won ? ".beaten" : ".gloats"))
              : words.get("end.advice", duel.game().view().turn()));
      return isRival && won
          ? step.button(
              TableCommand.MAIN_BUTTON,
              words.get("button.ladder"),
              () -> scene.send(Event.CHOOSE_OPPONENT))
          : step.button(
              TableCommand.MAIN_BUTTON, words.get("button.again"), () -> scene.begin(opponent));
    }
  }

  /** One lesson. */
  record Study(Lesson lesson) implements Occasion {
    @Override
    public Optional<String> hint(Words words) {
      return Optional.of(text(words, ".hint"));
    }

    @Override
    public Optional<Attention.Brief> brief(Words words) {
      return Optional.of(
          new Attention.Brief(lesson.number() + ". " + text(words, ""), text(words, ".text")));
    }

    @Override
    public Step end(Duel duel, Words words, SuperjackScene scene) {
      if (!lesson.isSolvedBy(duel.game())) {
        return new Step(words.get("end.unsolved"), text(words, ".hint"))
            .button(TableCommand.MAIN_BUTTON, words.get("button.retry"), () -> scene.begin(lesson));
      }
      scene.profile().keep(scene.profile().career().withSolved(lesson));
      Optional<Lesson> next = lesson.next();
      return new Step(words.get("end.solved"), text(words, ".moral"))
          .button(
              TableCommand.MAIN_BUTTON,
              words.get(next.isPresent() ? "button.next_lesson" : "button.real_game"),
              () -> next.ifPresentOrElse(scene::begin, () -> scene.send(Event.CHOOSE_OPPONENT)));
    }

    private String text(Words words, String part) {
      return words.get("lesson." + Words.key(lesson) + part);
    }
  }
}
