package dev.tickstate.multichecker.ui;

import dev.tickstate.fsm.input.Device;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The views' values. They are hidden so that the interfaces can grow. */
final class Views {
  private Views() {}

  record Menu(
      Multichecker menu,
      boolean isOpen,
      String prompt,
      Device device,
      String acceptGlyph,
      String cancelGlyph,
      String title,
      String description,
      String speaker,
      String line,
      List<ItemView> items,
      int itemsBefore,
      int itemsAfter)
      implements MenuView {
    @Override
    public boolean hasMoreBefore() {
      return itemsBefore > 0;
    }

    @Override
    public boolean hasMoreAfter() {
      return itemsAfter > 0;
    }
  }

  record Item(
      int id,
      MulticheckerItem item,
      ItemView.Kind kind,
      int row,
      int column,
      String label,
      String note,
      String description,
      String valueText,
      String lockedReason,
      boolean isFocused,
      boolean isLocked,
      boolean isOn,
      Optional<Duration> timeLeft)
      implements ItemView {}
}
