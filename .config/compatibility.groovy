// Takes four false alarms out of japicmp's findings, and leaves the same changes fatal elsewhere.
import japicmp.model.FinalModifier
import javassist.Modifier

import static japicmp.model.JApiCompatibilityChangeType.METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE
import static japicmp.model.JApiCompatibilityChangeType.METHOD_ADDED_TO_INTERFACE
import static japicmp.model.JApiCompatibilityChangeType.METHOD_NOW_FINAL

// A record inside a package-private interface is public, but no program could name it.
jApiClasses.removeIf { type ->
  def outer = type.oldClass.orElse(null)?.declaringClass
  outer != null && !Modifier.isPublic(outer.modifiers) && !Modifier.isProtected(outer.modifiers)
}

for (type in jApiClasses) {
  // Nobody could override a method of a class that was final already.
  if (type.finalModifier.oldModifier.orElse(null) == FinalModifier.FINAL) {
    type.methods.each { it.compatibilityChanges.removeIf { it.type == METHOD_NOW_FINAL } }
  }
  // Nobody could implement an interface that was sealed.
  if (type.oldClass.orElse(null)?.classFile2?.getAttribute('PermittedSubclasses') != null) {
    type.methods.each { it.compatibilityChanges.removeIf { it.type == METHOD_ADDED_TO_INTERFACE } }
  }
  // These now extend GameBot, whose one method they had already or supply by default.
  if (type.fullyQualifiedName in ['dev.tickstate.kroz.bot.KrozBot', 'dev.tickstate.lily.LilyBot', 'dev.tickstate.superjack.Bot']
      && type.interfaces*.fullyQualifiedName == ['dev.tickstate.fsm.sim.GameBot']) {
    type.compatibilityChanges.removeIf { it.type == METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE }
  }
}
return jApiClasses
