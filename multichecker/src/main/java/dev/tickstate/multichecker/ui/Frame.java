package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.Device;
import dev.tickstate.fsm.menu.MenuRow;
import dev.tickstate.fsm.menu.StyledText;
import dev.tickstate.fsm.text.Theme.Role;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What a conditional menu shows. Equal frames look the same. */
record Frame(
    Multichecker menu,
    Device device,
    boolean isPrompt,
    StyledText heading,
    List<Paragraph> text,
    String speaker,
    String line,
    int revealed,
    OptionalDouble timeLeft,
    String moreLabel,
    List<String> tags,
    List<ItemView> items,
    int columns,
    boolean isHorizontal,
    int rowsBefore,
    int rowsAfter,
    boolean hasDetails,
    List<Hint> hints)
    implements MenuView {

  record Row(
      int id,
      MulticheckerItem item,
      MenuRow.Kind kind,
      int row,
      int column,
      StyledText label,
      StyledText note,
      StyledText description,
      StyledText value,
      OptionalDouble fraction,
      String state,
      String lockedReason,
      boolean isFocused,
      boolean isLocked,
      boolean isOn)
      implements ItemView {}

  @Override
  public StyledText detail() {
    return focused().map(MenuRow::description).orElse(StyledText.EMPTY);
  }

  /** That something is used up is no warning. */
  @Override
  public StyledText reason() {
    return items.stream()
        .filter(ItemView::isFocused)
        .map(item -> StyledText.of(item.lockedReason(), item.isOn() ? Role.ACCENT : Role.WARNING))
        .findFirst()
        .orElse(StyledText.EMPTY);
  }

  /** Android's R8 miscompiles the generated methods of a record with more than 16 components. */
  private List<Object> components() {
    return Arrays.asList(
        menu,
        device,
        isPrompt,
        heading,
        text,
        speaker,
        line,
        revealed,
        timeLeft,
        moreLabel,
        tags,
        items,
        columns,
        isHorizontal,
        rowsBefore,
        rowsAfter,
        hasDetails,
        hints);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Frame that && components().equals(that.components());
  }

  @Override
  public int hashCode() {
    return components().hashCode();
  }

  @Override
  public String toString() {
    return components().toString();
  }
}
