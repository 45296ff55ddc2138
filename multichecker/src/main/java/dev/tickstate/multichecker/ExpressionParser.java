package dev.tickstate.multichecker;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.springframework.expression.Expression;
import org.springframework.expression.ExpressionException;
import org.springframework.expression.spel.SpelCompilerMode;
import org.springframework.expression.spel.SpelNode;
import org.springframework.expression.spel.SpelParserConfiguration;
import org.springframework.expression.spel.ast.BooleanLiteral;
import org.springframework.expression.spel.ast.CompoundExpression;
import org.springframework.expression.spel.ast.Literal;
import org.springframework.expression.spel.ast.MethodReference;
import org.springframework.expression.spel.ast.OpAnd;
import org.springframework.expression.spel.ast.OpDivide;
import org.springframework.expression.spel.ast.OpEQ;
import org.springframework.expression.spel.ast.OpGE;
import org.springframework.expression.spel.ast.OpGT;
import org.springframework.expression.spel.ast.OpLE;
import org.springframework.expression.spel.ast.OpLT;
import org.springframework.expression.spel.ast.OpMinus;
import org.springframework.expression.spel.ast.OpModulus;
import org.springframework.expression.spel.ast.OpMultiply;
import org.springframework.expression.spel.ast.OpNE;
import org.springframework.expression.spel.ast.OpOr;
import org.springframework.expression.spel.ast.OpPlus;
import org.springframework.expression.spel.ast.OperatorNot;
import org.springframework.expression.spel.ast.PropertyOrFieldReference;
import org.springframework.expression.spel.ast.RealLiteral;
import org.springframework.expression.spel.ast.StringLiteral;
import org.springframework.expression.spel.ast.Ternary;
import org.springframework.expression.spel.standard.SpelExpressionParser;

/**
 * Lets Spring parse an action, refuses every construct that is not on a short list, and has Spring
 * parse it again with two rewrites. Whole-number literals become decimal, so that nothing truncates
 * or overflows. Each dotted name becomes one placeholder, because {@code quest.done} may be one
 * key, and an unset name is false or 0 depending on where it stands.
 */
final class ExpressionParser {
  static final String PLACEHOLDER = "$";

  /** What the place of a name calls for. */
  enum Usage {
    FLAG,
    NUMBER,
    ANY
  }

  /** {@code comparedWith} is the name across an {@code ==} or {@code !=}, or empty. */
  record Name(String path, Usage usage, String comparedWith) {}

  /** What is assigned: a dotted name, or with an owner the property of a call's result. */
  record Target(@Nullable Expression owner, String path) {}

  /** {@code steers} is whether it calls one of {@link MenuFunctions#STEERING}. */
  record Parsed(
      @Nullable Target target,
      Expression value,
      List<Name> names,
      Set<String> assigned,
      boolean steers) {}

  private record Rewrite(int start, int end, String replacement) {}

  private static final SpelExpressionParser SPRING = new SpelExpressionParser(configuration());
  private static final ImmutableSet<Class<?>> LOGIC =
      ImmutableSet.of(OpAnd.class, OpOr.class, OperatorNot.class);
  private static final ImmutableSet<Class<?>> ARITHMETIC = ImmutableSet.of(
      OpMinus.class,
      OpMultiply.class,
      OpDivide.class,
      OpModulus.class,
      OpLT.class,
      OpLE.class,
      OpGT.class,
      OpGE.class);

  private final String text;
  private final String owner;
  private final List<Name> names = new ArrayList<>();
  private final Set<String> assigned = new LinkedHashSet<>();
  private final List<Rewrite> rewrites = new ArrayList<>();
  private boolean steers;

  /** The part of the text being read, and where it starts. */
  private String part = "";

  private int offset;

  ExpressionParser(String text, String owner) {
    this.text = text;
    this.owner = owner;
  }

  /** Spring 7.1 limits nesting, and counts each {@code !}. Earlier versions lack the builder. */
  @SuppressWarnings("deprecation")
  private static SpelParserConfiguration configuration() {
    try {
      return SpelParserConfiguration.builder()
          .compilerMode(SpelCompilerMode.OFF)
          .maximumNestingDepth(2 * DynamicExpression.MAX_LENGTH)
          .build();
    } catch (NoSuchMethodError e) {
      return new SpelParserConfiguration(SpelCompilerMode.OFF, null);
    }
  }

