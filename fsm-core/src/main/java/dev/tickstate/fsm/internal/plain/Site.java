package dev.tickstate.fsm.internal.plain;

import dev.tickstate.fsm.internal.model.Node;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.statemachine.StateContext;

/**
 * Where a plain guard or action was declared.
 *
 * @param localIds gives states as the fragment that declared it knows them
 * @param state for a tick action, which has no transition, the state that it belongs to
 */
public record Site(
    StateContext.Stage stage,
    UnaryOperator<Object> localIds,
    @Nullable Node state) {}
