package dev.tickstate.multichecker.internal;

import com.google.common.collect.ImmutableSet;
import dev.tickstate.fsm.yaml.OneLine;
import dev.tickstate.multichecker.DynamicExpression;
import dev.tickstate.multichecker.MenuException;
import dev.tickstate.multichecker.internal.Node.Usage;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.expression.ExpressionException;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.SpelParserConfiguration;
import org.springframework.expression.spel.ast.BooleanLiteral;
import org.springframework.expression.spel.ast.CompoundExpression;
import org.springframework.expression.spel.ast.Literal;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.Operator;
import org.springframework.expression.spel.ast.OperatorNot;
import org.springframework.expression.spel.ast.PropertyOrFieldReference;
import org.springframework.expression.spel.ast.Ternary;
import org.springframework.expression.spel.standard.SpelExpressionParser;

/**
 * Lets Spring parse an action, and turns its tree into {@link Node}s, refusing every construct that
 * has none. Spring never evaluates anything, so nothing of Java is within an action's reach.
 */
public final class ExpressionParser {
  private static final SpelExpressionParser SPRING = new SpelExpressionParser(configuration());
  private static final ImmutableSet<String> OF_NUMBERS =
      ImmutableSet.of("-", "*", "/", "%", "<", "<=", ">", ">=");

  private final String text;
  private final String owner;

  /** The part of the text being read, and where it starts. */
  private String part = "";

  private int offset;

  private ExpressionParser(String text, String owner) {
    this.text = text;
    this.owner = owner;
  }

  /** Spring 7.1 limits nesting, and counts each {@code !}. Earlier versions lack the builder. */
  @SuppressWarnings("deprecation")
  private static SpelParserConfiguration configuration() {
    try {
      return SpelParserConfiguration.builder()
          .maximumNestingDepth(2 * DynamicExpression.MAX_LENGTH)
          .build();
    } catch (NoSuchMethodError e) {
      return new SpelParserConfiguration();
    }
  }

  /** Parses an action. An error starts with the owner, such as "in an action". */
  public static Node parse(String text, String owner) {
    return new ExpressionParser(text, owner).parse();
  }

  private Node parse() {
    if (text.length() > DynamicExpression.MAX_LENGTH) {
      throw error(
          "it has " + text.length() + " characters and passes the limit of "
              + DynamicExpression.MAX_LENGTH,
          DynamicExpression.MAX_LENGTH);
    }
    int equalsSign = findAssignment();
    if (equalsSign < 0) {
      return read(0, text.length());
    }
    Node target = read(0, equalsSign);
    if (!(target instanceof Node.Name || target instanceof Node.Property)) {
      throw error("only a name or a property can be assigned", 0);
    }
    return new Node.Assignment(target, read(equalsSign + 1, text.length()));
  }

