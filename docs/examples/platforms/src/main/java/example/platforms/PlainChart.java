package example.platforms;

import static dev.tickstate.fsm.ChartConfiguration.after;

import dev.tickstate.fsm.Chart;
import dev.tickstate.fsm.Engine;
import org.springframework.statemachine.config.StateMachineConfigurerAdapter;
import org.springframework.statemachine.config.builders.StateMachineStateConfigurer;
import org.springframework.statemachine.config.builders.StateMachineTransitionConfigurer;

/** An ordinary Spring configuration, with an ordinary action, on the compiled engine. */
final class PlainChart extends StateMachineConfigurerAdapter<String, String> {
  @Override
  public void configure(StateMachineStateConfigurer<String, String> states) throws Exception {
    states.withStates().initial("shut").stateEntry("open", after(90, "swing"));
  }

  @Override
  public void configure(StateMachineTransitionConfigurer<String, String> table) throws Exception {
    table.withExternal().source("shut").event("push").target("open");
    table
        .withExternal()
        .source("open")
        .event("swing")
        .target("shut")
        .action(context -> context.getExtendedState().getVariables().put("by", context.getEvent()));
  }

  static void run() {
    var door = Chart.of(new PlainChart()).start(Engine.COMPILED);
    door.send("push");
    door.tick(90);
    System.out.println("door " + door.snapshot());
  }
}
