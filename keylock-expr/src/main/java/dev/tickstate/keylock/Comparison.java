package dev.tickstate.keylock;

/** How two numbers are compared. */
public enum Comparison {
  /** {@code <} */
  LESS("<"),
  /** {@code <=} */
  AT_MOST("<="),
  /** {@code ==} */
  EQUAL("=="),
  /** {@code !=} */
  NOT_EQUAL("!="),
  /** {@code >=} */
  AT_LEAST(">="),
  /** {@code >} */
  GREATER(">");

  private final String symbol;

  Comparison(String symbol) {
    this.symbol = symbol;
  }

  /** Returns the operator as an expression writes it. */
  public String symbol() {
    return symbol;
  }

  /**
   * Returns whether it holds between two numbers.
   *
   * @since 0.3.0
   */
  public boolean test(double left, double right) {
    return switch (this) {
      case LESS -> left < right;
      case AT_MOST -> left <= right;
      case EQUAL -> left == right;
      case NOT_EQUAL -> left != right;
      case AT_LEAST -> left >= right;
      case GREATER -> left > right;
    };
  }

  Comparison negated() {
    return switch (this) {
      case LESS -> AT_LEAST;
      case AT_MOST -> GREATER;
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case AT_LEAST -> LESS;
      case GREATER -> AT_MOST;
    };
  }

  /**
   * Returns the comparison that says the same with its two sides swapped.
   *
   * @since 0.3.0
   */
  public Comparison mirrored() {
    return switch (this) {
      case LESS -> GREATER;
      case AT_MOST -> AT_LEAST;
      case EQUAL, NOT_EQUAL -> this;
      case AT_LEAST -> AT_MOST;
      case GREATER -> LESS;
    };
  }
}
