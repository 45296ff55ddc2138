// Takes two false alarms out of japicmp's findings, and leaves the same changes fatal elsewhere.
import japicmp.model.FinalModifier

import static japicmp.model.JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE
import static japicmp.model.JApiCompatibilityChangeType.METHOD_NOW_FINAL

for (type in jApiClasses) {
  // Nobody could override a method of a class that was final already.
  if (type.finalModifier.oldModifier.orElse(null) == FinalModifier.FINAL) {
    type.methods.each { it.compatibilityChanges.removeIf { it.type == METHOD_NOW_FINAL } }
  }
  // These had GameBot's one method before they extended it, and javac bridges the two.
  if (type.fullyQualifiedName in ['dev.tickstate.kroz.bot.KrozBot', 'dev.tickstate.lily.LilyBot', 'dev.tickstate.superjack.Bot']
      && type.interfaces*.fullyQualifiedName == ['dev.tickstate.fsm.sim.GameBot']) {
    type.compatibilityChanges.removeIf { it.type == METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE }
  }
}
return jApiClasses
