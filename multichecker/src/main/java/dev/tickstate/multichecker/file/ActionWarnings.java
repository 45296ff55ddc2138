package dev.tickstate.multichecker.file;

import com.google.common.collect.Sets;
import dev.tickstate.fsm.yaml.Spelling;
import dev.tickstate.multichecker.ActionScope;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.internal.BuiltIn;
import dev.tickstate.multichecker.internal.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks through one action or argument for what loads but cannot be meant. */
final class ActionWarnings {
  /** As in {@code gold =- 5} and {@code gold =-5}, but not {@code gold=-5}. */
  private static final Pattern SWAPPED_SIGN = Pattern.compile("[^=]*(?: =([-+])|=([-+]) )");

  private final WrittenAction action;
  private final Vocabulary names;

  /** What the game registers, or null if that is not known. */
  private final @Nullable ActionScope game;

  private final List<MenuWarning> warnings = new ArrayList<>();

  ActionWarnings(WrittenAction action, Vocabulary names, @Nullable ActionScope game) {
    this.action = action;
    this.names = names;
    this.game = game;
  }

  List<MenuWarning> find() {
    List<Node> nodes = action.tree().flattened();
    if (!action.isArgument() && nodes.stream().noneMatch(ActionWarnings::mayHaveEffect)) {
      warn("does nothing; " + repairOfIdle());
      return warnings;
    }
    for (Node node : nodes) {
      if (node instanceof Node.Name name) {
        checkRead(name.path(), name.usage());
      } else if (node instanceof Node.Call call && call.owner() == null) {
        checkCall(call);
      } else if (node instanceof Node.Assignment assignment
          && assignment.target() instanceof Node.Name target) {
        checkAssignment(target.path(), assignment.value());
        checkSign(target.path());
      }
    }
    return warnings;
  }

  private static boolean mayHaveEffect(Node node) {
    return node instanceof Node.Assignment
        || (node instanceof Node.Call call
            && (call.owner() != null
                || BuiltIn.named(call.name()).map(own -> own.steers).orElse(true)));
  }

  private String repairOfIdle() {
    String text = action.text().text();
    if (action.afterComma() && text.matches("(?s)\\d.*")) {
      return "YAML ends the action before it at the comma, so write the number without a comma";
    } else if (action.tree() instanceof Node.Name name) {
      return BuiltIn.named(name.path()).isPresent()
          ? "call it, as in " + name.path() + "()"
          : "write " + name.path() + "() to call it, or " + name.path() + " = true to set it";
    } else if (action.tree() instanceof Node.Operation test && test.operator().equals("==")) {
      return "'==' compares, and one '=' assigns";
    }
    return "assign the result, as in gold = gold - 5";
  }

  private boolean isTheGames(String path) {
    String head = path.contains(".") ? path.substring(0, path.indexOf('.')) : path;
    return names.gameKeys.contains(head)
        || (game != null && game.propertyNames().contains(head));
  }

  private void checkRead(String path, Node.Usage usage) {
    boolean isNumber = names.numbers.contains(path);
    boolean isKey = names.uids.contains(path);
    if (usage == Node.Usage.FLAG && isNumber && !isKey) {
      warn("reads the number '" + path + "' as a key; compare it, as in " + path + " > 0");
    } else if (usage == Node.Usage.NUMBER && isKey && !isNumber && !isTheGames(path)) {
      warn("reads the key '" + path + "' as a number");
    } else if (!names.declared().contains(path)
        && !names.assigned.contains(path)
        && !isTheGames(path)) {
      String advice = switch (path.toLowerCase(Locale.ROOT)) {
        case "yes", "on" -> "write true";
        case "no", "off" -> "write false";
        default ->
          names
              .meant(path, Sets.union(names.declared(), names.assigned))
              .map(Spelling::offer)
              .orElse(LockWarnings.LIST_IT);
      };
      warn("reads the unknown name '" + path + "'; " + advice);
    }
  }

  private void checkSign(String path) {
    Matcher swapped = SWAPPED_SIGN.matcher(action.text().text());
    if (swapped.lookingAt()) {
      String sign = swapped.group(1) == null ? swapped.group(2) : swapped.group(1);
      warn("replaces '" + path + "'; to change it write '" + path + " = " + path + " " + sign
          + " ...', and to replace it put a space after the '='");
    }
  }

