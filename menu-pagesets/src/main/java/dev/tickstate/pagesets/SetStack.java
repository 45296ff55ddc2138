package dev.tickstate.pagesets;

import com.google.common.collect.Iterables;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** The open sets of one navigator, never empty: what the navigation chart's actions work on. */
final class SetStack {
  private final PageTree tree;
  private final Deque<Visit> visits = new ArrayDeque<>();
  private final Consumer<Consumer<NavigatorListener>> news;

  private final boolean closes;
  private boolean closed;

  /** Opens the root. Unless the stack {@code closes}, leaving the root enters it afresh. */
  SetStack(PageTree tree, String root, boolean closes, Consumer<Consumer<NavigatorListener>> news) {
    this.closes = closes;
    this.tree = tree;
    this.news = news;
    visits.add(new Visit(tree, tree.get(root), Answers.none(), Answers.none()));
  }

  Visit top() {
    return visits.getLast();
  }

  Sheet sheet() {
    return top().cursor().sheet();
  }

  List<String> names() {
    return visits.stream().map(Visit::name).toList();
  }

  boolean hasParent() {
    return visits.size() > 1;
  }

  boolean closesAtRoot() {
    return closes && !visits.getFirst().staysOpen();
  }

  boolean isClosed() {
    return closed;
  }

  void close() {
    closed = true;
  }

  boolean hasRoom() {
    return visits.size() < Navigator.MAX_DEPTH;
  }

  boolean hasNextPage() {
    return top().index() + 1 < top().pageCount();
  }

  boolean hasPreviousPage() {
    return top().index() > 0;
  }

  void push(PageEvent sub) {
    visits.add(open(sub, top().answers()));
  }

  void replaceAll(PageEvent change) {
    setRoot(open(change, Answers.none()));
  }

  void returnToParent() {
    visits.removeLast();
    top().refresh();
  }

  void runOutput() {
    top().complete(hasParent() ? Iterables.get(visits, visits.size() - 2) : null);
  }

  void leaveRoot(boolean completed) {
    String name = top().name();
    if (closesAtRoot()) {
      close();
    } else {
      setRoot(top().again());
    }
    news.accept(listener -> listener.onRootExit(name, completed));
  }

  private Visit open(PageEvent event, Answers parent) {
    return new Visit(tree, event.setIn(tree).orElseThrow(), parent, event.given());
  }

  private void setRoot(Visit root) {
    visits.clear();
    visits.add(root);
  }
}
