package dev.tickstate.demo.title;

import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.stage.Services;
import dev.tickstate.demo.stage.Standing;
import dev.tickstate.fsm.save.Codec;
import dev.tickstate.fsm.save.ResilientSave;
import dev.tickstate.fsm.save.SaveData;
import dev.tickstate.fsm.save.SaveFormat;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The player's progress in each game, and which game was played last. */
final class Standings {
  private static final SaveFormat<List<String>> RECENT = SaveFormat.of(
      "tickstate-demo-recent",
      1,
      Codec.of(
          names -> SaveData.builder().putStrings("games", names).build(),
          data -> data.getStrings("games")));

  private final Services services;
  private final List<Attraction> attractions;
  private final ResilientSave<List<String>> recentFile;
  private final Map<Destination, Standing> read = new EnumMap<>(Destination.class);
  private List<String> recent;

  Standings(Services services, List<Attraction> attractions) {
    this.services = services;
    this.attractions = attractions;
    recentFile = services.stored("recent.json", RECENT);
    recent = recentFile.load().orElse(List.of());
  }

  /** Makes the next questions read the games' files again. */
  void forget() {
    read.clear();
  }

  void notePlayed(Destination place) {
    if (recent.indexOf(place.attraction()) != 0) {
      recent = recentFile.update(
          recent,
          names -> Stream.concat(Stream.of(place.attraction()), names.stream())
              .distinct()
              .toList());
    }
  }

  Standing of(Destination place) {
    return read.computeIfAbsent(
        place,
        any -> attractions.stream()
            .filter(each -> each.name().equals(place.attraction()))
            .findFirst()
            .map(each -> each.standing(services))
            .orElse(Standing.NONE));
  }

  /** Returns the most recently played game that has something to go on with. */
  Optional<Destination> unfinished() {
    return Stream.concat(
            recent.stream().flatMap(name -> Destination.of(name).stream()),
            Destination.IN_MENU.stream())
        .filter(place -> of(place).unfinished().isPresent())
        .findFirst();
  }
}
