package dev.tickstate.keylock;

import dev.tickstate.keylock.LockExpression.Folder;
import java.util.List;

/** The parsed form of an expression, which lives only until it is compiled or folded. */
sealed interface Term {
  record Constant(boolean value) implements Term {}

  record Leaf(Condition condition) implements Term {}

  record Not(Term operand) implements Term {}

  record All(List<Term> operands) implements Term {}

  record Any(List<Term> operands) implements Term {}

  default <R> R fold(Folder<R> folder) {
    if (this instanceof Constant constant) {
      return folder.constant(constant.value);
    } else if (this instanceof Leaf leaf) {
      return folder.condition(leaf.condition);
    } else if (this instanceof Not not) {
      return folder.not(not.operand.fold(folder));
    }
    List<Term> operands = this instanceof All all ? all.operands : ((Any) this).operands;
    List<R> built = operands.stream().map(operand -> operand.fold(folder)).toList();
    if (built.size() == 1) {
      return built.get(0);
    }
    return this instanceof All ? folder.all(built) : folder.any(built);
  }
}
