package dev.tickstate.multichecker.ui;

import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MulticheckerItem;
import java.util.HashMap;
import java.util.Map;

/**
 * What holds for a whole menu, worked out once so that no frame has to look at every item.
 *
 * @param hasDetails whether an item can have a description or a reason
 */
record Outline(Map<String, MulticheckerItem> byUid, boolean hasDetails) {
  static Outline of(MenuDefinition definition) {
    Map<String, MulticheckerItem> byUid = new HashMap<>();
    boolean marks = false;
    boolean descriptions = false;
    for (MulticheckerItem item : definition.items()) {
      byUid.put(item.uid(), item);
      marks |= !item.hideWhenLocked() && (item.once() || !item.availableWhen().isBlank());
      descriptions |= !item.description().isEmpty();
    }
    return new Outline(byUid, marks || descriptions);
  }
}