  /** Also bounds the nesting, before Spring's parser recurses on it. */
  private int findAssignment() {
    int found = -1;
    int depth = 0;
    char quote = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (quote != 0) {
        quote = c == quote ? 0 : quote;
      } else if (c == '\'' || c == '"') {
        quote = c;
      } else if ("[{#@$".indexOf(c) >= 0) {
        throw error("'" + c + "' is not allowed in an action", i);
      } else if (c == '(' && ++depth > DynamicExpression.MAX_NESTING) {
        throw error("'(' nests past the limit of " + DynamicExpression.MAX_NESTING, i);
      } else if (c == ')') {
        depth--;
      } else if ((c == '&' || c == '|') && !isAt(i - 1, c + "") && !isAt(i + 1, c + "")) {
        throw error("an action writes '" + c + c + "' for '" + c + "'", i);
      } else if (c == '=' && !isAt(i - 1, "=!<>") && !isAt(i + 1, "=")) {
        if (found >= 0 || depth > 0 || isAt(i - 1, "+-*/")) {
          throw error("an action can make one assignment, written as 'gold = gold + 1'", i);
        }
        found = i;
      }
    }
    return found;
  }

  private boolean isAt(int index, String anyOf) {
    return index >= 0 && index < text.length() && anyOf.indexOf(text.charAt(index)) >= 0;
  }

  private Node read(int start, int end) {
    part = text.substring(start, end);
    offset = start;
    if (part.isBlank()) {
      throw error("expected an expression but found nothing", end);
    }
    SpelNode tree;
    try {
      tree = SPRING.parseRaw(part).getAST();
    } catch (ExpressionException e) {
      int at = e.getPosition() < 0 ? part.length() : e.getPosition();
      // Spring puts a message number first.
      throw error(e.getSimpleMessage().replaceFirst("^.*?EL\\d+E: ", ""), start + at);
    } catch (RuntimeException e) {
      // Spring's tokenizer has a few failures of its own that carry no position.
      throw error("it cannot be read: " + e.getMessage(), start);
    }
    return convert(tree, Usage.ANY);
  }

  private Node convert(SpelNode node, Usage usage) {
    String path = pathOf(node);
    if (path != null) {
      return new Node.Name(path, usage, "");
    } else if (node instanceof Literal literal) {
      Object value = literal.getLiteralValue().getValue();
      return new Node.Literal(value instanceof Number ? Double.valueOf(value.toString()) : value);
    } else if (node instanceof CompoundExpression) {
      Node chain = member(null, node.getChild(0));
      for (int i = 1; i < node.getChildCount(); i++) {
        chain = member(chain, node.getChild(i));
      }
      return chain;
    } else if (node instanceof MethodReference) {
      return member(null, node);
    } else if (node instanceof Ternary) {
      return new Node.Operation(
          "?",
          List.of(
              convert(node.getChild(0), Usage.FLAG),
              convert(node.getChild(1), usage),
              convert(node.getChild(2), usage)));
    } else if (node instanceof OperatorNot) {
      return new Node.Operation("!", children(node, Usage.FLAG));
    } else if (node instanceof Operator operator) {
      return new Node.Operation(operator.getOperatorName(), operands(operator));
    }
    throw notAllowed(node);
  }

  private Node member(@Nullable Node before, SpelNode node) {
    if (node instanceof PropertyOrFieldReference property) {
      return new Node.Property(before, property.getName(), property.isNullSafe());
    } else if (node instanceof MethodReference call) {
      return new Node.Call(before, call.getName(), children(call, Usage.ANY), call.isNullSafe());
    } else if (before == null) {
      return convert(node, Usage.ANY);
    }
    throw notAllowed(node);
  }

  private List<Node> operands(Operator node) {
    return switch (node.getOperatorName()) {
      case "and", "or" -> children(node, Usage.FLAG);
      case "+" -> children(node, Usage.ANY);
      case "==", "!=" -> compared(node.getChild(0), node.getChild(1));
      default -> {
        if (!OF_NUMBERS.contains(node.getOperatorName())) {
          throw notAllowed(node);
        }
        yield children(node, Usage.NUMBER);
      }
    };
  }

  private List<Node> compared(SpelNode left, SpelNode right) {
    String leftPath = pathOf(left);
    String rightPath = pathOf(right);
    if (leftPath != null && rightPath != null) {
      return List.of(
          new Node.Name(leftPath, Usage.ANY, rightPath),
          new Node.Name(rightPath, Usage.ANY, leftPath));
    }
    Usage usage =
        left instanceof BooleanLiteral || right instanceof BooleanLiteral ? Usage.FLAG : Usage.ANY;
    return List.of(convert(left, usage), convert(right, usage));
  }

  private List<Node> children(SpelNode node, Usage usage) {
    List<Node> children = new ArrayList<>();
    for (int i = 0; i < node.getChildCount(); i++) {
      children.add(convert(node.getChild(i), usage));
    }
    return List.copyOf(children);
  }

  private MenuException notAllowed(SpelNode node) {
    return error(
        "an action can only use literals, arithmetic, comparisons, logic, and the names and "
            + "functions that the game registers",
        offset + node.getStartPosition());
  }

  /** Returns the dotted name that the node is, if it is nothing else. */
  private @Nullable String pathOf(SpelNode node) {
    if (node instanceof PropertyOrFieldReference name) {
      return name.getName();
    }
    if (!(node instanceof CompoundExpression)) {
      return null;
    }
    StringJoiner path = new StringJoiner(".");
    for (int i = 0; i < node.getChildCount(); i++) {
      if (!(node.getChild(i) instanceof PropertyOrFieldReference name)) {
        return null;
      }
      path.add(name.getName());
    }
    String written = part.substring(node.getStartPosition(), node.getEndPosition());
    return written.equals(path.toString()) ? written : null;
  }

  private MenuException error(String problem, int position) {
    int at = Math.min(position, text.length());
    int from = Math.max(0, at - 60);
    String shown = OneLine.of(text.substring(from, Math.min(text.length(), at + 60)));
    return new MenuException(
        "",
        1,
        at + 1,
        OneLine.of(owner + ": " + problem) + " at column " + (at + 1) + "\n  " + shown + "\n  "
            + " ".repeat(at - from) + "^",
        null);
  }
}
