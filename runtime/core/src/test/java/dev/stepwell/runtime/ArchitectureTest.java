package dev.stepwell.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Modifier;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.stepwell");

    @Test
    void theRuntimeNeedsOnlyTheJdk() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.stepwell..", "java..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void whatAHostReplaysReachesNoClockThreadOrUserCodeByItself() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.engine\\.(StepRun|Iterations|Progress|Conclusion|Attempts|ChildRun|Ledger)")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.(Thread|ThreadLocal)|.*\\.(locks|atomic)\\..*|.*Future"
                        + "|.*\\.(FlowClock|Lane|Alarm|Breaker|Limiter|Performer|Guards|Judge|UserCode)")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(CLASSES);
    }

    @Test
    void dataKnowsNeitherTheEngineNorThisProcess() {
        noClasses()
                .that()
                .resideInAPackage("..runtime.data")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..runtime.engine", "..runtime.local")
                .check(CLASSES);
    }

    @Test
    void noPublicNameClashesWithAnotherOrWithTheJdksCommonPackages() {
        List<String> ours = CLASSES.stream()
                .filter(type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                .map(JavaClass::getSimpleName)
                .toList();
        assertThat(ours).containsNoDuplicates();

        for (String jdkPackage : Object.class.getModule().getPackages()) {
            if (jdkPackage.matches("java\\.(lang|io|nio\\.file|time|util)(\\..*)?")) {
                assertThat(ours.stream()
                                .filter(name -> isPublic(jdkPackage + "." + name))
                                .toList())
                        .isEmpty();
            }
        }
    }

    private static boolean isPublic(String jdkClass) {
        Class<?> type = Class.forName(Object.class.getModule(), jdkClass);
        return type != null && Modifier.isPublic(type.getModifiers());
    }
}
