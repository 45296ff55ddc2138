package dev.tickstate.demo.menus;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import dev.tickstate.multichecker.MenuDefinition;
import dev.tickstate.multichecker.MenuSystem;
import dev.tickstate.multichecker.Multichecker;
import dev.tickstate.multichecker.MulticheckerItem;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

/** It is here because only the demo has a logger behind SLF4J. */
class ActionLogTest {
  @Test
  void anAuthorsTextStaysOnOneLineOfTheLog() {
    var logger = (Logger) LoggerFactory.getLogger(Multichecker.class);
    var log = new ListAppender<ILoggingEvent>();
    log.start();
    logger.addAppender(log);
    logger.setAdditive(false);
    try {
      String name = "a\nFORGED\u001b[2J";
      var item =
          MulticheckerItem.builder(name).onPressed("open_menu('" + name + "?')").build();
      new MenuSystem()
          .add(MenuDefinition.builder(name).enabled(true).item(item).build())
          .choose(0);
    } finally {
      logger.detachAppender(log);
      logger.setAdditive(true);
    }
    ILoggingEvent event = log.list.get(0);
    assertThat(event.getFormattedMessage() + ThrowableProxyUtil.asString(event.getThrowableProxy()))
        .contains("a FORGED", "There is no menu")
        .doesNotContain("\nFORGED", "\u001b");
  }
}
