package dev.stepwell.conformance.replay;

import dev.stepwell.runtime.RecordedException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Copies what crosses the seam as storing it would, so that the two sides share no object that could change. */
final class Copies {
    private Copies() {}

    @SuppressWarnings("unchecked")
    static <T> T of(T value) {
        try {
            return (T) copy(value);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(value.getClass() + " holds something that is not data", e);
        }
    }

    private static Object copy(Object value) throws ReflectiveOperationException {
        if (value == null
                || value instanceof String
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Enum
                || value instanceof Duration) {
            return value;
        } else if (value instanceof Exception error) {
            return RecordedException.of(error);
        } else if (value instanceof Optional<?> optional) {
            return optional.map(Copies::of);
        } else if (value instanceof List<?> list) {
            return list.stream().map(Copies::of).toList();
        } else if (value instanceof Set<?> set) {
            return new LinkedHashSet<>(of(new ArrayList<>(set)));
        } else if (value instanceof Map<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>();
            map.forEach((key, held) -> copy.put(of(key), of(held)));
            return copy;
        } else if (value instanceof Map.Entry<?, ?> entry) {
            return Map.entry(of(entry.getKey()), of(entry.getValue()));
        } else if (value.getClass().isArray()) {
            return copyArray(value);
        }
        return value instanceof Record ? copyRecord(value) : copyBean(value);
    }

    private static Object copyArray(Object array) {
        Object copy = Array.newInstance(array.getClass().getComponentType(), Array.getLength(array));
        for (int i = 0; i < Array.getLength(array); i++) {
            Array.set(copy, i, of(Array.get(array, i)));
        }
        return copy;
    }

    private static Object copyRecord(Object value) throws ReflectiveOperationException {
        RecordComponent[] components = value.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] parts = new Object[components.length];
        for (int i = 0; i < parts.length; i++) {
            Field field = value.getClass().getDeclaredField(components[i].getName());
            field.setAccessible(true);
            types[i] = field.getType();
            parts[i] = copy(field.get(value));
        }
        Constructor<?> constructor = value.getClass().getDeclaredConstructor(types);
        constructor.setAccessible(true);
        return constructor.newInstance(parts);
    }

    private static Object copyBean(Object value) throws ReflectiveOperationException {
        Object copy = value.getClass().getConstructor().newInstance();
        for (Field field : value.getClass().getDeclaredFields()) {
            field.setAccessible(true);
            field.set(copy, copy(field.get(value)));
        }
        return copy;
    }
}
