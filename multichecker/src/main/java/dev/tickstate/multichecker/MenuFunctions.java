package dev.tickstate.multichecker;

import dev.tickstate.fsm.sim.SeededRandom;
import dev.tickstate.multichecker.internal.BuiltIn;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The functions that every action has. One that the game registers under the same name wins. */
final class MenuFunctions {
  private MenuFunctions() {}

  static @Nullable Object call(
      String name, ActionArguments arguments, Multichecker menu, @Nullable MulticheckerItem item) {
    ActionScope game = menu.system().actions();
    BuiltIn function = game.hasFunction(name) ? null : BuiltIn.named(name).orElse(null);
    if (function == null) {
      return game.call(name, arguments);
    }
    return switch (function) {
      case MIN, MAX -> {
        arguments.expect(2);
        double first = arguments.number(0);
        double second = arguments.number(1);
        yield function == BuiltIn.MIN ? Math.min(first, second) : Math.max(first, second);
      }
      case ABS -> Math.abs(only(arguments));
      case FLOOR -> Math.floor(only(arguments));
      case CEIL -> Math.ceil(only(arguments));
      case ROUND -> Math.floor(only(arguments) + 0.5);
      case RANDOM -> {
        arguments.expect(2);
        SeededRandom random = menu.system().dialogue().picker.random();
        yield (double) random.between(arguments.integer(0), arguments.integer(1));
      }
      case PAYLOAD -> (item == null ? menu.definition().payload() : item.payload()).orElse(null);
      case IS_ACTIVATED -> menu.system().keys().isActivated(arguments.text(0));
      case SET_KEY -> {
        arguments.expect(2);
        menu.system().keys().setActivated(arguments.text(0), arguments.flag(1));
        yield true;
      }
      case OPEN_MENU -> onMenu(arguments, menu, Multichecker::open);
      case CLOSE_MENU -> onMenu(arguments, menu, Multichecker::close);
      case GOTO_MENU -> {
        arguments.expect(1);
        menu.goTo(arguments.text(0));
        yield true;
      }
      case ENABLE_MENU -> onMenu(arguments, menu, target -> target.setEnabled(true));
      case DISABLE_MENU -> onMenu(arguments, menu, target -> target.setEnabled(false));
      case SHOW_ITEM -> setVisible(arguments, menu, true);
      case HIDE_ITEM -> setVisible(arguments, menu, false);
    };
  }

  private static double only(ActionArguments arguments) {
    arguments.expect(1);
    return arguments.number(0);
  }

  private static boolean onMenu(
      ActionArguments arguments, Multichecker own, Consumer<Multichecker> change) {
    arguments.expect(Math.min(1, arguments.size()));
    change.accept(arguments.size() == 0 ? own : own.system().menu(arguments.text(0)));
    return true;
  }

  private static boolean setVisible(ActionArguments arguments, Multichecker own, boolean visible) {
    arguments.expect(arguments.size() > 1 ? 2 : 1);
    Multichecker menu = arguments.size() == 1 ? own : own.system().menu(arguments.text(0));
    menu.setVisible(menu.idOf(arguments.text(arguments.size() - 1)), visible);
    return true;
  }
}
