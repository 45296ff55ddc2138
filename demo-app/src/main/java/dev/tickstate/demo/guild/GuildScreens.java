package dev.tickstate.demo.guild;

import static dev.tickstate.demo.guild.GuildScreens.Cause.LEAVE;
import static dev.tickstate.demo.guild.GuildScreens.Cause.NEW_LINE;
import static dev.tickstate.demo.guild.GuildScreens.Cause.USE;
import static dev.tickstate.demo.guild.GuildScreens.Cause.WALK;
import static dev.tickstate.demo.guild.GuildScreens.Screen.APPROACHING;
import static dev.tickstate.demo.guild.GuildScreens.Screen.CARD;
import static dev.tickstate.demo.guild.GuildScreens.Screen.CELLAR;
import static dev.tickstate.demo.guild.GuildScreens.Screen.ENDING;
import static dev.tickstate.demo.guild.GuildScreens.Screen.GONE;
import static dev.tickstate.demo.guild.GuildScreens.Screen.HALL;
import static dev.tickstate.demo.guild.GuildScreens.Screen.LIST;
import static dev.tickstate.demo.guild.GuildScreens.Screen.MENU;
import static dev.tickstate.demo.guild.GuildScreens.Screen.STANDING;
import static dev.tickstate.demo.guild.GuildScreens.Screen.TREE;
import static dev.tickstate.demo.guild.GuildScreens.Screen.WALKING;

import dev.tickstate.fsm.ChartBuilder;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.Statechart;
import java.util.function.Predicate;

/** What the guild's scene shows, and where its input goes. It follows the menus that are open. */
final class GuildScreens extends Statechart<GuildScreens.Screen, GuildScreens.Cause, GuildScene> {
  enum Screen {
    HALL,
    STANDING,
    WALKING,
    /** Walking to a place that the player has already asked to use. */
    APPROACHING,
    MENU,
    LIST,
    TREE,
    CELLAR,
    ENDING,
    CARD,
    GONE
  }

  enum Cause {
    WALK,
    USE,
    NEW_LINE,
    LEAVE
  }

  @Override
  protected void define(ChartBuilder<Screen, Cause, GuildScene> chart) {
    chart.named("guild-screens").states(HALL, MENU, GONE);
    chart
        .state(HALL)
        .children(STANDING, WALKING, APPROACHING)
        .onTick(GuildScene::steer)
        .onTick(GuildScene::walk);
    chart.state(MENU).children(LIST, TREE, CELLAR, ENDING, CARD);
    chart.state(LIST).onTick(GuildScene::followTap).onTick(GuildScene::useList);
    chart.state(TREE).onTick(GuildScene::followTap).onTick(GuildScene::useTree);
    chart.state(CELLAR).onTick(GuildScene::useList);
    chart.state(ENDING).onTick(GuildScene::useList);
    chart.state(CARD).onTick(GuildScene::useList);
    chart.state(GONE).as(StateKind.FINAL);

    chart.from(STANDING, APPROACHING).on(WALK).to(WALKING);
    chart.from(HALL, MENU).on(USE).to(APPROACHING);
    chart.from(WALKING).when("arrived", GuildScene::hasArrived).to(STANDING);
    chart
        .from(APPROACHING)
        .when("arrived", GuildScene::hasArrived)
        .run(GuildScene::usePlace)
        .to(STANDING);
    chart.from(STANDING).when("not there yet", scene -> !scene.hasArrived()).to(WALKING);

    chart
        .from(HALL)
        .when("a menu is open", scene -> scene.guild().isAnyMenuOpen())
        .to(MENU);
    chart
        .from(MENU)
        .when("none is open", scene -> !scene.guild().isAnyMenuOpen())
        .to(HALL);
    follow(chart, TREE, "tutor", GuildScene::isTreeOnTop);
    follow(
        chart,
        CELLAR,
        "cellar",
        scene -> scene.guild().isOpen("cellar") || scene.guild().isOpen("roused"));
    follow(chart, ENDING, "ending", scene -> scene.guild().ending().isPresent());
    follow(chart, CARD, "card", scene -> scene.guild().isOpen("card"));
    chart.from(ENDING).on(NEW_LINE).to(ENDING);
    chart.from(HALL, MENU).on(LEAVE).to(GONE);
  }

  /** Shows a screen in place of the plain list for as long as its menu is open. */
  private static void follow(
      ChartBuilder<Screen, Cause, GuildScene> chart,
      Screen screen,
      String menu,
      Predicate<GuildScene> isOpen) {
    chart.from(LIST).when(menu + " open", isOpen).to(screen);
    chart.from(screen).when(menu + " closed", isOpen.negate()).to(LIST);
  }
}
