package dev.tickstate.fsm.internal.draft;

import static java.util.Objects.requireNonNull;

import dev.tickstate.fsm.ChartException;
import dev.tickstate.fsm.StateKind;
import dev.tickstate.fsm.internal.model.Area;
import dev.tickstate.fsm.internal.model.Node;
import dev.tickstate.fsm.internal.model.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds the states and areas of a chart and its fragments, refusing what cannot run. */
final class Tree {
  private static final int MAX_DEPTH = 64;

  /** A level, with the fragment or chart that declared it. */
  record Block(Scope scope, Draft.Level level) {}

  /** One declaration of a state. Spring's blocks may declare a state several times. */
  record Declaration(Scope scope, Draft.State state) {}

  final List<Node> nodes = new ArrayList<>();
  final List<Area> areas = new ArrayList<>();
  private final Map<Node, List<Declaration>> declarations = new HashMap<>();
  private final Map<Object, Node> byId = new HashMap<>();
  private final Map<String, Node> byName = new HashMap<>();
  private final Map<Optional<Object>, List<Block>> blocksByParent = new LinkedHashMap<>();
  private final Map<Area, Block> initialBlocks = new HashMap<>();
  private final Map<Object, String> fragments = new HashMap<>();

  Tree(List<Scope> scopes) {
    for (Scope scope : scopes) {
      if (scope.parent != null) {
        fragments.put(scope.parent, Scope.nameOf(scope.draft));
      }
      for (Draft.Level level : scope.draft.levels) {
        if (!level.states.isEmpty()) {
          blocksByParent
              .computeIfAbsent(Optional.ofNullable(scope.parentOf(level)), p -> new ArrayList<>())
              .add(new Block(scope, level));
        }
      }
    }
    if (!blocksByParent.containsKey(Optional.empty())) {
      throw Refusal.of(
          "The chart has no top-level states. Declare them with states(), or in Spring's own style"
              + " with withStates().initial(state).");
    }
    buildAreas(null, 1);
    blocksByParent.keySet().stream().flatMap(Optional::stream).findFirst().ifPresent(parent -> {
      throw Refusal.of(
          "State %s is a parent but is not declared under the top level. Declare it with state().",
          parent);
    });
  }

  @Nullable
  Node node(Object id) {
    return byId.get(id);
  }

  List<Declaration> declarationsOf(Node node) {
    return requireNonNull(declarations.get(node));
  }

  /** Returns the kind that it was declared with, which for a fork with children is not its own. */
  static StateKind declaredKind(List<Declaration> all) {
    return all.stream()
        .map(each -> each.state.kind)
        .filter(kind -> kind != StateKind.STATE)
        .findFirst()
        .orElse(StateKind.STATE);
  }

  Block initialBlock(Area area) {
    return requireNonNull(initialBlocks.get(area));
  }

  private Area[] buildAreas(@Nullable Node owner, int depth) {
    List<Block> blocks =
        blocksByParent.remove(Optional.ofNullable(owner == null ? null : owner.id));
    if (blocks == null) {
      return new Area[0];
    }
    List<List<Block>> groups = group(blocks, owner);
    if (owner != null) {
      checkParent(owner, depth);
    }
    Area[] built = new Area[groups.size()];
    for (int i = 0; i < built.length; i++) {
      String name = groups.get(i).get(0).level.region;
      built[i] = new Area(owner, name == null ? String.valueOf(i + 1) : name, built.length > 1);
      built[i].index = areas.size();
      areas.add(built[i]);
      fill(built[i], groups.get(i), depth);
    }
    return built;
  }

  /** As in Spring, blocks under one parent are regions only if several have an initial state. */
  private static List<List<Block>> group(List<Block> blocks, @Nullable Node owner) {
    long named = blocks.stream()
        .map(block -> block.level.region)
        .filter(Objects::nonNull)
        .distinct()
        .count();
    if (named < 2
        && blocks.stream().filter(block -> block.level.initial != null).count() < 2) {
      return List.of(blocks);
    }
    Map<Object, List<Block>> groups = new LinkedHashMap<>();
    for (Block block : blocks) {
      Draft.Level level = block.level;
      if (level.region == null && level.initial == null) {
        throw Refusal.of(
            "State %s is in none of the regions of %s. Name its region with region().",
            level.states.keySet().iterator().next(), owner == null ? "the top level" : owner);
      }
      groups
          .computeIfAbsent(level.region == null ? block : level.region, k -> new ArrayList<>())
          .add(block);
    }
    return List.copyOf(groups.values());
  }

  private static void checkParent(Node owner, int depth) {
    if (owner.kind != StateKind.STATE) {
      throw Refusal.of(
          "State %s is a %s and cannot have children. Make it an ordinary state.",
          owner, Node.words(owner.kind));
    } else if (depth > MAX_DEPTH) {
      throw Refusal.of("State %s nests deeper than the limit of %s levels.", owner, MAX_DEPTH);
    }
  }

  private void fill(Area area, List<Block> blocks, int depth) {
    Map<Object, List<Declaration>> members = new LinkedHashMap<>();
    for (Block block : blocks) {
      for (Draft.State state : block.level.states.values()) {
        members
            .computeIfAbsent(block.scope.hostId(state.id), id -> new ArrayList<>(1))
            .add(new Declaration(block.scope, state));
      }
    }
    members.forEach((id, all) -> {
      try {
        Node node = declare(id, all, area);
        node.areas = buildAreas(node, depth + 1);
        node.orthogonal = node.areas.length > 1;
        node.lastDescendant = nodes.size() - 1;
      } catch (ChartException refusal) {
        throw Refusal.placed(refusal, all.get(0).state.place);
      }
    });
    for (Block block : blocks) {
      Object initial = block.level.initial;
      if (initial != null) {
        if (area.initial != null) {
          throw Refusal.of(
              "Both %s and %s are initial in %s. Keep one.", area.initial, initial, area);
        }
        area.initial = byId.get(block.scope.hostId(initial));
        initialBlocks.put(area, block);
      }
    }
    if (area.initial == null) {
      throw Refusal.of(
          "There is no initial state in %s. Mark one of %s with initial().", area, area.nodes);
    }
  }

  private Node declare(Object id, List<Declaration> all, Area area) {
    Node earlier = byId.get(id);
    if (earlier != null) {
      throw Refusal.of(
          "State %s is declared both in %s and in %s. Give each place a state of its own.",
          earlier, earlier.area, area);
    }
    Scope scope = all.get(0).scope;
    String name = scope.nameOf(id, parent -> requireNonNull(byId.get(parent)).name);
    String label = scope.host == null ? name : scope.labelOf(all.get(0).state.id);
    StateKind kind = declaredKind(all);
    // Spring lets a fork be the parent of the regions that it enters. The machine rests in it.
    boolean parentFork = kind == StateKind.FORK && blocksByParent.containsKey(Optional.of(id));
    Node node = new Node(id, name, label, parentFork ? StateKind.STATE : kind, area);
    if (byName.putIfAbsent(name, node) != null) {
      throw Refusal.of("Two different states are named %s. Give each a name of its own.", name);
    }
    node.index = nodes.size();
    node.fragment = fragments.get(id);
    node.described.place = all.get(0).state.place;
    nodes.add(node);
    area.nodes.add(node);
    byId.put(id, node);
    declarations.put(node, all);
    return node;
  }
}
