package dev.stepwell.json.seam;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares values by content. {@code equals} alone will not do: arrays, queues and many beans have none, and neither
 * has a record that holds one of those. The order within a set or a map is no difference.
 */
enum Sameness {
    /** A class's own {@code equals} is enough. */
    EQUAL,
    /** Every field counts, even where {@code equals} looks only at an id. */
    IDENTICAL_FIELDS;

    /** The fields that make up a class's state, or none if it is closed to reflection, as the JDK's classes are. */
    private static final ClassValue<Optional<List<Field>>> FIELDS = new ClassValue<>() {
        @Override
        protected Optional<List<Field>> computeValue(Class<?> type) {
            // A transient field is no part of the state, unless equals may be looking at it.
            int ignored = Modifier.STATIC | (definesEquals(type) ? 0 : Modifier.TRANSIENT);
            List<Field> fields = new ArrayList<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Field field : owner.getDeclaredFields()) {
                    if ((field.getModifiers() & ignored) == 0 && !field.isSynthetic()) {
                        fields.add(field);
                    }
                }
            }
            boolean open = !type.getName().startsWith("java.")
                    && !Enum.class.isAssignableFrom(type)
                    && fields.stream().allMatch(Field::trySetAccessible);
            return open ? Optional.of(fields) : Optional.empty();
        }
    };

    boolean test(@Nullable Object a, @Nullable Object b) {
        if (a == null || b == null) {
            return a == null && b == null;
        }
        if (kind(a) != kind(b) || !sortAlike(a, b)) {
            return false;
        }
        if (a.getClass().isArray() && a.getClass().getComponentType().isPrimitive()) {
            return Objects.deepEquals(a, b);
        }
        boolean container = a instanceof Collection || a instanceof Map || a instanceof Optional || a instanceof Record;
        if (this == EQUAL && !container && a.equals(b)) {
            return true;
        }
        List<?> left = parts(a);
        List<?> right = parts(b);
        if (left == null || right == null) {
            return definesEquals(a.getClass()) ? a.equals(b) : a.toString().equals(b.toString());
        }
        return left.size() == right.size() && (inOrder(left, right) || (isUnordered(a) && inAnyOrder(left, right)));
    }

    /** A sorted set that lost its comparator would still be equal, but go on in another order. */
    private static boolean sortAlike(Object a, Object b) {
        if (a instanceof SortedSet<?> left && b instanceof SortedSet<?> right) {
            return Objects.equals(left.comparator(), right.comparator());
        }
        return !(a instanceof SortedMap<?, ?> left && b instanceof SortedMap<?, ?> right)
                || Objects.equals(left.comparator(), right.comparator());
    }

    private boolean inOrder(List<?> left, List<?> right) {
        for (int i = 0; i < left.size(); i++) {
            if (!test(left.get(i), right.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean inAnyOrder(List<?> left, List<?> right) {
        Map<Integer, List<@Nullable Object>> unmatched = new HashMap<>();
        right.forEach(part ->
                unmatched.computeIfAbsent(hash(part), hash -> new ArrayList<>()).add(part));
        for (Object part : left) {
            List<@Nullable Object> candidates = unmatched.getOrDefault(hash(part), List.of());
            int match = candidates.size() - 1;
            while (match >= 0 && !test(part, candidates.get(match))) {
                match--;
            }
            if (match < 0) {
                return false;
            }
            candidates.remove(match);
        }
        return true;
    }

    private static int hash(@Nullable Object value) {
        if (value == null) {
            return 0;
        }
        List<?> parts = parts(value);
        if (parts == null) {
            return definesEquals(value.getClass())
                    ? value.hashCode()
                    : value.toString().hashCode();
        }
        int hash = 0;
        for (Object part : parts) {
            hash = (isUnordered(value) ? hash : hash * 31) + hash(part);
        }
        return hash;
    }

    private static boolean isUnordered(Object value) {
        return value instanceof Set || value instanceof Map;
    }

    private static Class<?> kind(Object value) {
        if (value instanceof Collection) {
            return value instanceof Set ? Set.class : List.class;
        }
        if (value instanceof Map) {
            return Map.class;
        }
        return value instanceof Map.Entry ? Map.Entry.class : value.getClass();
    }

    /** Returns what a value is made of, or null if it is all of a piece. */
    private static @Nullable List<?> parts(Object value) {
        if (value instanceof Collection<?> collection) {
            return Arrays.asList(collection.toArray());
        }
        if (value instanceof Map<?, ?> map) {
            return Arrays.asList(map.entrySet().toArray());
        }
        if (value instanceof Map.Entry<?, ?> entry) {
            return Arrays.asList(entry.getKey(), entry.getValue());
        }
        if (value instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        if (value.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> Array.get(value, i))
                    .toList();
        }
        return FIELDS.get(value.getClass())
                .map(fields -> fields.stream().map(field -> read(field, value)).toList())
                .orElse(null);
    }

    private static @Nullable Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError("an accessible field could not be read", e);
        }
    }

    private static final ClassValue<Boolean> DEFINES_EQUALS = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return Arrays.stream(type.getMethods())
                    .anyMatch(method -> method.getName().equals("equals")
                            && method.getDeclaringClass() != Object.class
                            && Arrays.equals(method.getParameterTypes(), new Class<?>[] {Object.class}));
        }
    };

    private static boolean definesEquals(Class<?> type) {
        return DEFINES_EQUALS.get(type);
    }
}
