package dev.tickstate.multichecker.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed action, or a part of one. */
public sealed interface Node {
  /** What the place of a name calls for, which decides whether an unset one is false or 0. */
  enum Usage {
    FLAG,
    NUMBER,
    ANY
  }

  /** A number as a {@code Double}, a flag, a text or null. */
  record Literal(@Nullable Object value) implements Node {}

  /**
   * A key, a number or a registered property. {@code quest.done} is one name.
   *
   * @param comparedWith the name across an {@code ==} or {@code !=}, or empty
   */
  record Name(String path, Usage usage, String comparedWith) implements Node {}

  /** A property of what the owner gives, or without an owner one that the game registers. */
  record Property(@Nullable Node owner, String name, boolean nullSafe) implements Node {}

  /** A call on what the owner gives, or without an owner of a registered or built-in function. */
  record Call(@Nullable Node owner, String name, List<Node> arguments, boolean nullSafe)
      implements Node {}

  /**
   * An operator by its symbol, with {@code ?} for a choice and the words {@code and} and
   * {@code or}.
   */
  record Operation(String operator, List<Node> operands) implements Node {}

  /** The target is a name or a property. */
  record Assignment(Node target, Node value) implements Node {}

  /** Returns this and every node that it reads, which leaves out a name that it assigns. */
  default List<Node> flattened() {
    List<Node> all = new ArrayList<>();
    Deque<Node> pending = new ArrayDeque<>(List.of(this));
    for (Node node = pending.poll(); node != null; node = pending.poll()) {
      all.add(node);
      if (node instanceof Property property && property.owner() != null) {
        pending.add(property.owner());
      } else if (node instanceof Call call) {
        if (call.owner() != null) {
          pending.add(call.owner());
        }
        pending.addAll(call.arguments());
      } else if (node instanceof Operation operation) {
        pending.addAll(operation.operands());
      } else if (node instanceof Assignment assignment) {
        if (!(assignment.target() instanceof Name)) {
          pending.add(assignment.target());
        }
        pending.add(assignment.value());
      }
    }
    return all;
  }

  /** Returns the keys and numbers that it visibly sets, by assignment or {@code set_key}. */
  default List<String> assignedNames() {
    List<String> names = new ArrayList<>();
    for (Node node : flattened()) {
      if (node instanceof Assignment assignment && assignment.target() instanceof Name name) {
        names.add(name.path());
      } else if (node instanceof Call call
          && call.name().equals("set_key")
          && !call.arguments().isEmpty()
          && call.arguments().get(0) instanceof Literal uid
          && uid.value() instanceof String text) {
        names.add(text);
      }
    }
    return names;
  }
}
