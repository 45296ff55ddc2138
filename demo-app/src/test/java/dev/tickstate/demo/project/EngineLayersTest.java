package dev.tickstate.demo.project;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows between the engine's packages go one way, and Spring stays at the edge. */
class EngineLayersTest {
  private static final String INTERNAL = "dev.tickstate.fsm.internal.";
  private static final JavaClasses CORE = new ClassFileImporter()
      .withImportOption(location -> !location.contains("/test-classes/"))
      .importPackages("dev.tickstate.fsm");

  @ParameterizedTest
  @CsvSource({
    "model,model",
    "task,model|task",
    "draft,model|task|draft",
    "plain,model|draft|plain",
    "read,model|draft|plain|read",
    "run,model|task|run",
    "store,model|task|run|store",
    "spring,model|plain|run|spring",
    "machine,model|task|draft|plain|run|store|machine",
    "crowd,model|task|run|store|machine|crowd"
  })
  void aLayerUsesOnlyThoseBelowIt(String layer, String allowed) {
    noClasses()
        .that()
        .resideInAPackage(INTERNAL + layer)
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev\\.tickstate\\.fsm\\.internal\\.(?!(" + allowed + ")\\.)[a-z]+\\..*")
        .check(CORE);
  }

  @Test
  void theModelTheStepperAndCrowdsKnowNothingOfSpring() {
    noClasses()
        .that()
        .resideInAnyPackage(
            INTERNAL + "model",
            INTERNAL + "task",
            INTERNAL + "draft",
            INTERNAL + "run",
            INTERNAL + "store",
            INTERNAL + "crowd",
            "dev.tickstate.fsm.task",
            "dev.tickstate.fsm.tools")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework..", "reactor..", "org.reactivestreams..")
        .check(CORE);
  }

  @Test
  void thePublicApiLeavesRunningToTheEngine() {
    noClasses()
        .that()
        .resideInAPackage("dev.tickstate.fsm")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(INTERNAL + "run", INTERNAL + "task", "dev.tickstate.fsm.tools")
        .check(CORE);
  }

  @Test
  void inThePublicApiOnlyTheDoorsToSpringMentionIt() {
    noClasses()
        .that()
        .resideInAPackage("dev.tickstate.fsm")
        .and()
        .haveNameNotMatching(
            ".*\\.(Chart|ChartConfiguration|Statechart|Fragment|Machine(View)?|RowBuilder|StateBuilder)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework..", INTERNAL + "plain", INTERNAL + "read")
        .check(CORE);
  }

  @Test
  void nothingRefersToSpringsEngine() {
    noClasses()
        .that()
        .resideOutsideOfPackage(INTERNAL + "spring")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(INTERNAL + "spring")
        .check(CORE);
  }
}
