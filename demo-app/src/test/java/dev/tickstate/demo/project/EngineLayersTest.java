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
    "plain,model|plain",
    "read,model|plain|read",
    "run,model|run",
    "store,model|run|store",
    "spring,model|plain|run|spring",
    "machine,model|plain|run|store|machine",
    "crowd,model|run|store|machine|crowd"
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
            INTERNAL + "model", INTERNAL + "run", INTERNAL + "store", INTERNAL + "crowd")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.springframework..", "reactor..", "org.reactivestreams..")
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
