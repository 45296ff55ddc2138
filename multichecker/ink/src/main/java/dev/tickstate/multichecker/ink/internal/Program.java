package dev.tickstate.multichecker.ink.internal;

import dev.tickstate.fsm.text.PlainText;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** A compiled story, which never changes as it is played. */
public final class Program {
  private static final int OLDEST_VERSION = 18;
  private static final int NEWEST_VERSION = 21;

  private static final Host NO_GAME = new Host() {
    @Override
    public boolean has(String function) {
      return false;
    }

    @Override
    public Value call(String function, List<Value> arguments) {
      throw new StoryException("'" + function + "' cannot give a VAR its starting value");
    }
  };

  final Lists lists;
  final Block root;
  private final Map<String, Value> starting;

  /** Reads what Ink's compiler wrote, or throws a {@link StoryException}. */
  public Program(String json) {
    Map<String, Object> story = Json.parse(PlainText.withoutMark(json));
    if (!story.containsKey("inkVersion") || !story.containsKey("root")) {
      throw new StoryException("it lacks 'inkVersion' or 'root'");
    }
    int version = Json.integer(story.get("inkVersion"));
    if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
      throw new StoryException(
          "its inkVersion is " + version + ", not " + OLDEST_VERSION + " to " + NEWEST_VERSION);
    }
    lists = new Lists(Json.object(story.getOrDefault("listDefs", Map.of())));
    root = ProgramReader.read(Json.array(story.get("root")), lists);
    if (root.ops.isEmpty()) {
      throw new StoryException("its 'root' is empty");
    }
    starting = declareVariables(root, lists);
  }

  private static Map<String, Value> declareVariables(Block root, Lists lists) {
    Block declarations = root.named.get("global decl");
    State state =
        new State(Map.of(), Dice.seeded(0), declarations == null ? null : declarations.first());
    Interpreter interpreter = new Interpreter(root, lists, state, NO_GAME, new Budget());
    while (state.at() != null) {
      interpreter.step();
    }
    return Collections.unmodifiableMap(state.globals);
  }

  /** Returns each variable's starting value, in the order of their names. */
  public Map<String, Value> startingValues() {
    return starting;
  }

  /** Returns how many arguments a knot or stitch takes, or -1 if there is none of that name. */
  public int parametersOf(String path) {
    Block block = root;
    for (String name : path.split("\\.", -1)) {
      block = block == null ? null : block.named.get(name);
    }
    return block == null ? -1 : block.parameters();
  }
}
