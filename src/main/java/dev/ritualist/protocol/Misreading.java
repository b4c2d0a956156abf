package dev.ritualist.protocol;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.ritualist.rules.Refused;
import dev.ritualist.rules.Words;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what is wrong with some JSON in its sender's terms, which are fields and values and never Java's. */
final class Misreading {
    private Misreading() {}

    static Refused of(IOException cause) {
        return new Refused("invalid", sentence(cause));
    }

    private static String sentence(IOException cause) {
        if (cause instanceof StreamConstraintsException) {
            return "That JSON is nested more than " + Json.DEEPEST + " deep, or has too many values or too long a one.";
        }
        if (!(cause instanceof JsonMappingException wrong) || wrong.getPath().isEmpty()) {
            JsonLocation at = cause instanceof JsonProcessingException broken ? broken.getLocation() : null;
            return "That is not valid JSON"
                    + (at == null ? "." : " at line " + at.getLineNr() + ", column " + at.getColumnNr() + ".");
        }
        String field = Words.quote(wrong.getPath().stream()
                .map(step -> step.getFieldName() == null ? Integer.toString(step.getIndex()) : step.getFieldName())
                .collect(Collectors.joining(".")));
        if (wrong instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            return "There is no " + field + (known.isEmpty() ? "." : "; the choices are " + Words.list(known) + ".");
        }
        if (wrong instanceof InvalidNullException) {
            return field + " is required.";
        }
        if (wrong.getCause() instanceof InputCoercionException) {
            return field + " is out of range.";
        }
        return wrong instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null
                ? field + " must be " + kind(mismatch.getTargetType()) + "."
                : field + " cannot be read.";
    }

    private static String kind(Class<?> type) {
        if (type.isEnum()) {
            return Words.list(
                    Stream.of(type.getEnumConstants()).map(Json::write).toList(), "or");
        }
        return switch (type.getSimpleName()) {
            case "int", "Integer", "long", "Long" -> "a whole number";
            case "double", "Double" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "text";
            case "Dice" -> "dice such as \"4d12\"";
            default -> Collection.class.isAssignableFrom(type) ? "a list" : "an object";
        };
    }
}
