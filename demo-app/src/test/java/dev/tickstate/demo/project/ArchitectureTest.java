package dev.tickstate.demo.project;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnitAccess;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** Who may depend on what, and what rules code may not touch if it is to repeat exactly. */
class ArchitectureTest {
  private static final JavaClasses ALL = Modules.CLASSES;
  private static final String DEMO = "dev.tickstate.demo..";
  private static final String[] RULES = {
    "dev.tickstate.kroz..", "dev.tickstate.lily..", "dev.tickstate.superjack.."
  };

  /** What each library may use. */
  private static final Map<String, Set<String>> BELOW = Map.ofEntries(
      entry("fsm", Set.of()),
      entry("fsm.yaml", Set.of("fsm")),
      entry("fsm.files", Set.of("fsm", "fsm.yaml", "keylock")),
      entry("fsm.gdx", Set.of("fsm")),
      entry("debugger", Set.of("fsm", "fsm.files")),
      entry("keylock", Set.of()),
      entry("pagesets", Set.of("fsm")),
      entry("multichecker", Set.of("fsm", "fsm.yaml", "keylock")),
      entry("multichecker.ink", Set.of("fsm", "keylock", "multichecker")),
      entry("kroz", Set.of("fsm")),
      entry("lily", Set.of("fsm", "fsm.files")),
      entry("superjack", Set.of("fsm")));

  @Test
  void theseTestsSeeEveryLibrary() {
    assertThat(BELOW).containsOnlyKeys(Modules.LIBRARIES);
    assertThat(ALL.stream().map(Modules::of).distinct()).containsAll(Modules.LIBRARIES);
  }

  @Test
  void aLibraryUsesOnlyTheModulesBelowIt() {
    BELOW.forEach((module, below) -> assertThat(usesOfOtherModulesBy(module))
        .filteredOn(use -> !below.contains(Modules.of(use.getTargetClass())))
        .isEmpty());
  }

  @Test
  void noModuleReachesIntoAnothersUnexportedPackages() {
    for (String module : Sets.union(BELOW.keySet(), Set.of("demo"))) {
      Set<String> open = Modules.packagesOpenTo(module);
      assertThat(usesOfOtherModulesBy(module))
          .filteredOn(use -> !open.contains(use.getTargetClass().getPackageName()))
          .isEmpty();
    }
  }

  private static List<Dependency> usesOfOtherModulesBy(String module) {
    return ALL.stream()
        .filter(type -> Modules.of(type).equals(module))
        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
        .filter(use -> use.getTargetClass().getName().startsWith(Modules.ROOT))
        .filter(use -> !Modules.of(use.getTargetClass()).equals(module))
        .toList();
  }

  @Test
  void librariesNeitherDrawNorPrint() {
    noClasses()
        .that()
        .resideOutsideOfPackage(DEMO)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.lwjgl..", "java.awt..", "ch.qos..", "picocli..", "java.util.logging..")
        .orShould()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(ALL);
  }

  @Test
  void outsideTheCoreOnlyConfigurationsMentionSpring() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.tickstate.fsm..")
        .and()
        .haveNameNotMatching(".*Configuration(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework.statemachine..", "reactor..")
        .check(ALL);
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.tickstate.fsm..", "dev.tickstate.multichecker..")
        .and()
        .haveNameNotMatching(".*Configuration(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.springframework..")
        .check(ALL);
  }

  @Test
  void exportedSignaturesShowNeitherGuavaNorJacksonNorHiddenTypes() {
    Set<String> exported = Repository.exportedPackages();
    List<String> leaks = new ArrayList<>();
    for (JavaClass type : ALL) {
      if (exported.contains(type.getPackageName())
          && type.getModifiers().contains(JavaModifier.PUBLIC)) {
        for (JavaMember member : type.getMembers()) {
          Set<JavaModifier> modifiers = member.getModifiers();
          // No user can reach a protected member of a final class.
          if (modifiers.contains(JavaModifier.PUBLIC)
              || (modifiers.contains(JavaModifier.PROTECTED)
                  && !type.getModifiers().contains(JavaModifier.FINAL))) {
            Stream.concat(
                    member.getAllInvolvedRawTypes().stream(),
                    member.getAnnotations().stream().map(annotation -> annotation.getRawType()))
                .map(JavaClass::getPackageName)
                .filter(used -> used.matches(
                    "(com\\.google|tools\\.jackson|com\\.fasterxml|dev\\.tickstate)\\..*"))
                .filter(used -> !exported.contains(used))
                .forEach(used -> leaks.add(member.getFullName() + " shows " + used));
          }
        }
      }
    }
    assertThat(leaks).isEmpty();
  }

  @Test
  void everyPackageIsNullMarked() {
    classes()
        .should(be(describe(
            "in a null-marked package",
            type -> type.getPackage().isAnnotatedWith(NullMarked.class))))
        .check(ALL);
  }

  @Test
  void noLibraryHasAMutableStaticField() {
    noFields()
        .that()
        .areDeclaredInClassesThat()
        .resideOutsideOfPackage(DEMO)
        .and()
        .areStatic()
        .and()
        .doNotHaveModifier(JavaModifier.SYNTHETIC)
        .should()
        .notBeFinal()
        .check(ALL);
  }

  @Test
  void rulesUseNoClockUnseededRandomOrPlatformMaths() {
    forbid(
        "java\\.lang\\.System\\.(nanoTime|currentTimeMillis|identityHashCode)\\(.*"
            + "|java\\.time\\..*\\.now\\(.*|java\\.util\\.Date\\..*|java\\.lang\\.Thread\\.(start|sleep).*"
            + "|java\\.util\\.(Random|SplittableRandom|UUID|concurrent\\.ThreadLocalRandom)\\..*"
            + "|java\\.util\\.Collections\\.shuffle.*"
            + "|java\\.lang\\.Math\\.(random|a?sinh?|a?cosh?|a?tan[h2]?|exp.*|log.*|pow|cbrt|hypot)\\(.*",
        RULES);
  }

  @Test
  void rulesKeepNoCollectionInHashOrder() {
    forbid(
        "java\\.util\\.(HashMap|HashSet|IdentityHashMap)\\.(keySet|values|entrySet|forEach|iterator|<init>)\\(.*"
            + "|java\\.util\\.(Set|Map)\\.(of|ofEntries|copyOf)\\(.+\\)"
            + "|java\\.util\\.stream\\.Collectors\\.to(Unmodifiable)?Set\\(.*",
        RULES);
  }

  @Test
  void nothingDependsOnTheSystemLocaleOrUsesJavaSerialization() {
    forbid(
        "java\\.lang\\.String\\.to(Upper|Lower)Case\\(\\)|java\\.lang\\.String\\.format\\(java\\.lang\\.String.*"
            + "|java\\.io\\.Object(In|Out)putStream\\..*",
        "dev.tickstate..");
  }

  private static void forbid(String calls, String... packages) {
    Pattern pattern = Pattern.compile(calls);
    noClasses()
        .that()
        .resideInAnyPackage(packages)
        .should()
        .accessTargetWhere(describe(
            calls,
            (JavaAccess<?> access) -> access instanceof JavaCodeUnitAccess
                && pattern.matcher(access.getTarget().getFullName()).matches()))
        .check(ALL);
  }
}
