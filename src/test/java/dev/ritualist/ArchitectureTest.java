package dev.ritualist;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.ritualist");

    @Test
    void theRulesAndTheTableArePure() {
        noClasses()
                .that()
                .resideInAnyPackage("..rules..", "..systems..", "..table..", "..dice..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(io\\.vertx|com\\.fasterxml|java\\.sql|java\\.time|java\\.net)\\..*|java\\..*(Random|\\.System)")
                .check(SOURCE);
    }

    @Test
    void aSystemKnowsNothingOfTheTableOrOfAnotherSystem() {
        slices().matching("..systems.(*)..").should().notDependOnEachOther().check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("..systems..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..table..")
                .check(SOURCE);
    }

    @Test
    void onlyTheCommandLineAndTheImportersKnowAnySystem() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..systems..", "..cli..", "..imports..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..systems..")
                .check(SOURCE);
    }

    @Test
    void onlyTheClusterKnowsHazelcast() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..ritualist.cluster")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..hazelcast..")
                .check(SOURCE);
    }

    @Test
    void thePackagesHaveNoCycles() {
        slices().matching("dev.ritualist.(*)..").should().beFreeOfCycles().check(SOURCE);
    }
}
