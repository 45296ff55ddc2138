package dev.tickstate.fsm.internal.read;

import dev.tickstate.fsm.internal.draft.Draft;
import dev.tickstate.fsm.internal.model.Refusal;
import dev.tickstate.fsm.internal.plain.ListenerBridge;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.statemachine.action.StateDoActionPolicy;
import org.springframework.statemachine.config.builders.StateMachineConfigurationConfigurer;
import org.springframework.statemachine.config.configurers.ConfigurationConfigurer;
import org.springframework.statemachine.config.configurers.DistributedStateMachineConfigurer;
import org.springframework.statemachine.config.configurers.MonitoringConfigurer;
import org.springframework.statemachine.config.configurers.PersistenceConfigurer;
import org.springframework.statemachine.config.configurers.SecurityConfigurer;
import org.springframework.statemachine.config.configurers.VerifierConfigurer;
import org.springframework.statemachine.config.model.verifier.StateMachineModelVerifier;
import org.springframework.statemachine.listener.StateMachineListener;
import org.springframework.statemachine.region.RegionExecutionPolicy;
import org.springframework.statemachine.transition.TransitionConflictPolicy;

/** Records the machine-wide settings that mean something here, and refuses those that cannot. */
final class SettingsRecorder<S, E>
    implements StateMachineConfigurationConfigurer<S, E>,
        ConfigurationConfigurer<S, E>,
        VerifierConfigurer<S, E> {
  private final Draft draft;

  SettingsRecorder(Draft draft) {
    this.draft = draft;
  }

  @Override
  public ConfigurationConfigurer<S, E> withConfiguration() {
    return this;
  }

  @Override
  public VerifierConfigurer<S, E> withVerifier() {
    return this;
  }

  @Override
  public DistributedStateMachineConfigurer<S, E> withDistributed() {
    throw Refusal.of("withDistributed() is not supported. Exchange snapshots or inputs instead.");
  }

  @Override
  public SecurityConfigurer<S, E> withSecurity() {
    throw Refusal.of("withSecurity() is not supported. Use guards instead.");
  }

  @Override
  public MonitoringConfigurer<S, E> withMonitoring() {
    throw Refusal.of("withMonitoring() is not supported. Use Machine.addListener instead.");
  }

  @Override
  public PersistenceConfigurer<S, E> withPersistence() {
    throw Refusal.of("withPersistence() is not supported. Use Machine.snapshot instead.");
  }

  @Override
  public StateMachineConfigurationConfigurer<S, E> and() {
    return this;
  }

  @Override
  public ConfigurationConfigurer<S, E> machineId(String id) {
    draft.name = id;
    return this;
  }

  @Override
  @SuppressWarnings("unchecked")
  public ConfigurationConfigurer<S, E> listener(StateMachineListener<S, E> listener) {
    draft.observers.add(
        machine -> new ListenerBridge(machine, (StateMachineListener<Object, Object>) listener));
    return this;
  }

  @Override
  public ConfigurationConfigurer<S, E> transitionConflictPolicy(TransitionConflictPolicy policy) {
    if (policy == TransitionConflictPolicy.PARENT) {
      throw Refusal.of(
          "TransitionConflictPolicy.PARENT is not supported: the child always wins. Guard the"
              + " child's transition instead.");
    }
    return this;
  }

  // The rest changes nothing: regions and do-actions run in order on the caller's thread, start()
  // starts a machine, and Chart.of always verifies.

  @Override
  public ConfigurationConfigurer<S, E> regionExecutionPolicy(RegionExecutionPolicy policy) {
    return this;
  }

  @Override
  public ConfigurationConfigurer<S, E> beanFactory(BeanFactory beanFactory) {
    return this;
  }

  @Override
  public ConfigurationConfigurer<S, E> autoStartup(boolean autoStartup) {
    return this;
  }

  @Override
  public ConfigurationConfigurer<S, E> stateDoActionPolicy(StateDoActionPolicy policy) {
    return this;
  }

  @Override
  public ConfigurationConfigurer<S, E> stateDoActionPolicyTimeout(long timeout, TimeUnit unit) {
    return this;
  }

  @Override
  public VerifierConfigurer<S, E> enabled(boolean enabled) {
    return this;
  }

  @Override
  public VerifierConfigurer<S, E> verifier(StateMachineModelVerifier<S, E> verifier) {
    throw Refusal.of("A custom verifier is not supported. Check Chart.transitions() instead.");
  }
}