  Parsed parse() {
    if (text.length() > DynamicExpression.MAX_LENGTH) {
      throw error(
          "it has " + text.length() + " characters and passes the limit of "
              + DynamicExpression.MAX_LENGTH,
          DynamicExpression.MAX_LENGTH);
    }
    int equalsSign = findAssignment();
    Target target = equalsSign < 0 ? null : target(equalsSign);
    Expression value = compile(equalsSign + 1, text.length());
    return new Parsed(target, value, List.copyOf(names), ImmutableSet.copyOf(assigned), steers);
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

  private Target target(int end) {
    SpelNode node = read(0, end);
    String path = pathOf(node);
    if (path != null) {
      assigned.add(path);
      return new Target(null, path);
    }
    if (node instanceof CompoundExpression
        && node.getChild(node.getChildCount() - 1) instanceof PropertyOrFieldReference last) {
      return new Target(compile(0, text.lastIndexOf('.', last.getStartPosition())), last.getName());
    }
    throw error("only a name or a property can be assigned", 0);
  }

  private Expression compile(int start, int end) {
    rewrites.clear();
    visit(read(start, end), Usage.ANY);
    StringBuilder rewritten = new StringBuilder(part);
    for (Rewrite rewrite : Lists.reverse(rewrites)) {
      rewritten.replace(rewrite.start(), rewrite.end(), rewrite.replacement());
    }
    try {
      return SPRING.parseRaw(rewritten.toString());
    } catch (ExpressionException e) {
      throw error(withoutCode(e.getSimpleMessage()), start);
    }
  }

  private SpelNode read(int start, int end) {
    part = text.substring(start, end);
    offset = start;
    if (part.isBlank()) {
      throw error("expected an expression but found nothing", end);
    }
    try {
      return SPRING.parseRaw(part).getAST();
    } catch (ExpressionException e) {
      int at = e.getPosition() < 0 ? part.length() : e.getPosition();
      throw error(withoutCode(e.getSimpleMessage()), start + at);
    } catch (RuntimeException e) {
      // Spring's tokenizer has a few failures of its own that carry no position.
      throw error("it cannot be read: " + e.getMessage(), start);
    }
  }

  private void visit(SpelNode node, Usage usage) {
    String path = pathOf(node);
    if (path != null) {
      addName(node, new Name(path, usage, ""));
    } else if (comparesTwoNames(node)) {
      String left = requireNonNull(pathOf(node.getChild(0)));
      String right = requireNonNull(pathOf(node.getChild(1)));
      addName(node.getChild(0), new Name(left, Usage.ANY, right));
      addName(node.getChild(1), new Name(right, Usage.ANY, left));
    } else if (node instanceof Literal literal) {
      if (literal.getLiteralValue().getValue() instanceof Number
          && !(node instanceof RealLiteral)) {
        rewrite(node, literal.getLiteralValue().getValue() + "d");
      }
    } else if (node instanceof CompoundExpression) {
      for (int i = 0; i < node.getChildCount(); i++) {
        if (!(node.getChild(i) instanceof PropertyOrFieldReference)) {
          visit(node.getChild(i), Usage.ANY);
        }
      }
    } else {
      List<Usage> usages = usagesOfOperands(node, usage);
      for (int i = 0; i < node.getChildCount(); i++) {
        visit(node.getChild(i), usages.get(i));
      }
      steers |=
          node instanceof MethodReference any && MenuFunctions.STEERING.contains(any.getName());
      if (node instanceof MethodReference call
          && call.getName().equals("set_key")
          && call.getChildCount() > 0
          && call.getChild(0) instanceof StringLiteral uid) {
        assigned.add(String.valueOf(uid.getLiteralValue().getValue()));
      }
    }
  }

  private boolean comparesTwoNames(SpelNode node) {
    return (node instanceof OpEQ || node instanceof OpNE)
        && pathOf(node.getChild(0)) != null
        && pathOf(node.getChild(1)) != null;
  }

  private void addName(SpelNode node, Name name) {
    rewrite(node, PLACEHOLDER + names.size());
    names.add(name);
  }

  /** This is also the list of what is allowed. */
  private List<Usage> usagesOfOperands(SpelNode node, Usage own) {
    int count = node.getChildCount();
    if (LOGIC.contains(node.getClass())) {
      return Collections.nCopies(count, Usage.FLAG);
    } else if (ARITHMETIC.contains(node.getClass())) {
      return Collections.nCopies(count, Usage.NUMBER);
    } else if (node instanceof Ternary) {
      return List.of(Usage.FLAG, own, own);
    } else if (node instanceof OpEQ || node instanceof OpNE) {
      boolean ofFlags =
          node.getChild(0) instanceof BooleanLiteral || node.getChild(1) instanceof BooleanLiteral;
      return Collections.nCopies(count, ofFlags ? Usage.FLAG : Usage.ANY);
    } else if (node instanceof OpPlus || node instanceof MethodReference) {
      return Collections.nCopies(count, Usage.ANY);
    }
    throw error(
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

  private void rewrite(SpelNode node, String replacement) {
    // Spring's span of a number can leave out a suffix such as L.
    int end = node.getEndPosition();
    while (end < part.length()
        && node instanceof Literal
        && "lLfF".indexOf(part.charAt(end)) >= 0) {
      end++;
    }
    rewrites.add(new Rewrite(node.getStartPosition(), end, replacement));
  }

  /** Drops the message number that Spring puts first. */
  static String withoutCode(String message) {
    return message.replaceFirst("^.*?EL\\d+E: ", "");
  }

  private MenuException error(String problem, int position) {
    int at = Math.min(position, text.length());
    int from = Math.max(0, at - 60);
    String shown =
        text.substring(from, Math.min(text.length(), at + 60)).replaceAll("\\p{Cc}", " ");
    return new MenuException(
        "",
        1,
        at + 1,
        owner + ": " + problem + " at column " + (at + 1) + "\n  " + shown + "\n  "
            + " ".repeat(at - from) + "^",
        null);
  }
}
