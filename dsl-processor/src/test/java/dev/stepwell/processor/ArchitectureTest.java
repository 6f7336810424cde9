package dev.stepwell.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.stepwell.processor.diagnostic.Reporter;
import dev.stepwell.processor.write.SourceWriter;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.stepwell.processor";
    private static final JavaClasses PROCESSOR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    @Test
    void eachStageSeesOnlyThoseBeforeIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("diagnostic")
                .definedBy(ROOT + ".diagnostic")
                .layer("model")
                .definedBy(ROOT + ".model")
                .layer("read")
                .definedBy(ROOT + ".read")
                .layer("check")
                .definedBy(ROOT + ".check")
                .layer("plan")
                .definedBy(ROOT + ".plan")
                .layer("write")
                .definedBy(ROOT + ".write")
                .whereLayer("diagnostic")
                .mayNotAccessAnyLayer()
                .whereLayer("model")
                .mayOnlyAccessLayers("diagnostic")
                .whereLayer("read")
                .mayOnlyAccessLayers("diagnostic", "model")
                .whereLayer("check")
                .mayOnlyAccessLayers("diagnostic", "model")
                .whereLayer("plan")
                .mayOnlyAccessLayers("model")
                .whereLayer("write")
                .mayOnlyAccessLayers("diagnostic", "model", "plan")
                .check(PROCESSOR);
    }

    @Test
    void onlyTheWritersSeeJavaPoet() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".write")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.palantir..")
                .check(PROCESSOR);
    }

    @Test
    void oneClassReportsAndOneWritesFiles() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Reporter.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Messager.class)
                .check(PROCESSOR);
        noClasses()
                .that()
                .doNotBelongToAnyOf(SourceWriter.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Filer.class)
                .check(PROCESSOR);
    }

    @Test
    void nothingNeedsJavacGuavaOrTheRuntime() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.sun..", "com.google.common..", "dev.stepwell.runtime..")
                .check(PROCESSOR);
    }

    @Test
    void nothingDependsOnTheLocale() {
        noClasses()
                .should()
                .callMethod(String.class, "toLowerCase")
                .orShould()
                .callMethod(String.class, "toUpperCase")
                .orShould()
                .callMethod(String.class, "formatted", Object[].class)
                .orShould()
                .callMethod(String.class, "format", String.class, Object[].class)
                .check(PROCESSOR);
    }
}
