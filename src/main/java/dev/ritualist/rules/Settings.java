package dev.ritualist.rules;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** The house rules that a table has set. Any other is as it starts. */
public record Settings(Map<String, Object> values) {
    public static final Settings INITIAL = new Settings(Map.of());

    public Object value(Setting setting) {
        return values.getOrDefault(setting.name(), setting.initial());
    }

    public boolean isOn(Setting setting) {
        return value(setting).equals(true);
    }

    public Settings with(Map<String, Object> changes) {
        Map<String, Object> merged = new LinkedHashMap<>(values);
        merged.putAll(changes);
        return new Settings(Collections.unmodifiableMap(merged));
    }
}