  private void checkAssignment(String path, Node value) {
    Object literal = value instanceof Node.Literal known ? known.value() : null;
    boolean isNumber = names.numbers.contains(path);
    boolean isKey = names.uids.contains(path);
    if (names.constants.contains(path)) {
      warn("assigns the constant '" + path + "'; move it to 'numbers' if play changes it");
    } else if (literal instanceof Boolean && isNumber && !isKey) {
      warn("gives true or false to the number '" + path + "'");
    } else if (literal instanceof Double number && number != 0 && isKey && !isNumber) {
      warn("gives a number to the key '" + path + "'; write true or false");
    } else if (literal instanceof String
        && !isTheGames(path)
        && (isKey || isNumber || game != null || !path.contains("."))) {
      warn(
          "gives a text to '" + path
              + "', but only a property that the game registers holds one; if it is one, list it under game_keys");
    } else if (!names.declared().contains(path)
        && !names.read.contains(path)
        && !isTheGames(path)) {
      // The game may read it, so it is only suspect if it is nearly another name.
      names
          .meant(path, Sets.union(names.declared(), names.read))
          .ifPresent(
              near -> warn("sets '" + path + "', which no menu reads; " + Spelling.offer(near)));
    }
  }

  private void checkCall(Node.Call call) {
    List<String> registered = game == null ? List.of() : game.functionNames();
    BuiltIn function = BuiltIn.named(call.name()).orElse(null);
    int count = call.arguments().size();
    if (registered.contains(call.name()) || names.gameKeys.contains(call.name())) {
      return;
    } else if (function == null) {
      Optional<String> near = names.meant(
          call.name(),
          Stream.concat(BuiltIn.names().stream(), registered.stream()).toList());
      // Short names such as 'mix' and 'min' are alike by chance.
      if (game != null || near.filter(name -> name.contains("_")).isPresent()) {
        warn("calls the unknown function '" + call.name() + "'"
            + near.map(name -> "; " + Spelling.offer(name)).orElse(""));
      }
    } else if (function == BuiltIn.RANDOM && action.isArgument()) {
      warn("calls random(), but is read on every frame; assign it to a number in an action");
    } else if (count < function.fewestArguments || count > function.mostArguments) {
      String range = function.fewestArguments == function.mostArguments
          ? ""
          : function.fewestArguments + " or ";
      warn("gives " + call.name() + "() " + count + " arguments, but it takes " + range
          + function.mostArguments);
    } else if (count > 0) {
      checkArguments(function, call.arguments());
    }
  }

  private void checkArguments(BuiltIn function, List<Node> arguments) {
    List<String> first = textsOf(arguments.get(0));
    switch (function) {
      case OPEN_MENU, CLOSE_MENU, GOTO_MENU, ENABLE_MENU, DISABLE_MENU ->
        first.forEach(this::findMenu);
      case SHOW_ITEM, HIDE_ITEM -> {
        List<MenuDefinition> menus = arguments.size() == 1
            ? List.of(action.menu())
            : first.stream().flatMap(id -> findMenu(id).stream()).toList();
        List<String> items = textsOf(arguments.get(arguments.size() - 1));
        menus.forEach(menu -> items.forEach(item -> checkItem(menu, item)));
      }
      case IS_ACTIVATED -> first.forEach(uid -> checkRead(uid, Node.Usage.ANY));
      case SET_KEY -> first.forEach(uid -> checkAssignment(uid, arguments.get(1)));
      default -> {}
    }
  }

  /** Returns the texts that an argument can be seen to give. */
  private static List<String> textsOf(Node node) {
    if (node instanceof Node.Operation choice && choice.operator().equals("?")) {
      return choice.operands().stream()
          .skip(1)
          .flatMap(branch -> textsOf(branch).stream())
          .toList();
    }
    return node instanceof Node.Literal literal && literal.value() instanceof String text
        ? List.of(text)
        : List.of();
  }

  private Optional<MenuDefinition> findMenu(String id) {
    names.adviceOnMenu(id).ifPresent(this::warn);
    return Optional.ofNullable(names.menus.get(id));
  }

  private void checkItem(MenuDefinition menu, String wanted) {
    List<String> known = menu.items().stream()
        .flatMap(item -> Stream.of(item.uid(), item.name()))
        .toList();
    if (!known.contains(wanted)) {
      warn("names the unknown item '" + wanted + "' of the menu '" + menu + "'"
          + names.meant(wanted, known).map(near -> "; " + Spelling.offer(near)).orElse(""));
    }
  }

  private void warn(String predicate) {
    String kind = action.isArgument() ? "an argument of " : "an action of ";
    warnings.add(MenuWarning.at(action.text().place(), kind + action.owner() + " " + predicate));
  }
}
