package dev.tickstate.pagesets;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Pages in order, with the routines that fill their context and use it. It is immutable: the
 * context and the current page belong to each {@link Navigator}.
 */
public final class PageSet {
  private final String name;
  private final List<Function<Answers, List<Slot>>> parts;
  private final List<SheetChecks> fixedPages;
  private final Set<Question<?>> inherited;
  private final UnaryOperator<Answers> input;
  private final Consumer<Answers> output;
  private final BinaryOperator<Answers> merge;
  private final boolean staysOpen;

  /** One place in the order of pages, which gives the page each time that it is shown. */
  @FunctionalInterface
  interface Slot {
    Sheet show(Answers answers);
  }

  private PageSet(Builder builder) {
    name = builder.name;
    staysOpen = builder.staysOpen;
    parts = List.copyOf(builder.parts);
    fixedPages = List.copyOf(builder.fixedPages);
    inherited = ImmutableSet.copyOf(builder.inherited);
    input = requireNonNullElse(builder.input, UnaryOperator.identity());
    output = requireNonNullElse(builder.output, answers -> {});
    merge = requireNonNullElse(builder.merge, (parent, child) -> parent);
  }

  /**
   * Returns a set of fixed pages with no routines.
   *
   * @throws PageSetException as {@link Builder#build()} does
   */
  public static PageSet of(String name, Page<?>... pages) {
    Builder builder = builder(name);
    Arrays.stream(pages).forEach(builder::page);
    return builder.build();
  }

  /** Starts a set, with the name by which SUB and SWITCH find it. */
  public static Builder builder(String name) {
    return new Builder(requireNonNull(name));
  }

  /** Returns its name. */
  public String name() {
    return name;
  }

  boolean staysOpen() {
    return staysOpen;
  }

  List<SheetChecks> fixedPages() {
    return fixedPages;
  }

  Answers runInput(Answers parent, Answers given) {
    return requireNonNull(
        input.apply(parent.filter(inherited::contains).plus(given)),
        () -> "The input routine of '" + name + "' returned null");
  }

  List<Slot> slots(Answers answers) {
    List<Slot> slots =
        parts.stream().flatMap(part -> part.apply(answers).stream()).toList();
    if (slots.isEmpty()) {
      throw new PageSetException(name, "its live data gave no page; return a page that says so");
    }
    return slots;
  }

  Answers merged(Answers parent, Answers own) {
    return requireNonNull(
        merge.apply(parent, own), () -> "The merge of '" + name + "' returned null");
  }

  void runOutput(Answers answers) {
    output.accept(answers);
  }

  @Override
  public String toString() {
    return name;
  }

  /** Collects the pages of a set in order. Each routine may be set once. */
  public static final class Builder {
    private final String name;
    private final List<Function<Answers, List<Slot>>> parts = new ArrayList<>();
    private final List<SheetChecks> fixedPages = new ArrayList<>();
    private final List<Question<?>> inherited = new ArrayList<>();
    private @Nullable UnaryOperator<Answers> input;
    private @Nullable Consumer<Answers> output;
    private @Nullable BinaryOperator<Answers> merge;
    private boolean staysOpen;

    private Builder(String name) {
      this.name = name;
    }

    /** Adds a copy of a page as it is now. */
    public Builder page(Page<?> page) {
      Sheet sheet = page.freeze();
      fixedPages.add(new SheetChecks(name, parts.size(), sheet));
      parts.add(answers -> List.of(fixed(sheet)));
      return this;
    }

    /**
     * Adds a page that is built from the answers so far each time it is shown: when it is turned
     * to, when a child set returns to it, and on REFRESH. It is checked then.
     */
    public Builder livePage(Function<Answers, ? extends Page<?>> page) {
      requireNonNull(page);
      Slot slot = answers -> page.apply(answers).freeze();
      parts.add(answers -> List.of(slot));
      return this;
    }

    /**
     * Adds any number of pages, built each time the set is entered, after the input routine. Each
     * is checked when it is shown.
     */
    public Builder livePages(Function<Answers, ? extends List<? extends Page<?>>> pages) {
      requireNonNull(pages);
      parts.add(answers ->
          pages.apply(answers).stream().map(page -> fixed(page.freeze())).toList());
      return this;
    }

    /** Starts the context with the parent set's answers to these questions, where it has them. */
    public Builder inherit(Question<?>... questions) {
      inherited.addAll(List.of(questions));
      return this;
    }

    /**
     * Sets the routine that runs each time the set is entered. It gets the inherited answers and
     * those of the SUB or SWITCH, and returns the context to start with.
     */
    public Builder input(UnaryOperator<Answers> routine) {
      checkState(input == null, "Set '%s' has an input routine already", name);
      input = requireNonNull(routine);
      return this;
    }

    /** Sets the routine that runs once when the set completes, and never when it is abandoned. */
    public Builder output(Consumer<Answers> routine) {
      checkState(output == null, "Set '%s' has an output routine already", name);
      output = requireNonNull(routine);
      return this;
    }

    /**
     * Sets what the completed set gives to its parent: a function from the parent's answers and its
     * own to the parent's new ones. {@code Answers::plus} gives everything; unset, it gives
     * nothing.
     */
    public Builder mergeIntoParent(BinaryOperator<Answers> routine) {
      checkState(merge == null, "Set '%s' has a merge already", name);
      merge = requireNonNull(routine);
      return this;
    }

    /**
     * Keeps {@link PageMenus} from closing when the player leaves or completes this set as its
     * root, as suits a title menu. The set is entered afresh instead.
     *
     * @since 0.3.0
     */
    public Builder staysOpen() {
      staysOpen = true;
      return this;
    }

    /**
     * Returns the set.
     *
     * @throws PageSetException if it has no page, or if a fixed page binds a command twice or a
     *     reserved one, has nothing to choose, has a default that it does not offer, or repeats the
     *     name of another's question
     */
    public PageSet build() {
      if (parts.isEmpty()) {
        throw new PageSetException(name, "it is empty; add a page");
      }
      Set<String> asked = new LinkedHashSet<>();
      for (SheetChecks page : fixedPages) {
        page.checkCommands();
        page.checkFixedContent();
        page.checkQuestion(asked);
      }
      return new PageSet(this);
    }

    private static Slot fixed(Sheet sheet) {
      return answers -> sheet;
    }
  }
}
