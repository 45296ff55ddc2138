package dev.tickstate.demo.app;

import com.google.common.collect.ImmutableList;
import dev.tickstate.demo.guild.GuildAttraction;
import dev.tickstate.demo.kroz.KrozAttraction;
import dev.tickstate.demo.lily.LilyAttraction;
import dev.tickstate.demo.settings.SettingsAttraction;
import dev.tickstate.demo.stage.Attraction;
import dev.tickstate.demo.superjack.SuperjackAttraction;
import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.loop.CoreConfiguration;
import dev.tickstate.pagesets.NavigationConfiguration;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Everything that the demo can open. */
public final class Attractions {
  private Attractions() {}

  public static List<Attraction> all() {
    List<Attraction> games = List.of(
        new LilyAttraction(),
        new KrozAttraction(),
        new SuperjackAttraction(),
        new GuildAttraction());
    return ImmutableList.<Attraction>builder()
        .addAll(games)
        .add(new SettingsAttraction(games))
        .build();
  }

  /** Returns the charts of the loop, the menus and those attractions, by name. */
  public static SortedMap<String, Supplier<Chart<?, ?, ?>>> charts(List<Attraction> attractions) {
    SortedMap<String, Supplier<Chart<?, ?, ?>>> charts = new TreeMap<>();
    charts.put("core", () -> Chart.of(new CoreConfiguration()));
    charts.put("pagesets", () -> Chart.of(new NavigationConfiguration()));
    attractions.forEach(attraction -> charts.putAll(attraction.charts()));
    return charts;
  }
}
