package dev.tickstate.multichecker;

import static com.google.common.base.Preconditions.checkArgument;

import dev.tickstate.keylock.KeyRegistry;
import dev.tickstate.multichecker.internal.Node;
import dev.tickstate.multichecker.internal.Node.Name;
import dev.tickstate.multichecker.internal.Node.Usage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One evaluation of an expression. */
final class ExpressionRun {
  private final Multichecker menu;
  private final @Nullable MulticheckerItem item;
  private final ActionScope game;
  private final KeyRegistry keys;

  ExpressionRun(Multichecker menu, @Nullable MulticheckerItem item) {
    this.menu = menu;
    this.item = item;
    this.game = menu.system().actions();
    this.keys = menu.system().keys();
  }

  @Nullable
  Object evaluate(Node node) {
    if (node instanceof Node.Literal literal) {
      return literal.value();
    } else if (node instanceof Name name) {
      return read(name);
    } else if (node instanceof Node.Property property) {
      Object owner = property.owner() == null ? game : evaluate(property.owner());
      return owner == null && property.nullSafe()
          ? null
          : ActionScope.of(owner, property.name()).read(property.name());
    } else if (node instanceof Node.Call call) {
      return call(call);
    } else if (node instanceof Node.Operation operation) {
      return operate(operation.operator(), operation.operands());
    }
    return assign((Node.Assignment) node);
  }

  private @Nullable Object operate(String operator, List<Node> operands) {
    Object first = evaluate(operands.get(0));
    return switch (operator) {
      case "!" -> !isTrue(first);
      case "and" -> isTrue(first) && isTrue(evaluate(operands.get(1)));
      case "or" -> isTrue(first) || isTrue(evaluate(operands.get(1)));
      case "?" -> evaluate(operands.get(isTrue(first) ? 1 : 2));
      default ->
        operands.size() == 1
            ? Operators.signed(operator, first)
            : Operators.apply(operator, first, evaluate(operands.get(1)));
    };
  }

  private static boolean isTrue(@Nullable Object value) {
    return ActionArguments.convert(value, Boolean.class, "an operand");
  }

  private @Nullable Object call(Node.Call call) {
    Object owner = call.owner() == null ? game : evaluate(call.owner());
    @Nullable Object[] values = new Object[call.arguments().size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = evaluate(call.arguments().get(i));
    }
    ActionArguments arguments = new ActionArguments(call.name(), values);
    if (call.owner() == null) {
      return MenuFunctions.call(call.name(), arguments, menu, item);
    }
    return owner == null && call.nullSafe()
        ? null
        : ActionScope.of(owner, call.name()).call(call.name(), arguments);
  }

  private @Nullable Object assign(Node.Assignment assignment) {
    Object value = evaluate(assignment.value());
    if (assignment.target() instanceof Node.Property property) {
      ActionScope.of(property.owner() == null ? game : evaluate(property.owner()), property.name())
          .write(property.name(), value);
    } else if (assignment.target() instanceof Name name
        && !leavesUnset(name.path(), value, assignment)) {
      assign(name.path(), value);
    }
    return value;
  }

  private void assign(String path, @Nullable Object value) {
    if (isRegistered(path)) {
      game.writePath(path, value);
    } else if (isOnlyKey(path)
        || (value instanceof Boolean && (keys.hasKey(path) || !keys.hasNumber(path)))) {
      keys.setActivated(
          path, ActionArguments.convert(value, Boolean.class, "the key '" + path + "'"));
    } else {
      keys.setNumber(path, ActionArguments.convert(value, Double.class, "'" + path + "'"));
    }
  }

  private @Nullable Object read(Name name) {
    String path = name.path();
    if (isRegistered(path)) {
      return game.readPath(path);
    }
    boolean onlyNumber = keys.hasNumber(path) && !keys.hasKey(path);
    checkArgument(
        name.usage() != Usage.FLAG || !onlyNumber, "'%s' is a number, but is used as a key", path);
    checkArgument(
        name.usage() != Usage.NUMBER || !isOnlyKey(path),
        "'%s' is a key, but is used as a number",
        path);
    boolean likeAKey = isUnset(path) && isOnlyKey(name.comparedWith());
    if (name.usage() == Usage.FLAG || isOnlyKey(path) || likeAKey) {
      return keys.isActive(path);
    }
    return keys.number(path);
  }

  /** After {@code a = b} with neither set, both may yet turn out to be keys or numbers. */
  private boolean leavesUnset(String path, @Nullable Object value, Node whole) {
    return value instanceof Double number
        && number == 0
        && isUnset(path)
        && whole.flattened().stream()
            .anyMatch(node ->
                node instanceof Name name && name.usage() == Usage.ANY && isUnset(name.path()));
  }

  private boolean isUnset(String path) {
    return !isRegistered(path) && !keys.hasKey(path) && !keys.hasNumber(path);
  }

  /** A value item's key may bear the name of its number, and then that name means the number. */
  private boolean isOnlyKey(String path) {
    return keys.hasKey(path) && !keys.hasNumber(path);
  }

  /** A name that the game has bound wins over an object that happens to share its first part. */
  private boolean isRegistered(String path) {
    return game.hasPath(path) && !keys.isBound(path);
  }
}
