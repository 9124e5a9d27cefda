package nqueens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import org.junit.jupiter.api.Test;

/** The arrows between modules point one way. */
class ArchitectureTest {
    private static final String CLI = "nqueens.cli..";
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("nqueens");

    @Test
    void theLibraryNeedsTheJdkAlone() {
        classes()
                .that()
                .resideOutsideOfPackage(CLI)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("nqueens..", "java..", "jdk.incubator.vector..", "org.jspecify..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(CLI)
                .check(PRODUCT);
    }

    @Test
    void theLibraryNeverPrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }

    @Test
    void onlyTheVectorKernelsTouchTheVectorApi() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.((Vector|Popcount|Adder)Loops|VectorTiles)")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector..")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        SlicesRuleDefinition.slices()
                .matching("nqueens.(*)..")
                .should()
                .beFreeOfCycles()
                .check(PRODUCT);
    }
}
