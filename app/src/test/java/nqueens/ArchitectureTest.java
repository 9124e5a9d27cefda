package nqueens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The arrows between modules point one way. Maven keeps the library from seeing the program at all. */
class ArchitectureTest {
    private static final String[] CORE = {
        "nqueens", "nqueens.search", "nqueens.count", "nqueens.experiment", "nqueens.notation", "nqueens.internal"
    };
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("nqueens");

    @Test
    void theCoreNeedsTheJdkAlone() {
        String[] allowed = Stream.concat(Stream.of(CORE), Stream.of("java..", "jdk.incubator.vector", "org.jspecify.."))
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }

    @Test
    void onlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideOutsideOfPackage("nqueens.cli")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(PRODUCT);
    }

    @Test
    void theLabOpensNoFile() {
        noClasses()
                .that()
                .resideInAnyPackage("nqueens.lab", "nqueens.present")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.File.*")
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
