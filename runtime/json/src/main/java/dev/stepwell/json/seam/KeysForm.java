package dev.stepwell.json.seam;

import dev.stepwell.json.CodecException;
import dev.stepwell.json.ValueCodec;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The form of a record in which a generated node holds several keys: an object with a member for each. */
final class KeysForm implements Form {
    private static final String ENGINE = "dev.stepwell.runtime.engine";

    private final Constructor<?> constructor;
    private final Map<Method, Form> components = new LinkedHashMap<>();

    private KeysForm(ValueCodec codec, Class<?> record, String name) throws NoSuchMethodException {
        for (RecordComponent component : record.getRecordComponents()) {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            components.put(
                    accessor, Form.of(codec, component.getGenericType(), "'" + component.getName() + "' in " + name));
        }
        constructor = record.getDeclaredConstructor(
                components.keySet().stream().map(Method::getReturnType).toArray(Class<?>[]::new));
        constructor.setAccessible(true);
    }

    /** Returns the form of the type, or null if it is no such record. */
    static @Nullable Form of(ValueCodec codec, Type type, String name) {
        if (!(type instanceof Class<?> record) || !record.isRecord() || !isNode(record.getEnclosingClass())) {
            return null;
        }
        try {
            return new KeysForm(codec, record, name);
        } catch (NoSuchMethodException | java.lang.reflect.InaccessibleObjectException e) {
            throw new CodecException(name + " cannot be stored: open the package " + record.getPackageName(), e);
        }
    }

    private static boolean isNode(@Nullable Class<?> type) {
        return type != null
                && type.getSuperclass() != null
                && type.getSuperclass().getPackageName().equals(ENGINE);
    }

    @Override
    public String write(@Nullable Object keys) {
        if (keys == null) {
            return "null";
        }
        JsonText.Members members = JsonText.object();
        try {
            for (Map.Entry<Method, Form> component : components.entrySet()) {
                Method accessor = component.getKey();
                members.put(accessor.getName(), component.getValue().write(accessor.invoke(keys)));
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a generated record could not be read", e);
        }
        return members.toString();
    }

    @Override
    public @Nullable Object read(String json) {
        if (json.equals("null")) {
            return null;
        }
        JsonText.Members members = JsonText.members(json);
        List<@Nullable Object> values = new ArrayList<>();
        components.forEach((accessor, form) -> values.add(form.read(members.get(accessor.getName()))));
        try {
            return constructor.newInstance(values.toArray());
        } catch (ReflectiveOperationException | IllegalArgumentException e) {
            throw new CodecException("stored keys do not fit " + constructor.getName(), e);
        }
    }

    @Override
    public Map<String, String> layouts() {
        Map<String, String> layouts = new TreeMap<>();
        Set<String> fields = new TreeSet<>();
        components.forEach((accessor, form) -> {
            fields.add(
                    accessor.getName() + ": " + accessor.getGenericReturnType().getTypeName());
            layouts.putAll(form.layouts());
        });
        layouts.put(constructor.getName(), String.join("; ", fields));
        return layouts;
    }
}
