package dev.tickstate.fsm.internal.read;

import static java.util.Objects.requireNonNull;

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

/** Builds the states and areas of a draft, refusing what cannot run. */
final class Tree {
  private static final int MAX_DEPTH = 64;

  final List<Node> nodes = new ArrayList<>();
  final List<Area> areas = new ArrayList<>();
  private final Draft draft;
  private final Map<Object, Draft.Member> members = new LinkedHashMap<>();
  private final Map<Object, Node> byId = new HashMap<>();
  private final Map<String, Node> byName = new HashMap<>();
  private final Map<Optional<Object>, List<Draft.Block>> blocksByParent = new LinkedHashMap<>();
  private final Map<Area, List<Draft.Act>> initialActions = new HashMap<>();

  Tree(Draft draft) {
    this.draft = draft;
    for (Draft.Block block : draft.blocks) {
      if (!block.members.isEmpty()) {
        blocksByParent
            .computeIfAbsent(Optional.ofNullable(block.parent), p -> new ArrayList<>())
            .add(block);
      }
    }
    if (!blocksByParent.containsKey(Optional.empty())) {
      throw Refusal.of("The chart has no top-level states. Declare withStates().initial(state).");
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

  Draft.Member member(Node node) {
    return requireNonNull(members.get(node.id));
  }

  List<Draft.Act> initialActions(Area area) {
    return initialActions.getOrDefault(area, List.of());
  }

  private Area[] buildAreas(@Nullable Node owner, int depth) {
    List<Draft.Block> blocks =
        blocksByParent.remove(Optional.ofNullable(owner == null ? null : owner.id));
    if (blocks == null) {
      return new Area[0];
    }
    List<List<Draft.Block>> groups = group(blocks, owner);
    if (owner != null) {
      checkParent(owner, depth);
    }
    Area[] built = new Area[groups.size()];
    for (int i = 0; i < built.length; i++) {
      String name = groups.get(i).get(0).region;
      built[i] = new Area(owner, name == null ? String.valueOf(i + 1) : name, built.length > 1);
      built[i].index = areas.size();
      areas.add(built[i]);
      fill(built[i], groups.get(i), depth);
    }
    return built;
  }

  /** As in Spring, blocks under one parent are regions only if several have an initial state. */
  private static List<List<Draft.Block>> group(List<Draft.Block> blocks, @Nullable Node owner) {
    long named = blocks.stream()
        .map(block -> block.region)
        .filter(Objects::nonNull)
        .distinct()
        .count();
    if (named < 2 && blocks.stream().filter(block -> block.initial != null).count() < 2) {
      return List.of(blocks);
    }
    Map<Object, List<Draft.Block>> groups = new LinkedHashMap<>();
    for (Draft.Block block : blocks) {
      if (block.region == null && block.initial == null) {
        throw Refusal.of(
            "State %s is in none of the regions of %s. Name its region with region().",
            block.members.keySet().iterator().next(), owner == null ? "the top level" : owner);
      }
      groups
          .computeIfAbsent(block.region == null ? block : block.region, k -> new ArrayList<>())
          .add(block);
    }
    return List.copyOf(groups.values());
  }

  private static void checkParent(Node owner, int depth) {
    if (owner.kind != StateKind.STATE) {
      throw Refusal.of(
          "State %s is a %s and cannot have children. Declare it with state().",
          owner, Node.words(owner.kind));
    } else if (depth > MAX_DEPTH) {
      throw Refusal.of("State %s nests deeper than the limit of %s levels.", owner, MAX_DEPTH);
    }
  }

  private void fill(Area area, List<Draft.Block> blocks, int depth) {
    Map<Object, Draft.Member> merged = new LinkedHashMap<>();
    for (Draft.Block block : blocks) {
      block.members.forEach((id, member) -> merged.merge(id, member, Tree::merge));
    }
    for (Draft.Member member : merged.values()) {
      Node node = declare(member, area);
      node.areas = buildAreas(node, depth + 1);
      node.orthogonal = node.areas.length > 1;
      node.lastDescendant = nodes.size() - 1;
    }
    for (Draft.Block block : blocks) {
      if (block.initial != null) {
        if (area.initial != null) {
          throw Refusal.of(
              "Both %s and %s are initial in %s. Keep one.", area.initial, block.initial, area);
        }
        area.initial = byId.get(block.initial);
        initialActions.put(area, block.onInitial);
      }
    }
    if (area.initial == null) {
      throw Refusal.of(
          "There is no initial state in %s. Mark one of %s with initial().", area, area.nodes);
    }
  }

  private static Draft.Member merge(Draft.Member first, Draft.Member again) {
    first.onEntry.addAll(again.onEntry);
    first.doActions.addAll(again.doActions);
    first.deferred.addAll(again.deferred);
    first.onExit.addAll(again.onExit);
    if (first.kind == StateKind.STATE) {
      first.kind = again.kind;
    }
    return first;
  }

  private Node declare(Draft.Member member, Area area) {
    Node earlier = byId.get(member.id);
    if (earlier != null) {
      throw Refusal.of(
          "State %s is declared both in %s and in %s. Give each place a state of its own.",
          earlier, earlier.area, area);
    }
    String name = member.scope.nameOf(member.id, parent -> requireNonNull(byId.get(parent)).name);
    String label = member.scope.host == null ? name : member.scope.labelOf(member.localId);
    // Spring lets a fork be the parent of the regions that it enters. The machine rests in it.
    boolean parentFork =
        member.kind == StateKind.FORK && blocksByParent.containsKey(Optional.of(member.id));
    Node node = new Node(member.id, name, label, parentFork ? StateKind.STATE : member.kind, area);
    if (byName.putIfAbsent(name, node) != null) {
      throw Refusal.of("Two different states are named %s. Give each a name of its own.", name);
    }
    node.index = nodes.size();
    node.fragment = draft.fragments.get(member.id);
    nodes.add(node);
    area.nodes.add(node);
    byId.put(member.id, node);
    members.put(member.id, member);
    return node;
  }
}
