package dev.tickstate.demo.title;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The four scenes that head the menu, in its order. */
enum Destination {
  LILY,
  KROZ,
  SUPERJACK,
  GUILD;

  static final List<Destination> IN_MENU = List.of(values());

  static Optional<Destination> of(String attraction) {
    return Arrays.stream(values())
        .filter(place -> place.attraction().equals(attraction))
        .findFirst();
  }

  String attraction() {
    return name().toLowerCase(Locale.ROOT);
  }

  String key() {
    return "title." + attraction();
  }
}
