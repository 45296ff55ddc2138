package dev.tickstate.demo.kroz;

import dev.tickstate.demo.stage.Services;
import dev.tickstate.kroz.KrozSettings;
import dev.tickstate.kroz.LevelStart;
import dev.tickstate.kroz.Stock;
import dev.tickstate.kroz.dungeon.DungeonSet;
import dev.tickstate.kroz.dungeon.Level;
import dev.tickstate.kroz.progress.StartOption;
import dev.tickstate.kroz.progress.Stat;
import dev.tickstate.pagesets.Item;
import dev.tickstate.pagesets.PageSet;
import dev.tickstate.pagesets.PromptPage;
import dev.tickstate.pagesets.Question;
import dev.tickstate.pagesets.Text;
import java.util.List;
import java.util.stream.Collectors;

/** Single-level play: a dungeon, one of its finished levels, and one of the best starts for it. */
final class ReplayPages {
  static final String SINGLE = "single";

  private static final Question<DungeonSet> SET = Question.of("set");
  private static final Question<Integer> LEVEL = Question.of("level");
  private static final Question<LevelStart> START = Question.of("start");

  private final Services services;
  private final Archive archive;
  private final Launcher launcher;

  ReplayPages(Services services, Archive archive, Launcher launcher) {
    this.services = services;
    this.archive = archive;
    this.launcher = launcher;
  }

  List<PageSet> sets() {
    return List.of(PageSet.builder(SINGLE)
        .livePage(answers -> setPage())
        .livePage(answers -> levelPage(answers.get(SET)))
        .livePage(answers -> startPage(answers.get(SET), answers.get(LEVEL)))
        .page(StartPages.pacePage())
        .output(answers -> launcher.start(KrozSettings.of(answers.get(SET))
            .withSingleLevel(answers.get(START))
            .withPace(answers.get(StartPages.PACE))))
        .build());
  }

  private PromptPage<DungeonSet> setPage() {
    PromptPage<DungeonSet> page = PromptPage.of(SET, "kroz.set.header").line("kroz.single.none");
    for (DungeonSet set : archive.sets()) {
      int unlocked = archive.progress().unlocked(set).size();
      page.choice(
          Item.of(Text.literal(set.title(services.translations().language())))
              .withValue(Text.of("kroz.single.unlocked", unlocked, set.levels().size()))
              .withEnabled(unlocked > 0),
          set);
    }
    archive.sets().stream()
        .filter(set -> !archive.progress().unlocked(set).isEmpty())
        .findFirst()
        .ifPresent(page::byDefault);
    return page;
  }

  private PromptPage<Integer> levelPage(DungeonSet set) {
    List<Integer> unlocked = archive.progress().unlocked(set);
    PromptPage<Integer> page = PromptPage.of(LEVEL, "kroz.single.level");
    for (Level level : set.levels()) {
      Item item = unlocked.contains(level.number())
          ? Item.of(Text.literal(Names.level(level, services.translations())))
          : Item.of(Text.of("kroz.level", level.number()))
              .withValue(Text.of("kroz.single.locked"))
              .withEnabled(false);
      page.choice(item, level.number());
    }
    return page.byDefault(unlocked.get(unlocked.size() - 1)).clearOnBack();
  }

  private PromptPage<LevelStart> startPage(DungeonSet set, int level) {
    List<StartOption> options = archive.progress().options(set, level);
    PromptPage<LevelStart> page =
        PromptPage.of(START, "kroz.single.start").line("kroz.single.start.text");
    options.forEach(option -> page.choice(describe(option), option.start()));
    return page.byDefault(options.get(0).start()).clearOnBack();
  }

  private Item describe(StartOption option) {
    Stock stock = option.start().stock();
    String best = option.bestAt().stream()
        .map(stat -> services.translations().translate(Keys.of("kroz.best", stat)))
        .collect(Collectors.joining(", "));
    return Item.of(
            option.bestAt().size() == Stat.values().length
                ? Text.of("kroz.single.best.all")
                : Text.of("kroz.single.best", best))
        .withValue(Names.stock(stock))
        .withHint(Text.of(
            "kroz.single.detail",
            Text.of(Keys.of("kroz.difficulty", option.start().difficulty())),
            Integer.toString(stock.score()),
            stock.whipPower()));
  }
}
