package dev.stepwell.processor.toolchain;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Stands for any processor that generates types. It writes one a round, so some arrive rounds after they are named. */
@SupportedAnnotationTypes("*")
public final class TypeGenerator extends AbstractProcessor {
    static final Sources TYPES = Sources.fixture("toolchain/late-types/generated");

    private final Iterator<Map.Entry<String, String>> unwritten =
            TYPES.files().entrySet().iterator();

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        if (unwritten.hasNext()) {
            Map.Entry<String, String> type = unwritten.next();
            String name = type.getKey().replace(".java", "").replace('/', '.');
            try (Writer file = processingEnv.getFiler().createSourceFile(name).openWriter()) {
                file.write(type.getValue());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return false;
    }
}
